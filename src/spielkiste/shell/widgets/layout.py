"""Where widgets go, and which of them an arrow key leads to."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from spielkiste.shell.canvas import WIDTH


def nearest_toward(start: FRect, rects: Sequence[FRect], direction: tuple[int, int]) -> int | None:
    """The index of the rectangle that an arrow key should lead to. What lies in line counts as nearer."""

    def spans(rect: FRect) -> tuple[tuple[float, float], tuple[float, float]]:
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


def centred(width: float, height: float, y: float = 372) -> FRect:
    return FRect((WIDTH - width) / 2, y - height / 2, width, height)


def row_of(count: int, area: FRect, gap: float = 16) -> list[FRect]:
    width = (area.width - gap * (count - 1)) / count
    return [FRect(area.left + index * (width + gap), area.top, width, area.height) for index in range(count)]


def footer_of(panel: FRect, count: int, width: float = 240) -> list[FRect]:
    """Places for a row of buttons along the bottom of a panel."""
    total = min(panel.width - 60, count * (width + 16) - 16)
    return row_of(count, FRect(panel.centerx - total / 2, panel.bottom - 78, total, 50))


def column_from(first: FRect, gap: float = 14) -> Iterator[FRect]:
    while True:
        yield first
        first = first.move(0, first.height + gap)
