"""The tiles as they are right now: what can be stood on, and what kills. y grows downward."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

Cell = tuple[int, int]
Point = tuple[float, float]


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom


class Ground(IntEnum):
    """The numbers go into the stamps of recordings."""

    AIR = 0
    LEDGE = 1
    CHOCOLATE = 2
    GROUND = 3
    SYRUP = 4
    BISCUIT = 5
    WAFER = 6
    GATE = 7


PASSING = Ground.BISCUIT, Ground.WAFER, Ground.GATE  # solid, until something takes them away
_ACTS_AS = {Ground.SYRUP: Ground.CHOCOLATE} | dict.fromkeys(PASSING, Ground.GROUND)
_TRANSLATION = bytes.maketrans(bytes(_ACTS_AS.keys()), bytes(_ACTS_AS.values()))


class Terrain:
    """It has only air, ledge, chocolate and ground. It never changes; taking tiles away gives a new one."""

    def __init__(self, rows: tuple[bytes, ...]) -> None:
        self.rows = rows
        self.width, self.height = len(rows[0]), len(rows)

    @classmethod
    def of(cls, painted: tuple[bytes, ...]) -> "Terrain":
        return cls(tuple(row.translate(_TRANSLATION) for row in painted))

    def ground(self, column: int, row: int) -> int:
        """The sides and the top are walls; below the map there is nothing."""
        if 0 <= column < self.width and row >= 0:
            return self.rows[row][column] if row < self.height else Ground.AIR
        return Ground.GROUND

    def with_tiles(self, cells: Iterable[Cell], ground: Ground) -> "Terrain":
        changed: dict[int, bytearray] = {}
        for column, row in cells:
            if row not in changed:
                changed[row] = bytearray(self.rows[row])
            changed[row][column] = ground
        rows = list(self.rows)
        for row, tiles in changed.items():
            rows[row] = bytes(tiles)
        return Terrain(tuple(rows))
