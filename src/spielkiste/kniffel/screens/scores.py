"""The high scores, one list for each rule set."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from spielkiste.kniffel.rules.game import places
from spielkiste.kniffel.rules.rule_sets import RulesName
from spielkiste.kniffel.screens.look import THEME
from spielkiste.kniffel.screens.statistics import Statistics
from spielkiste.kniffel.words import RULE_NAMES
from spielkiste.locale import _, format_date
from spielkiste.shell.canvas import MIDDLE, RIGHT, Canvas
from spielkiste.shell.text import Style
from spielkiste.shell.theme import FAINT_INK
from spielkiste.shell.widgets.button import Button
from spielkiste.shell.widgets.choice import Choice
from spielkiste.shell.widgets.form import Form, centred, footer_of
from spielkiste.shell.widgets.table import Column, Icon, Row, Table, place_cell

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
        back, statistics = footer_of(PANEL, 2, 220)
        self.add_back_button(back)
        histories = partial(self._scores.by_name, self._rules)
        self.add(
            Button(
                statistics,
                _("Statistics"),
                lambda: self.app.push(Statistics(self.app, histories())),
                "chart",
                enabled=bool(results),
            )
        )

    def _show(self, rules: RulesName) -> None:
        self._rules = rules
        self.rebuild()

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("High scores"))
        width = canvas.text(_("coached"), PANEL.right - 34, PANEL.bottom - 54, Style(18, colour=FAINT_INK), RIGHT)
        canvas.icon("hint", PANEL.right - 50 - width, PANEL.bottom - 54, self.theme.accent, 24)
