"""Each name's results over time."""

from pygame import FRect

from spielkiste.kniffel.play.highscores import History
from spielkiste.kniffel.screens.chart import Line, draw_chart
from spielkiste.kniffel.screens.look import SEAT_COLOURS, THEME
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.canvas import Canvas
from spielkiste.shell.figures import draw_figures
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import centred, footer_of
from spielkiste.shell.widgets.table import Index

PANEL = centred(1140, 640, 376)
CHART = FRect(PANEL.left + 330, PANEL.top + 140, 780, 404)
GAMES_SHOWN = 40


class Statistics(Form):
    def __init__(self, app: App, histories: list[History]) -> None:
        super().__init__(app, THEME)
        self._histories, self._shown = histories, 0
        area = FRect(PANEL.left + 30, PANEL.top + 48, 280, 496)
        self._index = Index(area, "names", [history.name for history in histories], self._show)

    def build(self) -> None:
        self.add(self._index)
        self.add_back_button(footer_of(PANEL, 1)[0])

    def _show(self, index: int) -> None:
        self._shown = index

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("Statistics"))
        history = self._histories[self._shown]
        draw_figures(canvas, FRect(PANEL.left + 330, PANEL.top + 54, 780, 70), history.figures(), self.theme.accent)
        recent = history.results[-GAMES_SHOWN:]
        lines = [
            Line(_("Score"), [result.points for result in recent], self.theme.accent),
            Line(_("The same without luck"), [result.points - result.luck for result in recent], SEAT_COLOURS[1]),
        ]
        draw_chart(canvas, CHART, _("Game by game"), lines, first=len(history.results) - len(recent) + 1)
