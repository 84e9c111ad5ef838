"""Where a level lies on the screen. A big level is scaled down, and a huge one scrolls."""

import copy
import math
from collections.abc import Iterator

from spielkiste.geometry import Point, Rect, clamp
from spielkiste.girders.rules.level import Cell, Level
from spielkiste.girders.rules.tuning import TILE
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.widgets.layout import inset

FULL_TILE = 50
SMALLEST_TILE = 25
ZOOMED_TILE = 100
EDGE = 35  # a pointer so near the edge scrolls the view
EDGE_SPEED = 10  # pixels in a tick
SCROLL_STEP = 60  # for a notch of the wheel, or an arrow key


class View:
    """Turns cells and the rules' units into places on the screen, and back."""

    def __init__(self, level: Level, area: Rect, canvas: Canvas, largest: float = FULL_TILE) -> None:
        self.level = level
        self.area = area
        self.scale = canvas.scale
        fitting = min(area.width / (level.width + 2), area.height / (level.height + 2))
        if fitting > FULL_TILE:  # then the border is cut to that width, which leaves more room
            fitting = min((area.width - 2 * FULL_TILE) / level.width, (area.height - 2 * FULL_TILE) / level.height)
        self._fitting = max(SMALLEST_TILE, fitting)
        self.origin: Point = (0, 0)  # the top left corner of the file's rectangle
        self._set_tile(min(largest, self._fitting))
        self.scroll_by(math.inf, math.inf)  # to the top left, or to the centre if it fits

    def _set_tile(self, wanted: float) -> None:
        pixels = max(1, int(wanted * self.scale + 1e-9))  # whole ones, or walls would show seams
        self.tile = pixels / self.scale
        self.zoom = self.tile / FULL_TILE
        self._border = min(self.tile, FULL_TILE)

    def with_tile(self, wanted: float) -> "View":
        """A copy with tiles as near to that size as makes sense. It is still to be scrolled to its place."""
        twin = copy.copy(self)
        twin._set_tile(clamp(wanted, min(self._fitting, FULL_TILE), ZOOMED_TILE))
        return twin

    @property
    def frame(self) -> Rect:
        """The level with its border."""
        size = self.level.width * self.tile, self.level.height * self.tile
        return Rect.at(self.origin, size).grown(2 * self._border, 2 * self._border)

    @property
    def scrolls(self) -> bool:
        return self.frame.width > self.area.width + 1 or self.frame.height > self.area.height + 1

    def scroll_by(self, dx: float, dy: float) -> None:
        self.origin = (
            self._placed(self.origin[0] + dx, self.area.left, self.area.width, self.level.width),
            self._placed(self.origin[1] + dy, self.area.top, self.area.height, self.level.height),
        )

    def _placed(self, wanted: float, start: float, room: float, tiles: int) -> float:
        """The origin along one axis: centred if the level fits, and otherwise as near to `wanted` as leaves no gap."""
        spare = room - tiles * self.tile - 2 * self._border
        at_start = start + self._border
        if spare >= 0:
            position = at_start + spare / 2
        else:
            at_end = at_start + spare
            position = max(at_end, min(at_start, wanted))
        return round(position * self.scale) / self.scale

    def reveal(self, point: Point, margin: float = 120) -> None:
        """Scrolls until the point is at least that far from the edges, or as near to that as it can."""
        comfortable = self.area.grown(-2 * margin, -2 * margin)
        x = max(comfortable.left, min(comfortable.right, point[0]))
        y = max(comfortable.top, min(comfortable.bottom, point[1]))
        self.scroll_by(x - point[0], y - point[1])

    def reveal_cell(self, cell: Cell) -> None:
        self.reveal(self.rect(cell).centre)

    def bring(self, spot: Point, to: Point) -> None:
        """Scrolls a spot, in the rules' units, as near to that place on the screen as it can."""
        x, y = self.point(*spot)
        self.scroll_by(to[0] - x, to[1] - y)

    def edge_push(self, pointer: Point | None, edge: float = EDGE) -> Point:
        """How far a pointer near the edge scrolls the view in a tick."""
        if not (pointer and self.scrolls and self.area.contains(pointer)):
            return 0, 0
        x, y = pointer
        inner = inset(self.area, edge)
        return _push(x, inner.left, inner.right), _push(y, inner.top, inner.bottom)

    def spot_at(self, point: Point) -> Point:
        """From the screen to the rules' units."""
        return (point[0] - self.origin[0]) * TILE / self.tile, (point[1] - self.origin[1]) * TILE / self.tile

    def point(self, x: float, y: float) -> Point:
        """From the rules' units to the screen."""
        return self.origin[0] + x * self.tile / TILE, self.origin[1] + y * self.tile / TILE

    def rect(self, cell: Cell) -> Rect:
        return Rect(self.origin[0] + cell[0] * self.tile, self.origin[1] + cell[1] * self.tile, self.tile, self.tile)

    def cell_at(self, point: Point) -> Cell:
        return int((point[0] - self.origin[0]) // self.tile), int((point[1] - self.origin[1]) // self.tile)

    def visible_cells(self) -> Iterator[Cell]:
        """The border included."""
        left, top = self.cell_at(self.area.top_left)
        right, bottom = self.cell_at(self.area.bottom_right)
        for row in range(max(-1, top), min(self.level.height, bottom) + 1):
            for column in range(max(-1, left), min(self.level.width, right) + 1):
                yield column, row


def _push(position: float, low: float, high: float) -> float:
    if position < low:
        return EDGE_SPEED
    return -EDGE_SPEED if position > high else 0
