"""A row of labelled figures, as on a score card."""

from pygame import FRect

from spielkiste.shell.canvas import MIDDLE, Canvas
from spielkiste.shell.text import Face, Style
from spielkiste.shell.theme import FAINT_INK
from spielkiste.shell.widgets.layout import row_of


def draw_figures(canvas: Canvas, rect: FRect, figures: dict[str, str], colour: str) -> None:
    style = Style(30, Face.HEADING, colour)
    for cell, (label, figure) in zip(row_of(len(figures), rect, 4), figures.items(), strict=True):
        canvas.text(label, cell.centerx, cell.top + 12, Style(18, Face.BOLD, FAINT_INK), MIDDLE, width=cell.width)
        canvas.text(figure, cell.centerx, cell.top + 48, style, MIDDLE, width=cell.width, may_elide=True)
