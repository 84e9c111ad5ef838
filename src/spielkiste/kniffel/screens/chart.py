"""A line chart."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from spielkiste.shell.canvas import MIDDLE, RIGHT, Canvas
from spielkiste.shell.text import Face, Style, width_of
from spielkiste.shell.theme import FAINT_INK, WELL

_LABEL = Style(18, colour=FAINT_INK)


class Line(NamedTuple):
    label: str
    values: Sequence[float]
    colour: str
    bold: bool = True


def draw_chart(canvas: Canvas, rect: FRect, title: str, lines: Sequence[Line], first: int) -> None:
    """All lines have the same length; their points are numbered from `first`."""
    canvas.plate(rect, WELL)
    canvas.text(title, rect.centerx, rect.top + 22, _LABEL, MIDDLE, width=rect.width - 20)
    plot = FRect(rect.left + 60, rect.top + 52, rect.width - 86, rect.height - 122)
    _draw_legend(canvas, FRect(rect.left + 14, rect.bottom - 36, rect.width - 28, 28), lines)
    values, count = [value for line in lines for value in line.values], len(lines[0].values)
    step = 25 * max(1, math.ceil((max(values) - min(values)) / 100))
    low = math.floor(min(values) / step) * step
    high = max(low + step, math.ceil(max(values) / step) * step)

    def point(index: float, value: float) -> tuple[float, float]:
        share = index / (count - 1) if count > 1 else 0.5
        return plot.left + plot.width * share, plot.bottom - plot.height * (value - low) / (high - low)

    for value in range(low, high + 1, step):
        canvas.fill(FRect(plot.left, point(0, value)[1], plot.width, 1), "#e2d5bd")
        canvas.text(str(value), plot.left - 12, point(0, value)[1], _LABEL, RIGHT)
    for index in range(0, count, math.ceil(count / 9)):
        canvas.text(str(first + index), point(index, low)[0], plot.bottom + 20, _LABEL, MIDDLE)
    for line in sorted(lines, key=lambda line: line.bold):
        points = [point(index, value) for index, value in enumerate(line.values)]
        canvas.line(points, line.colour, 4 if line.bold else 1.5)
        for x, y in points if line.bold else ():
            canvas.circle(x, y, line.colour, 4.5)


def _draw_legend(canvas: Canvas, rect: FRect, lines: Sequence[Line]) -> None:
    styles = [Style(18, Face.BOLD, line.colour) for line in lines]
    widths = [
        min(width_of(line.label, style) + 36, rect.width / len(lines))
        for line, style in zip(lines, styles, strict=True)
    ]
    left = rect.centerx - sum(widths) / 2
    for line, style, width in zip(lines, styles, widths, strict=True):
        canvas.circle(left + 12, rect.centery, line.colour, 6 if line.bold else 4)
        canvas.text(line.label, left + 23, rect.centery, style, width=width - 24, may_elide=True)
        left += width
