"""Where the editor's sheet lies on the screen. A spot is a place on the sheet, in tiles."""

import copy
import math

from spielkiste.device.protocol import SCALE_STEPS
from spielkiste.geometry import Point, Rect, clamp
from spielkiste.unicorn.play.editing.draft import Draft
from spielkiste.unicorn.rules.terrain import Area, Cell
from spielkiste.unicorn.screens.look import TILE

ZOOMS = 0.375, 0.5, 0.75, 1, 1.5
BEYOND_THE_SIDES = 5  # tiles that can be scrolled to, and on which the level grows
ABOVE = 5  # at least; up to half of the view may be empty, so that a tower can be drawn in one stroke
BELOW = 1.5


class SheetView:
    def __init__(self, draft: Draft, area: Rect, scale: float, zoom: float) -> None:
        """`scale` is the canvas's."""
        self._draft = draft
        self.area = area
        self.scale = scale
        # At these sizes a tile is whole pixels.
        self.tiles = sorted({max(1, round(each * scale * SCALE_STEPS)) / SCALE_STEPS / scale * TILE for each in ZOOMS})
        self.tile = self._nearest_tile(zoom * TILE)
        self._origin: Point = (0, 0)  # of the sheet

    @property
    def zoom(self) -> float:
        return self.tile / TILE

    @property
    def frame(self) -> Rect:
        return self.area

    @property
    def middle(self) -> Point:
        return self.spot_at(self.area.centre)

    @property
    def level_origin(self) -> Point:
        return self.point(*self._draft.page.corner)

    @property
    def seen(self) -> Area:
        """In the level's own tiles."""
        page = self._draft.page
        top_left = page.spot_in_level(self.spot_at(self.area.top_left))
        return Area(*top_left, *page.spot_in_level(self.spot_at(self.area.bottom_right)))

    @property
    def limits(self) -> Area:
        """All of the sheet that can be scrolled to."""
        page = self._draft.page
        left, top = page.corner
        right, bottom = page.on_sheet((page.level.width, page.level.height))
        above = max(ABOVE, self.area.height / self.tile // 2)
        return Area(left - BEYOND_THE_SIDES, top - above, right + BEYOND_THE_SIDES, bottom + BELOW)

    def _nearest_tile(self, wanted: float) -> float:
        return min(self.tiles, key=lambda tile: abs(math.log(tile / max(1, wanted))))

    def with_tile(self, wanted: float) -> "SheetView":
        """A copy with tiles as near to that size as it has. It is still to be scrolled to its place."""
        twin = copy.copy(self)
        twin.tile = self._nearest_tile(wanted)
        return twin

    def tile_after(self, steps: int) -> float:
        """So many sizes larger, or smaller."""
        return self.tiles[int(clamp(self.tiles.index(self.tile) + steps, 0, len(self.tiles) - 1))]

    def spot_at(self, point: Point) -> Point:
        return (point[0] - self._origin[0]) / self.tile, (point[1] - self._origin[1]) / self.tile

    def point(self, x: float, y: float) -> Point:
        return self._origin[0] + x * self.tile, self._origin[1] + y * self.tile

    def from_level(self, x: float, y: float) -> Point:
        left, top = self.level_origin
        return left + x * self.tile, top + y * self.tile

    def rect_from_level(self, area: Area) -> Rect:
        return Rect.between(*self.from_level(area.left, area.top), *self.from_level(area.right, area.bottom))

    def rect(self, cell: Cell) -> Rect:
        return Rect.at(self.point(*cell), (self.tile, self.tile))

    def box(self, one: Cell, other: Cell) -> Rect:
        """With these tiles in two opposite corners."""
        return self.rect(one).union(self.rect(other))

    def bring(self, spot: Point, point: Point) -> None:
        self._scroll_to(point[0] - spot[0] * self.tile, point[1] - spot[1] * self.tile)

    def scroll_by(self, right: float, down: float) -> None:
        self._scroll_to(self._origin[0] + right, self._origin[1] + down)

    def reveal(self, spot: Point, margin: float) -> None:
        """Scrolls no further than it must."""
        inner = self.area.grown(-2 * margin, -2 * margin)
        x, y = self.point(*spot)
        self.scroll_by(clamp(x, inner.left, inner.right) - x, clamp(y, inner.top, inner.bottom) - y)

    def _scroll_to(self, x: float, y: float) -> None:
        """A level that is smaller than the area rests on its bottom edge, and may be pushed to and fro in it."""
        limits = self.limits
        at_the_left = self.area.left - limits.left * self.tile
        at_the_right = self.area.right - limits.right * self.tile
        at_the_top = self.area.top - limits.top * self.tile
        at_the_bottom = self.area.bottom - limits.bottom * self.tile
        x = clamp(x, min(at_the_left, at_the_right), max(at_the_left, at_the_right))
        y = clamp(y, at_the_bottom, max(at_the_top, at_the_bottom))
        self._origin = round(x * self.scale) / self.scale, round(y * self.scale) / self.scale
