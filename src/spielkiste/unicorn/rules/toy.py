"""A toy as it is placed on a level, in one of three shapes. The kinds of toy are in `toys/`.

A toy never changes. What has happened to it in a run is kept in the `World`.
"""

from dataclasses import astuple, dataclass
from enum import StrEnum
from math import ceil, floor
from typing import ClassVar

from spielkiste.unicorn.rules.terrain import Area, Cell, Point


class Shape(StrEnum):
    """How an author places a toy."""

    TILE = "tile"
    POINT = "point"
    RECTANGLE = "rectangle"


@dataclass(frozen=True)
class Toy:
    """Its first field is its place. The others are its properties, under the names that they have on a map."""

    shape: ClassVar[Shape]

    @property
    def middle(self) -> Point:
        raise NotImplementedError

    @property
    def tile(self) -> Cell | None:
        """The one that it stands in, unless it is spread over many."""
        return None

    def for_stamp(self) -> tuple[object, ...]:
        """What the stamp of a recording holds of it. For a released toy, this must never change."""
        return astuple(self)


@dataclass(frozen=True)
class TileToy(Toy):
    shape = Shape.TILE
    cell: Cell

    @property
    def middle(self) -> Point:
        return self.cell[0] + 0.5, self.cell[1] + 0.5

    @property
    def tile(self) -> Cell:
        return self.cell


@dataclass(frozen=True)
class PointToy(Toy):
    shape = Shape.POINT
    foot: Point

    @property
    def middle(self) -> Point:
        return self.foot

    @property
    def tile(self) -> Cell:
        x, y = self.foot
        return floor(x), ceil(y) - 1


@dataclass(frozen=True)
class RectangleToy(Toy):
    shape = Shape.RECTANGLE
    area: Area

    @property
    def middle(self) -> Point:
        return (self.area.left + self.area.right) / 2, (self.area.top + self.area.bottom) / 2
