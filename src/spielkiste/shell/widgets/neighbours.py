"""Which of several places an arrow key leads to."""

from collections.abc import Sequence

from spielkiste.geometry import Rect

# How much a pixel to the side counts, against one straight ahead.
_OUT_OF_THE_WAY = 2.5
_OUT_OF_LINE = 0.04


def nearest_toward(start: Rect, rects: Sequence[Rect], direction: tuple[int, int]) -> int | None:
    """The index of the rectangle that an arrow key should lead to. What lies in line counts as nearer."""
    start = _as_if_to_the_right(start, direction)
    distances = {}
    for index, rect in enumerate(rects):
        other = _as_if_to_the_right(rect, direction)
        if other.left > start.centre_x and other.right > start.right:
            ahead = max(0, other.left - start.right)
            out_of_the_way = max(0, other.top - start.bottom + 1, start.top - other.bottom + 1)
            out_of_line = abs(other.top - start.top)
            distances[index] = ahead + _OUT_OF_THE_WAY * out_of_the_way + _OUT_OF_LINE * out_of_line
    return min(distances, key=lambda index: distances[index], default=None)


def _as_if_to_the_right(rect: Rect, direction: tuple[int, int]) -> Rect:
    """Mirrors the screen so that the direction points right. Then one rule serves all four arrows."""
    right, down = direction
    if down:
        rect = Rect(rect.top, rect.left, rect.height, rect.width)
    if right < 0 or down < 0:
        rect = Rect(-rect.right, rect.top, rect.width, rect.height)
    return rect
