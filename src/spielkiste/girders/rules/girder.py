"""A girder: the line from the top centre of one socket to that of another."""

from enum import Enum, auto
from functools import lru_cache
from math import isqrt

from spielkiste.girders.rules.level import Cell, top_centre
from spielkiste.girders.rules.tuning import HALF_WIDTH


class Slope(Enum):
    FLAT = auto()
    RAMP = auto()
    STEEP = auto()


class Girder:
    """`ends` are its sockets, the left one first. The line runs from `left`, `left_y` to `right`, `right_y`."""

    __slots__ = ("cost", "downhill", "ends", "left", "left_y", "right", "right_y", "slope")

    def __init__(self, one: Cell, other: Cell) -> None:
        self.ends = min(one, other), max(one, other)
        left_end, right_end = self.ends
        self.left, self.left_y = top_centre(left_end)
        self.right, self.right_y = top_centre(right_end)
        across = right_end[0] - left_end[0]
        down = right_end[1] - left_end[1]
        self.cost = isqrt(across**2 + down**2 - 1)  # its length in tiles, rounded up, less one
        self.slope = _slope_of(across, down)
        self.downhill = 1 if down > 0 else -1  # the way that a walker faces as it slides down

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Girder) and self.ends == other.ends

    def __hash__(self) -> int:
        return hash(self.ends)

    def __repr__(self) -> str:
        return f"Girder{self.ends}"

    def y_at(self, x: int) -> int:
        """The height of the line, carried on beyond the ends. Not for upright girders."""
        return self.left_y + (x - self.left) * (self.right_y - self.left_y) // (self.right - self.left)

    def extent_near(self, x: int) -> tuple[int, int] | None:
        """Top and bottom of the part that lies above, below or within a walker-wide box centred on x."""
        low, high = x - HALF_WIDTH, x + HALF_WIDTH
        if high <= self.left or low >= self.right:
            return None
        if self.left == self.right:
            return self.left_y, self.right_y
        one = self.y_at(max(low, self.left))
        other = self.y_at(min(high, self.right))
        return (one, other) if one < other else (other, one)

    def crosses_box(self, x: int, top: int, bottom: int) -> bool:
        extent = self.extent_near(x)
        return extent is not None and extent[0] < bottom and extent[1] > top


def _slope_of(across: int, down: int) -> Slope:
    if down == 0:
        return Slope.FLAT
    return Slope.RAMP if abs(down) < across else Slope.STEEP


@lru_cache(maxsize=4096)
def girder_between(one: Cell, other: Cell) -> Girder:
    return Girder(one, other)
