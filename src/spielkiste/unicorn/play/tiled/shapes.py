"""Where Tiled draws an object, and which tiles that covers."""

import math
from collections.abc import Iterator
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from spielkiste.unicorn.play.tiled import limits, schema
from spielkiste.unicorn.rules.terrain import Cell, Point

ELLIPSE_CORNERS = 24
_HAIR = 0.01  # of a tile

# Where the position of a tile object lies within it, as shares of its width and height.
_ALIGNMENTS = {
    "topleft": (0, 0), "top": (0.5, 0), "topright": (1, 0),
    "left": (0, 0.5), "center": (0.5, 0.5), "right": (1, 0.5),
    "bottomleft": (0, 1), "bottom": (0.5, 1), "bottomright": (1, 1),
}  # fmt: skip


class ShapeKind(Enum):
    POINT = auto()
    LINE = auto()
    POLYGON = auto()
    BOX = auto()  # a rectangle, an ellipse, a text or a tile


class Span(NamedTuple):
    """Tiles side by side."""

    row: int
    left: int
    right: int  # the first column after them


class Shape(NamedTuple):
    """In tiles, as Tiled counts them."""

    kind: ShapeKind
    points: list[Point]  # those of a polygon or a box end on the first

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        xs, ys = [x for x, _y in self.points], [y for _x, y in self.points]
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def path(self) -> list[Point]:
        """For what walks or stands: a box counts as the middle of its bottom edge."""
        left, _top, right, bottom = self.bounds
        return [((left + right) / 2, bottom)] if self.kind is ShapeKind.BOX else self.points

    @property
    def cell(self) -> Cell:
        """The tile of an object that takes up only one. A box that dips into the floor still counts as on it."""
        x, y = self.path[0]
        _left, top, _right, bottom = self.bounds
        lift = min(0.5, (bottom - top) / 2) if self.kind is ShapeKind.BOX else 0
        return math.floor(x), math.floor(y - max(_HAIR, lift))

    def spans(self) -> list[Span]:
        """The tiles that a line runs through, or whose middle an area covers."""
        _left, top, _right, bottom = self.bounds
        touched = range(math.floor(top), math.floor(bottom) + 1)
        if self.kind is ShapeKind.LINE:
            spans = [span for row in touched for span in self._crossed(row)]
        else:
            spans = [span for row in touched for span in self._covered(row)]
        column, row = self.cell
        return spans or [Span(row, column, column + 1)]

    def _covered(self, row: int) -> Iterator[Span]:
        """Along the middle of the row, the outline is crossed on the way into the shape and out of it, in turn."""
        middle = row + 0.5
        crossings = []
        for a, b in pairwise(self.points):
            if min(a[1], b[1]) < middle <= max(a[1], b[1]):
                crossings.append(_x_at(a, b, middle))
        crossings.sort()
        ways_in, ways_out = crossings[0::2], crossings[1::2]
        for left, right in zip(ways_in, ways_out, strict=True):
            span = Span(row, math.floor(left + 0.5), math.floor(right + 0.5))
            if span.left < span.right:
                yield span

    def _crossed(self, row: int) -> Iterator[Span]:
        """A line along the edge between two rows counts for the lower, as the top of a floor does."""
        for a, b in pairwise(self.points):
            top, bottom = max(row, min(a[1], b[1])), min(row + 1, max(a[1], b[1]))
            if a[1] == b[1] and math.floor(a[1]) == row:
                left, right = sorted((a[0], b[0]))
            elif top < bottom:
                left, right = sorted((_x_at(a, b, top), _x_at(a, b, bottom)))
            else:
                continue
            yield Span(row, math.floor(left), max(math.floor(left) + 1, math.ceil(right)))


def tile_shape(column: int, row: int) -> Shape:
    return Shape(ShapeKind.BOX, _corners(column, row, 1, 1))


def shape_of(thing: schema.Object, tileset: schema.Tileset | None, offset: Point, tile_size: Point) -> Shape:
    """`tileset` is that of a tile object, and `offset` that of its layer, in pixels. Raises MapError."""
    kind, points = _outline(thing, tileset)
    limits.POINTS.check(len(points))
    cos, sin = math.cos(math.radians(thing.rotation)), math.sin(math.radians(thing.rotation))
    left, top = offset[0] + thing.x, offset[1] + thing.y
    turned = [(left + x * cos - y * sin, top + x * sin + y * cos) for x, y in points]
    # Rounded, so that a map reads the same on every machine and in every format.
    return Shape(kind, [(round(x / tile_size[0], 9), round(y / tile_size[1], 9)) for x, y in turned])


def _outline(thing: schema.Object, tileset: schema.Tileset | None) -> tuple[ShapeKind, list[Point]]:
    """In pixels from the object's position, before it is turned."""
    if thing.polyline:
        return ShapeKind.LINE, [(point.x, point.y) for point in thing.polyline]
    if thing.polygon:
        return ShapeKind.POLYGON, [(point.x, point.y) for point in (*thing.polygon, thing.polygon[0])]
    if tileset:
        width, height = thing.width or tileset.tilewidth, thing.height or tileset.tileheight
        across, down = _ALIGNMENTS.get(tileset.objectalignment, _ALIGNMENTS["bottomleft"])
        shift = tileset.tileoffset
        return ShapeKind.BOX, _corners(shift.x - across * width, shift.y - down * height, width, height)
    if not (thing.width or thing.height):
        return ShapeKind.POINT, [(0, 0)]
    if thing.ellipse:
        return ShapeKind.BOX, _ellipse(thing.width, thing.height)
    return ShapeKind.BOX, _corners(0, 0, thing.width, thing.height)


def _ellipse(width: float, height: float) -> list[Point]:
    points = []
    for corner in range(ELLIPSE_CORNERS):
        angle = math.tau * corner / ELLIPSE_CORNERS
        points.append((width * (1 + math.cos(angle)) / 2, height * (1 + math.sin(angle)) / 2))
    return [*points, points[0]]


def _corners(left: float, top: float, width: float, height: float) -> list[Point]:
    right, bottom = left + width, top + height
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


def _x_at(a: Point, b: Point, y: float) -> float:
    return a[0] + (b[0] - a[0]) * (y - a[1]) / (b[1] - a[1])
