"""Each player's results over time."""

from spielkiste.kniffel.play.histories import History
from spielkiste.kniffel.play.narration import figure_lines
from spielkiste.kniffel.screens.chart import Line, chart_in_words, draw_chart
from spielkiste.kniffel.screens.look import SEAT_COLOURS, THEME
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import RIGHT, Canvas
from spielkiste.shell.widgets.figures import draw_figures
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import GAP, REST, Panel, columns, rows
from spielkiste.shell.widgets.table import Column, Index, Row, Table

PANEL = Panel.centred(1220, 650)
NAMES, _PAGE = columns(PANEL.body, 250, REST, gap=20)
FIGURES, _BELOW = rows(_PAGE, 70, REST, gap=20)
CHART, DUELS = columns(_BELOW, REST, 310, gap=GAP)
GAMES_SHOWN = 40


class Statistics(Form):
    def __init__(self, app: App, histories: list[History]) -> None:
        super().__init__(app, THEME)
        self._histories = histories
        self._shown = 0
        self._figures: dict[str, str] = {}
        self._index = Index(NAMES, "names", [history.name for history in histories], self._show)

    @property
    def spoken(self) -> list[str]:
        lines = [_("Statistics"), self._histories[self._shown].name, *figure_lines(self._figures)]
        return lines + [chart_in_words(_("Game by game"), line) for line in self._lines()]

    def build(self) -> None:
        self.add(self._index, _("Players"))
        self._figures = self._histories[self._shown].figures()
        duels = self._histories[self._shown].head_to_head(self._histories)

        def row(index: int) -> Row:
            other, ahead, behind = duels[index]
            return other, f"{ahead} : {behind}"

        heads = [Column(_("Against"), 3), Column("", 2, RIGHT)]
        self.add(Table(DUELS, "duels", heads, len(duels), row, empty=_("No opponents yet.")), _("Against"))
        self.add_back_button(PANEL.buttons(1)[0])

    def _show(self, index: int) -> None:
        self._shown = index
        self.rebuild()

    def _lines(self) -> list[Line]:
        recent = self._histories[self._shown].results[-GAMES_SHOWN:]
        return [
            Line(_("Score"), [result.points for result in recent], self.theme.accent),
            Line(
                _("Without luck"),
                [result.points - result.luck for result in recent],
                SEAT_COLOURS[1],
                bold=False,
            ),
        ]

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("Statistics"))
        draw_figures(canvas, FIGURES, self._figures, self.theme.accent)
        left_out = max(0, len(self._histories[self._shown].results) - GAMES_SHOWN)
        draw_chart(canvas, CHART, _("Game by game"), self._lines(), first=left_out + 1)
