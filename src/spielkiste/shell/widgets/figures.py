"""A row of labelled figures, as on a score card."""

from pygame import FRect

from spielkiste.shell.canvas import MIDDLE, Canvas
from spielkiste.shell.text import HEADING, LABEL
from spielkiste.shell.theme import FAINT_INK
from spielkiste.shell.widgets.layout import REST, row_of, rows


def draw_figures(canvas: Canvas, rect: FRect, figures: dict[str, str], colour: str) -> None:
    for cell, (label, figure) in zip(row_of(len(figures), rect, gap=4), figures.items(), strict=True):
        above, below = rows(cell, 24, REST)
        canvas.label(label, above, LABEL.coloured(FAINT_INK), MIDDLE)
        canvas.label(figure, below, HEADING.coloured(colour), MIDDLE, may_elide=True)
