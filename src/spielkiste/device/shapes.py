"""The parts that `Graphics.shape` draws. Each replaces what lies beneath it, unless it `blends`."""

from collections.abc import Sequence
from typing import NamedTuple

from spielkiste.geometry import Point, Rect


class RoundedBox(NamedTuple):
    rect: Rect
    radius: float
    colour: str
    bottom_colour: str | None = None  # for a gradient from the top down
    blends: bool = False


class Disc(NamedTuple):
    centre: Point
    radius: float
    colour: str


class Polygon(NamedTuple):
    corners: Sequence[Point]
    colour: str


Shape = RoundedBox | Disc | Polygon
