"""Cuts areas into rows and columns, so that a screen names sizes and never coordinates."""

from collections.abc import Sequence
from typing import NamedTuple

from spielkiste.geometry import CENTRE, Rect
from spielkiste.shell.drawing.canvas import HEIGHT, WIDTH

SCREEN = Rect(0, 0, WIDTH, HEIGHT)
REST = None  # as a size: an equal share of what the others leave
GAP = 16
CONTROL_HEIGHT = 48  # of a button, a choice or a text field


def rows(area: Rect, *heights: float | None, gap: float = 0) -> list[Rect]:
    """From the top down."""
    return [Rect(area.left, top, area.width, size) for top, size in _cut(area.top, area.height, heights, gap)]


def columns(area: Rect, *widths: float | None, gap: float = 0) -> list[Rect]:
    """From left to right."""
    return [Rect(left, area.top, size, area.height) for left, size in _cut(area.left, area.width, widths, gap)]


def row_of(count: int, area: Rect, gap: float = GAP) -> list[Rect]:
    """Equal places side by side."""
    return columns(area, *[REST] * count, gap=gap)


def column_of(count: int, area: Rect, gap: float = GAP) -> list[Rect]:
    """Equal places one beneath another."""
    return rows(area, *[REST] * count, gap=gap)


def grid_of(across: int, down: int, area: Rect, gap: float = GAP) -> list[Rect]:
    """In reading order."""
    return [cell for row in column_of(down, area, gap) for cell in row_of(across, row, gap)]


def inset(area: Rect, across: float, down: float | None = None) -> Rect:
    return area.grown(-2 * across, -2 * (across if down is None else down))


def centred_in(area: Rect, width: float | None = None, height: float | None = None) -> Rect:
    return Rect.at(area.centre, (width or area.width, height or area.height), CENTRE)


class Panel(NamedTuple):
    """A panel has its title across the top edge, a body, and a row of buttons along the bottom."""

    frame: Rect
    body: Rect
    footer: Rect

    @classmethod
    def at(cls, frame: Rect) -> "Panel":
        _plaque, body, footer, _margin = rows(inset(frame, 30, 0), 32, REST, 50, 12, gap=GAP)
        return cls(frame, body, footer)

    @classmethod
    def centred(cls, width: float, height: float) -> "Panel":
        """A little below the middle, to make room for the title."""
        return cls.at(centred_in(SCREEN.moved(0, GAP), width, height))

    @classmethod
    def around(cls, body_width: float, body_height: float) -> "Panel":
        sample = cls.at(SCREEN)
        return cls.centred(body_width + WIDTH - sample.body.width, body_height + HEIGHT - sample.body.height)

    def buttons(self, count: int, width: float = 240) -> list[Rect]:
        return row_of(count, centred_in(self.footer, min(self.footer.width, count * (width + GAP) - GAP)))


def _cut(start: float, length: float, sizes: Sequence[float | None], gap: float) -> list[tuple[float, float]]:
    """Where each piece starts, and its size."""
    spare = length - gap * (len(sizes) - 1) - sum(size for size in sizes if size is not None)
    pieces = []
    for size in sizes:
        taken = spare / sizes.count(REST) if size is None else size
        pieces.append((start, taken))
        start += taken + gap
    return pieces
