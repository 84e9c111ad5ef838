"""The high scores, one list for each rule set."""

from typing import TYPE_CHECKING

from pygame import FRect

from spielkiste.kniffel.play.words import RULE_NAMES
from spielkiste.kniffel.rules.game import places
from spielkiste.kniffel.rules.rule_sets import RulesName
from spielkiste.kniffel.screens.look import THEME
from spielkiste.kniffel.screens.statistics import Statistics
from spielkiste.locale import _, format_date
from spielkiste.shell.canvas import MIDDLE, RIGHT, Canvas
from spielkiste.shell.widgets.button import Button
from spielkiste.shell.widgets.choice import Choice
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import centred, footer_of
from spielkiste.shell.widgets.table import Column, Icon, Row, Table, draw_legend, place_cell

if TYPE_CHECKING:
    from spielkiste.kniffel.screens.menu import MainMenu

PANEL = centred(860, 640, 376)


class Scores(Form):
    def __init__(self, menu: "MainMenu", marked_game: str | None = None) -> None:
        super().__init__(menu.app, THEME)
        self._scores, self._marked_game = menu.club.highscores.value, marked_game
        self._rules = menu.club.saves.value.rules

    def build(self) -> None:
        area = FRect(PANEL.left + 30, PANEL.top + 48, PANEL.width - 60, 46)
        self.add(Choice(area, "rules", {rules: _(name) for rules, name in RULE_NAMES.items()}, self._rules, self._show))
        results = self._scores.best_first(self._rules)
        ranks = places([result.points for result in results])

        def row(index: int) -> Row:
            result = results[index]
            return (
                place_cell(ranks[index]),
                result.name,
                Icon("hint") if result.coached else "",
                str(result.points),
                format_date(result.date),
            )

        columns = [
            Column(_("Place"), 2, MIDDLE),
            Column(_("Name"), 7),
            Column("", 1),
            Column(_("Score"), 2, RIGHT),
            Column(_("Date"), 4, RIGHT),
        ]
        marked = [index for index, result in enumerate(results) if result.game == self._marked_game]
        rect = FRect(area.left, area.bottom + 16, area.width, 434)
        self.add(Table(rect, "results", columns, len(results), row, empty=_("No high scores yet."), marked=marked))
        statistics, back = footer_of(PANEL, 2, 220)
        self.add(Button(statistics, _("Statistics"), self._show_statistics, "chart", enabled=bool(results)))
        self.add_back_button(back)

    def _show_statistics(self) -> None:
        self.app.push(Statistics(self.app, self._scores.by_name(self._rules)))

    def _show(self, rules: RulesName) -> None:
        self._rules = rules
        self.rebuild()

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("High scores"))
        draw_legend(canvas, PANEL, "hint", _("coached"), self.theme.accent)
