"""Finds the ways down into rooms, which would else be holes of sky under the ground."""

import re
from collections.abc import Generator
from typing import NamedTuple

from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.terrain import Cell, Ground

SHALLOWEST = 3  # what is shallower is only a dip

_IS_GROUND = bytes(tile == Ground.GROUND for tile in range(256))
_OUTDOORS = re.compile(b"\0+")


class _Pool(NamedTuple):
    """Tiles side by side that are outdoors, but from which water could run off only through a room."""

    row: int
    left: int
    right: int  # the column beyond it
    leads_indoors: bool  # here or further down


def pockets_of(level: Level, indoors: list[bytearray], widest: int) -> Generator[None, None, set[Cell]]:
    """All below a rim: an opening that is narrow or has a lid, and lies no lower than the roof of the room beside it.

    `indoors` is given row by row.
    """
    found: set[Cell] = set()
    leaks: list[Cell] = []  # where the sky comes in other than over a rim

    def is_sheltered(column: int, row: int) -> bool:
        return (column, row) in found or level.rows[row][column] == Ground.GROUND or indoors[row][column] == 1

    for row, left, right, leads_indoors in reversed((yield from _pools(level, indoors))):
        columns = range(left, right)
        is_narrow = level.rows[row].count(Ground.AIR, left, right) <= widest
        is_below_a_roof = any(indoors[row][side] and indoors[row - 1][side] for side in (left - 1, right))
        is_deep = any(level.ground(column, row + SHALLOWEST - 1) != Ground.GROUND for column in columns)
        is_rim = leads_indoors and is_narrow and is_deep and not is_below_a_roof
        if is_rim or any((column, row - 1) in found for column in columns):
            found.update((column, row) for column in columns)
            if not is_rim:
                leaks += [(column, row) for column in columns if not is_sheltered(column, row - 1)]
        yield
    while leaks:
        column, row = leaks.pop()
        if (column, row) in found:
            found.remove((column, row))
            leaks += [(column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)]
            yield
    return found


def _pools(level: Level, rooms: list[bytearray]) -> Generator[None, None, list[_Pool]]:
    """From the bottom up. The top row has none, since it may be part of a frame."""
    pools = []
    drains = bytearray([True]) * level.width
    leads_in = bytearray(level.width)
    for row in range(level.height - 1, 0, -1):
        drains_below, drains = drains, bytearray(level.width)
        leads_in_below, leads_in = leads_in, bytearray(level.width)
        closed = _either(level.rows[row].translate(_IS_GROUND), rooms[row])
        for run in _OUTDOORS.finditer(closed):
            left, right = run.span()
            if left == 0 or right == level.width or True in drains_below[left:right]:
                drains[left:right] = bytes([True]) * (right - left)
            else:
                leads_indoors = any((rooms[row][left - 1], rooms[row][right], *leads_in_below[left:right]))
                leads_in[left:right] = bytes([leads_indoors]) * (right - left)
                pools.append(_Pool(row, left, right, leads_indoors))
        yield
    return pools


def _either(one: bytes, other: bytearray) -> bytes:
    """Tile by tile, but in one go."""
    return (int.from_bytes(one) | int.from_bytes(other)).to_bytes(len(one))
