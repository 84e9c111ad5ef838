"""Each name's results over time."""

from pygame import FRect

from spielkiste.kniffel.highscores import History
from spielkiste.kniffel.screens.chart import Line, draw_chart
from spielkiste.kniffel.screens.look import SEAT_COLOURS, THEME
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.canvas import Canvas
from spielkiste.shell.figures import draw_figures
from spielkiste.shell.widgets.form import Form, centred, footer_of
from spielkiste.shell.widgets.table import Column, Table

PANEL = centred(1140, 640, 376)
GAMES_SHOWN = 40


class Statistics(Form):
    def __init__(self, app: App, histories: list[History]) -> None:
        super().__init__(app, THEME)
        self._histories, self._shown = histories, 0

    def build(self) -> None:
        rect = FRect(PANEL.left + 30, PANEL.top + 48, 280, 496)
        self.add(
            Table(
                rect,
                "names",
                [Column("", 1)],
                len(self._histories),
                lambda index: [self._histories[index].name],
                chosen=self._show,
                marked=[self._shown],
            )
        )
        self.add_back_button(footer_of(PANEL, 1)[0])

    def _show(self, index: int) -> None:
        self._shown = index
        self.rebuild()

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("Statistics"))
        history = self._histories[self._shown]
        draw_figures(canvas, FRect(PANEL.left + 330, PANEL.top + 54, 780, 70), history.figures(), self.theme.accent)
        recent = history.results[-GAMES_SHOWN:]
        lines = [
            Line([r.points for r in recent], self.theme.accent),
            Line([r.points - r.luck for r in recent], SEAT_COLOURS[1]),
        ]
        title = _("Points in each game (red), and the same without luck (blue)")
        draw_chart(
            canvas,
            FRect(PANEL.left + 330, PANEL.top + 140, 780, 404),
            title,
            lines,
            len(history.results) - len(recent) + 1,
        )
