"""Puts rooms together into a house of two or three storeys, through which a Mini winds its way up or down."""

import random
from typing import NamedTuple

from spielkiste.girders.play.puzzles import rooms
from spielkiste.girders.play.puzzles.rooms import Room
from spielkiste.girders.rules.level import Cell, Level
from spielkiste.girders.rules.tiles import Tile


class Order(NamedTuple):
    """What to build. The last three are chances."""

    storeys: tuple[int, ...]  # to choose from
    widths: range
    girders: tuple[int, ...]
    decoys: int
    tricks: float
    cannon: float
    second_mini: float


def built_house(dice: random.Random, order: Order) -> Level:
    """It is meant to be winnable, but only the solver can say."""
    count, width, girders = dice.choice(order.storeys), dice.choice(order.widths), dice.choice(order.girders)
    climbs = count == 2 and girders > 2 and dice.random() < 0.4
    is_mirrored = dice.random() < 0.4
    storeys = _ends_of_storeys(dice, order, count, climbs, is_mirrored)
    _furnish(dice, order, storeys, width, girders)
    width = max(width, *map(_width_of, storeys))
    bands = []
    for number, storey in enumerate(storeys):
        columns = _joined(dice, storey, width)
        bands.append(list(zip(*(columns[::-1] if is_mirrored != (number % 2 == 1) else columns), strict=True)))
    grid = [list(row) for band in (bands[::-1] if climbs else bands) for row in band]
    _add_decoys(dice, grid, order.decoys)
    if dice.random() < order.second_mini:
        _add_sleeper(dice, grid)
    text = "\n".join(map("".join, grid))
    return Level(tuple((text.replace(Tile.DOOR, Tile.LOCKED_DOOR) if Tile.KEY in text else text).split()))


def _ends_of_storeys(
    dice: random.Random, order: Order, count: int, climbs: bool, is_mirrored: bool
) -> list[list[Room]]:
    """The first and the last room of each, in the order in which they are walked."""
    is_tricky = dice.random() < order.tricks
    start = dice.choice(rooms.WRONG_WAY_STARTS if is_mirrored and dice.random() < 0.5 else rooms.STARTS)
    # One of the tricky ends has its door in the floor, which only the lowest storey has room for.
    end = dice.choice(rooms.TRICKY_ENDS if is_tricky and not climbs else rooms.ENDS)
    way_out, way_in = (rooms.STAIRS_FOOT, rooms.STAIRS_TOP) if climbs else (rooms.SHAFT_TOP, rooms.SHAFT_FOOT)
    return [[way_in if number else start, way_out if number < count - 1 else end] for number in range(count)]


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
        room, storey = drawn.stretched(dice.randint(0, drawn.most_stretch)), min(storeys, key=_width_of)
        needed = sum(each.girders for storey in storeys for each in storey)
        if (not room.girders or needed + room.girders <= girders) and _width_of([*storey, room]) <= width:
            storey.insert(dice.randint(1, len(storey) - 1), room)


def _width_of(storey: list[Room]) -> int:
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
        columns += [column for each in (*hall, room) for column in each.columns]
    return columns


def _floor_cells(grid: list[list[str]]) -> list[Cell]:
    """Plain floor with nothing on it or beside it."""
    return [
        (column, row)
        for row in range(rooms.AIR_ROWS, len(grid), rooms.ROWS)
        for column in range(1, len(grid[0]) - 1)
        if "".join(grid[row - 1][column - 1 : column + 2] + grid[row][column - 1 : column + 2]) == "___WWW"
    ]


def _add_decoys(dice: random.Random, grid: list[list[str]], count: int) -> None:
    for _decoy in range(count):
        if cells := _floor_cells(grid):
            column, row = dice.choice(cells)
            grid[row][column] = Tile.SOCKET


def _add_sleeper(dice: random.Random, grid: list[list[str]]) -> None:
    if cells := _floor_cells(grid):
        column, row = dice.choice(cells)
        grid[row - 1][column] = Tile.MINI
