"""Which of several places an arrow key leads to."""

from collections.abc import Sequence

from spielkiste.geometry import Rect


def nearest_toward(start: Rect, rects: Sequence[Rect], direction: tuple[int, int]) -> int | None:
    """The index of the rectangle that an arrow key should lead to. What lies in line counts as nearer."""

    def spans(rect: Rect) -> tuple[tuple[float, float], tuple[float, float]]:
        across, down = (rect.left, rect.right), (rect.top, rect.bottom)
        (low, high), side = (across, down) if direction[0] else (down, across)
        return ((low, high) if sum(direction) > 0 else (-high, -low)), side

    (start_low, start_high), (side_low, side_high) = spans(start)
    distances = {}
    for index, rect in enumerate(rects):
        (low, high), (other_low, other_high) = spans(rect)
        if low > (start_low + start_high) / 2 and high > start_high:
            aside = max(0, other_low - side_high + 1, side_low - other_high + 1)
            out_of_line = abs(other_low - side_low)
            distances[index] = max(0, low - start_high) + 2.5 * aside + 0.04 * out_of_line
    return min(distances, key=distances.__getitem__, default=None)
