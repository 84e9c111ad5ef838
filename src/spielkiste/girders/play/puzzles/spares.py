"""Sockets that the drawings do not need. They hide the way, and often open another."""

import random
from collections.abc import Iterable

from spielkiste.girders.rules.girder import girder_between
from spielkiste.girders.rules.level import Cell, Level
from spielkiste.girders.rules.tiles import Tile
from spielkiste.girders.rules.tuning import START_RESOURCES


def with_spare_sockets(dice: random.Random, level: Level, count: int, air: Iterable[Cell]) -> Level:
    """They replace walls below or beside that air, from which a girder can lead somewhere."""
    beside = {(column + across, row + down) for column, row in air for across, down in ((0, 1), (-1, 0), (1, 0))}
    ledges = [cell for cell in level.cells(Tile.WALL) if cell in beside and _is_a_ledge(level, cell)]
    for _socket in range(count):
        if places := [cell for cell in ledges if _has_a_partner(level, cell)]:
            level = level.with_tiles({dice.choice(places): Tile.SOCKET})
    return level


def _is_a_ledge(level: Level, cell: Cell) -> bool:
    column, row = cell
    return row > 0 and (column, row - 1) not in level.tiles


def _has_a_partner(level: Level, cell: Cell) -> bool:
    """A socket right beside another adds little."""
    if any(max(abs(x - cell[0]), abs(y - cell[1])) <= 1 for x, y in level.sockets):
        return False
    return any(_is_worth_building(level, cell, socket) for socket in level.sockets)


def _is_worth_building(level: Level, one: Cell, other: Cell) -> bool:
    """It can be paid for, and its middle is in the open: neither in rock nor on a floor."""
    column = (one[0] + other[0]) // 2
    row = (one[1] + other[1]) // 2
    return (column, row) not in level.tiles and girder_between(one, other).cost <= START_RESOURCES
