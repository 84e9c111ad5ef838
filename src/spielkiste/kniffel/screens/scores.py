"""The high scores, one list for each rule set."""

from collections.abc import Callable, Iterable
from functools import partial

from spielkiste.kniffel.play.highscores import HighScores
from spielkiste.kniffel.play.words import RULE_NAMES
from spielkiste.kniffel.rules.game import places
from spielkiste.kniffel.rules.rule_sets import RulesName
from spielkiste.kniffel.screens.look import THEME
from spielkiste.locale import _, format_date
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import LEFT, MIDDLE, RIGHT, Canvas
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.choice import Choice
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import CONTROL_HEIGHT, GAP, REST, Panel, rows
from spielkiste.shell.widgets.table import ICON_IN_CELL, Column, Icon, Row, Table, draw_legend, face_cell, place_cell

PANEL = Panel.centred(1180, 640)
TABS, RESULTS = rows(PANEL.body, CONTROL_HEIGHT, REST, gap=GAP)


class Scores(Form):
    def __init__(
        self, app: App, scores: HighScores, rules: RulesName, marked_game: str | None,
        show_statistics: Callable[[RulesName], object],
    ) -> None:  # fmt: skip
        super().__init__(app, THEME)
        self._scores = scores
        self._rules = rules
        self._marked_game = marked_game
        self._show_statistics = show_statistics

    @property
    def spoken(self) -> list[str]:
        has_results = any(widget.name == "results" for widget in self.usable())
        return [_("High scores")] if has_results else [_("High scores"), _("No high scores yet.")]

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        faces = self.art.needs("face-", zoom=face_cell("").zoom)
        medals = self.art.needs("medal-", zoom=Icon("").zoom)
        marks = [Canvas.icon_need(name, ICON_IN_CELL) for name in ("dice", "hint")]
        return [*super().needs(canvas), *faces, *medals, *marks]

    def build(self) -> None:
        names = {rules: _(name) for rules, name in RULE_NAMES.items()}
        self.add(Choice(TABS, "rules", names, self._rules, self._show), _("Variant"))
        results = self._scores.best_first(self._rules)
        ranks = places([result.points for result in results])

        def row(index: int) -> Row:
            result = results[index]
            return (
                place_cell(ranks[index]),
                face_cell(result.face_in(self.app.family)),
                result.name_in(self.app.family),
                Icon("dice", meaning=_("real dice")) if result.real_dice else "",
                Icon("hint", meaning=_("coached")) if result.coached else "",
                str(result.points),
                format_date(result.date),
            )

        heads = [
            Column(_("Place"), 2, MIDDLE),
            Column("", 1),
            Column(_("Name"), 6.5),
            Column("", 1),
            Column("", 1),
            Column(_("Score"), 2.2, RIGHT),
            Column(_("Date"), 4, RIGHT),
        ]
        marked = [index for index, result in enumerate(results) if result.game == self._marked_game]
        table = Table(RESULTS, "results", heads, len(results), row, empty=_("No high scores yet."), marked=marked)
        self.add(table, _("High scores"))
        statistics, back = PANEL.buttons(2, 220)
        show = partial(self._show_statistics, self._rules)
        self.add_button(statistics, Entry("statistics", _("Statistics"), show, "chart", enabled=bool(results)))
        self.add_back_button(back)

    def _show(self, rules: RulesName) -> None:
        self._rules = rules
        self.rebuild()

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("High scores"))
        draw_legend(canvas, PANEL, "hint", _("coached"), self.theme.accent)
        draw_legend(canvas, PANEL, "dice", _("real dice"), self.theme.accent, LEFT)
