"""Sockets that the drawings do not need. They hide the way, and often open another."""

import random

from spielkiste.girders.play.puzzles.draft import Draft
from spielkiste.girders.rules.girder import girder_between
from spielkiste.girders.rules.level import Cell, Level
from spielkiste.girders.rules.tiles import Tile
from spielkiste.girders.rules.tuning import START_RESOURCES


def with_spare_sockets(dice: random.Random, draft: Draft, count: int, within_ideas: bool) -> Draft:
    """They replace walls beside the way, from which a girder can lead somewhere."""
    level = draft.level
    air = [cell for cell in draft.way if cell not in level.tiles]
    beside = {(column + across, row + down) for column, row in air for across, down in ((0, 1), (-1, 0), (1, 0))}
    ledges = [cell for cell in level.cells(Tile.WALL) if cell in beside and _is_a_ledge(level, cell)]
    ledges = [cell for cell in ledges if not draft.reaches_an_idea(cell)]
    if not within_ideas:
        ledges = [cell for cell in ledges if not any(cell in scene for scene in draft.scenes)]
    for _socket in range(count):
        if places := [cell for cell in ledges if _has_a_partner(level, cell)]:
            level = level.with_tiles({dice.choice(places): Tile.SOCKET})
    return draft._replace(level=level)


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
