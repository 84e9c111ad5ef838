"""The cube and the octahedron as numbered faces in space, and how to turn them.

The axes are the screen's: x to the right, y down, z towards the player.
"""

import math
from collections.abc import Callable
from itertools import product
from typing import NamedTuple


class Vector(NamedTuple):
    x: float
    y: float
    z: float

    def plus(self, other: "Vector") -> "Vector":
        return Vector(self.x + other.x, self.y + other.y, self.z + other.z)

    def times(self, factor: float) -> "Vector":
        return Vector(self.x * factor, self.y * factor, self.z * factor)

    def dot(self, other: "Vector") -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z

    def cross(self, other: "Vector") -> "Vector":
        return Vector(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )

    def unit(self) -> "Vector":
        return self.times(1 / math.sqrt(self.dot(self)))


class Face(NamedTuple):
    """One side of a die: where it looks, and which way is down for the number printed on it."""

    number: int
    normal: Vector
    down: Vector

    @property
    def right(self) -> Vector:
        return self.down.cross(self.normal)


Solid = tuple[Face, ...]

# As on real dice, opposite faces add up to 7 on the cube and to 9 on the octahedron.
CUBE: Solid = (
    Face(1, Vector(0, 0, 1), Vector(0, 1, 0)),
    Face(2, Vector(0, 1, 0), Vector(0, 0, -1)),
    Face(3, Vector(1, 0, 0), Vector(0, 1, 0)),
    Face(4, Vector(-1, 0, 0), Vector(0, 1, 0)),
    Face(5, Vector(0, -1, 0), Vector(0, 0, 1)),
    Face(6, Vector(0, 0, -1), Vector(0, 1, 0)),
)
OCTAHEDRON: Solid = tuple(
    Face(number, Vector(x, y, z).unit(), Vector(x, -2 * y, z).unit())
    for number, (x, y, z) in enumerate(product((1, -1), repeat=3), start=1)
)


def showing(solid: Solid, number: int) -> Solid:
    """The solid turned so that this number faces the player, upright."""
    front = solid[number - 1]
    return _mapped(solid, lambda v: Vector(v.dot(front.right), v.dot(front.down), v.dot(front.normal)))


def turned(solid: Solid, axis: Vector, degrees: float) -> Solid:
    """The solid turned about an axis through its centre, by Rodrigues' formula."""
    pole = axis.unit()
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))

    def turn(v: Vector) -> Vector:
        return v.times(cos).plus(pole.cross(v).times(sin)).plus(pole.times(pole.dot(v) * (1 - cos)))

    return _mapped(solid, turn)


def _mapped(solid: Solid, move: Callable[[Vector], Vector]) -> Solid:
    return tuple(Face(face.number, move(face.normal), move(face.down)) for face in solid)
