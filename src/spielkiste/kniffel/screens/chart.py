"""A line chart."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from spielkiste.geometry import Rect
from spielkiste.shell.drawing.canvas import MIDDLE, RIGHT, Canvas
from spielkiste.shell.drawing.text import LABEL, NOTE, width_of
from spielkiste.shell.theme import FAINT_INK, WELL
from spielkiste.shell.widgets.layout import GAP, REST, centred_in, columns, inset, rows

MOST_NUMBERS = 9  # along the lower edge
_LABEL = NOTE.coloured(FAINT_INK)


class Line(NamedTuple):
    label: str
    values: Sequence[float]
    colour: str
    bold: bool = True  # thick, and with a dot for each value


def draw_chart(canvas: Canvas, rect: Rect, title: str, lines: Sequence[Line], first: int) -> None:
    """All lines have the same length; their points are numbered from `first`."""
    canvas.plate(rect, WELL)
    head, _gap, middle, numbers, legend = rows(inset(rect, 14, 8), 28, GAP, REST, 34, 28)
    scale, plot, _margin = columns(middle, 34, REST, 0, gap=12)
    canvas.label(title, head, _LABEL, MIDDLE)
    _draw_legend(canvas, legend, lines)
    count = len(lines[0].values)
    levels = _grid_levels(lines)
    low, high = levels[0], levels[-1]

    def point(index: float, value: float) -> tuple[float, float]:
        share = index / (count - 1) if count > 1 else 0.5
        return plot.left + plot.width * share, plot.bottom - plot.height * (value - low) / (high - low)

    for value in levels:
        canvas.fill(Rect(plot.left, point(0, value)[1], plot.width, 1), "#e2d5bd")
        canvas.text(str(value), scale.right, point(0, value)[1], _LABEL, RIGHT)
    for index in range(0, count, math.ceil(count / MOST_NUMBERS)):
        canvas.text(str(first + index), point(index, low)[0], numbers.centre_y, _LABEL, MIDDLE)
    for line in sorted(lines, key=lambda line: line.bold):  # the bold ones last, so that they lie on top
        points = [point(index, value) for index, value in enumerate(line.values)]
        canvas.line(points, line.colour, 4 if line.bold else 1.5)
        if line.bold:
            canvas.circles(points, line.colour, 4.5)


def chart_in_words(title: str, line: Line) -> str:
    values = ", ".join(str(round(value)) for value in line.values)
    return f"{title}, {line.label}: {values}"


def _grid_levels(lines: Sequence[Line]) -> range:
    """The values at which the grid has a line: about five multiples of 25, which enclose all the points."""
    lowest = min(min(line.values) for line in lines)
    highest = max(max(line.values) for line in lines)
    step = 25 * max(1, math.ceil((highest - lowest) / 100))
    low = math.floor(lowest / step) * step
    high = max(low + step, math.ceil(highest / step) * step)
    return range(low, high + 1, step)


def _draw_legend(canvas: Canvas, rect: Rect, lines: Sequence[Line]) -> None:
    wanted = [width_of(line.label, LABEL) + 36 for line in lines]
    widest = _widest_share(wanted, rect.width)
    widths = [min(width, widest) for width in wanted]
    for line, place in zip(lines, columns(centred_in(rect, sum(widths)), *widths), strict=True):
        dot, words = columns(place, 24, REST)
        canvas.line([dot.moved(2, 0).left_middle, dot.moved(-4, 0).right_middle], line.colour, 4 if line.bold else 1.5)
        if line.bold:
            canvas.circle(dot.centre_x - 1, dot.centre_y, line.colour, 6)
        canvas.label(line.label, words, LABEL.coloured(line.colour))


def _widest_share(wanted: Sequence[float], room: float) -> float:
    """The room that short names leave goes to the long ones, so that only those are cut."""
    waiting = sorted(wanted, reverse=True)
    while len(waiting) > 1 and waiting[-1] < room / len(waiting):
        room -= waiting.pop()
    return room / len(waiting)
