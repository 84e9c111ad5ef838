"""Puts rooms together into a house of two or three storeys, through which a Mini winds its way up or down."""

import random
from typing import NamedTuple

from spielkiste.girders.play.puzzles import rooms
from spielkiste.girders.play.puzzles.rooms import Room
from spielkiste.girders.rules.level import Cell, Level
from spielkiste.girders.rules.tiles import Tile

Grid = list[list[str]]  # rows of tile letters

CHANCE_TO_CLIMB = 0.4  # of a house that allows it; in the others the Mini goes down
CHANCE_TO_MIRROR = 0.4
CHANCE_OF_WRONG_WAY = 0.5  # in a mirrored house


class Order(NamedTuple):
    """What to build."""

    storeys: tuple[int, ...]  # one of each of these three is drawn
    widths: range
    girders: tuple[int, ...]
    decoys: int  # sockets that are not needed
    tricks: float  # these three are chances, from 0 to 1
    cannon: float
    second_mini: float


def built_house(dice: random.Random, order: Order) -> Level:
    """It is meant to be winnable, but only the solver can say."""
    count = dice.choice(order.storeys)
    width = dice.choice(order.widths)
    girders = dice.choice(order.girders)
    climbs = count == 2 and girders > 2 and dice.random() < CHANCE_TO_CLIMB
    is_mirrored = dice.random() < CHANCE_TO_MIRROR
    storeys = _ends_of_storeys(dice, order, count, climbs, is_mirrored)
    _furnish(dice, order, storeys, width, girders)
    width = max(width, *map(_width_of, storeys))
    grid = _stacked(dice, storeys, width, climbs, is_mirrored)
    _add_decoys(dice, grid, order.decoys)
    if dice.random() < order.second_mini:
        _add_sleeper(dice, grid)
    rows = ["".join(row) for row in grid]
    if any(Tile.KEY in row for row in rows):
        rows = [row.replace(Tile.DOOR, Tile.LOCKED_DOOR) for row in rows]
    return Level(tuple(rows))


def _stacked(dice: random.Random, storeys: list[list[Room]], width: int, climbs: bool, is_mirrored: bool) -> Grid:
    """Puts the storeys on top of each other. Each is walked in the opposite direction to the one before."""
    grid: Grid = []
    leads_left = is_mirrored
    for storey in storeys:
        columns = _joined(dice, storey, width)
        if leads_left:
            columns.reverse()
        rows = [list(row) for row in zip(*columns, strict=True)]
        grid = rows + grid if climbs else grid + rows
        leads_left = not leads_left
    return grid


def _ends_of_storeys(
    dice: random.Random, order: Order, count: int, climbs: bool, is_mirrored: bool
) -> list[list[Room]]:
    """The first and the last room of each, in the order in which they are walked."""
    is_tricky = dice.random() < order.tricks
    starts_wrong_way = is_mirrored and dice.random() < CHANCE_OF_WRONG_WAY
    start = dice.choice(rooms.WRONG_WAY_STARTS if starts_wrong_way else rooms.STARTS)
    # One of the tricky ends has its door in the floor, which only the lowest storey has room for.
    end = dice.choice(rooms.TRICKY_ENDS if is_tricky and not climbs else rooms.ENDS)
    way_out = rooms.STAIRS_FOOT if climbs else rooms.SHAFT_TOP
    way_in = rooms.STAIRS_TOP if climbs else rooms.SHAFT_FOOT
    storeys = [[way_in, way_out] for _storey in range(count)]
    storeys[0][0] = start
    storeys[-1][-1] = end
    return storeys


def _furnish(dice: random.Random, order: Order, storeys: list[list[Room]], width: int, girders: int) -> None:
    """Adds rooms to the emptiest storey, until the house needs enough girders or is full. No room comes twice."""
    supply = [*rooms.PLAIN_ROOMS, *rooms.DOUBLE_ROOMS]
    if not any(room in rooms.TRICKY_ENDS for room in storeys[-1]):
        supply.append(dice.choice(rooms.KEY_ROOMS))
    dice.shuffle(supply)
    if dice.random() < order.tricks:
        supply.insert(0, dice.choice(rooms.ERRAND_ROOMS))
    if dice.random() < order.cannon:
        supply.insert(0, dice.choice(rooms.CANNON_ROOMS))
    for drawn in [*supply, *dice.sample(rooms.FREE_ROOMS, 2)]:
        room = drawn.stretched(dice.randint(0, drawn.most_stretch))
        storey = min(storeys, key=_width_of)
        is_too_hard = room.girders > 0 and _girders_of(storeys) + room.girders > girders
        if not is_too_hard and _width_of([*storey, room]) <= width:
            storey.insert(dice.randint(1, len(storey) - 1), room)


def _girders_of(storeys: list[list[Room]]) -> int:
    return sum(room.girders for storey in storeys for room in storey)


def _width_of(storey: list[Room]) -> int:
    """With one column of hall between each two rooms."""
    return sum(room.width for room in storey) + len(storey) - 1


def _joined(dice: random.Random, storey: list[Room], width: int) -> list[str]:
    """The columns, with halls between the rooms that take up what width is left."""
    halls = [1] * (len(storey) - 1)
    for spare in range(width - _width_of(storey)):
        halls[spare % len(halls)] += 1
    columns = list(storey[0].columns)
    for length, room in zip(halls, storey[1:], strict=True):
        hall = [rooms.HALL] * length
        if length > 1:
            hall[length // 2] = dice.choice([rooms.ARCH, rooms.ARCH, rooms.LAMP])
        for part in [*hall, room]:
            columns += part.columns
    return columns


def _floor_cells(grid: Grid) -> list[Cell]:
    """Plain floor with nothing on it or beside it."""
    cells = []
    for row in range(rooms.AIR_ROWS, len(grid), rooms.ROWS):
        for column in range(1, len(grid[0]) - 1):
            air = grid[row - 1][column - 1 : column + 2]
            floor = grid[row][column - 1 : column + 2]
            if air == [Tile.EMPTY] * 3 and floor == [Tile.WALL] * 3:
                cells.append((column, row))
    return cells


def _add_decoys(dice: random.Random, grid: Grid, count: int) -> None:
    for _decoy in range(count):
        if cells := _floor_cells(grid):
            column, row = dice.choice(cells)
            grid[row][column] = Tile.SOCKET


def _add_sleeper(dice: random.Random, grid: Grid) -> None:
    if cells := _floor_cells(grid):
        column, row = dice.choice(cells)
        grid[row - 1][column] = Tile.MINI
