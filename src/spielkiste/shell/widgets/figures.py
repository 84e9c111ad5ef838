"""A row of labelled figures, as on a score card."""

from collections.abc import Iterable

from spielkiste.geometry import Rect
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import HEADING, LABEL, by_size, width_of
from spielkiste.shell.theme import FAINT_INK
from spielkiste.shell.widgets.layout import REST, columns, rows


def figure_cells(rect: Rect, labels: Iterable[str]) -> list[Rect]:
    """Equal, unless a label needs more."""
    needed = [width_of(label, LABEL) + 8 for label in labels]
    widths = (width if width > rect.width / len(needed) else REST for width in needed)
    return columns(rect, *widths)


def draw_figures(canvas: Canvas, rect: Rect, figures: dict[str, str], colour: str) -> None:
    for cell, (label, figure) in zip(figure_cells(rect, figures), figures.items(), strict=True):
        above, below = rows(cell, by_size(24, 28), REST)
        canvas.label(label, above, LABEL.coloured(FAINT_INK), MIDDLE)
        canvas.label(figure, below, HEADING.coloured(colour), MIDDLE)
