"""A line chart."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from spielkiste.shell.canvas import MIDDLE, RIGHT, Canvas
from spielkiste.shell.text import Style
from spielkiste.shell.theme import FAINT_INK, WELL

_LABEL = Style(18, colour=FAINT_INK)


class Line(NamedTuple):
    values: Sequence[float]
    colour: str
    bold: bool = True


def draw_chart(canvas: Canvas, rect: FRect, title: str, lines: Sequence[Line], first: int) -> None:
    """All lines have the same length; their points are numbered from `first`."""
    canvas.plate(rect, WELL)
    canvas.text(title, rect.centerx, rect.top + 22, _LABEL, MIDDLE, width=rect.width - 20)
    plot = FRect(rect.left + 60, rect.top + 52, rect.width - 86, rect.height - 92)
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
