"""How far it is to the nearest of some cells, for somebody who could fly."""

from collections import deque
from collections.abc import Generator

from spielkiste.girders.rules.level import Cell, Level
from spielkiste.girders.rules.tiles import Tile

CELLS_AT_A_TIME = 200  # between two pauses


def distances_to(level: Level, goals: list[Cell], barriers: list[Tile]) -> Generator[None, None, dict[Cell, int]]:
    """In tiles, for all cells that are joined to a goal. Sockets are no barrier, since a ramp can lead through them."""
    distances = dict.fromkeys(goals, 0)
    waiting = deque(goals)
    visited = 0
    while waiting:
        visited += 1
        if visited % CELLS_AT_A_TIME == 0:
            yield
        column, row = waiting.popleft()
        for cell in ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)):
            if cell not in distances and level.contains(cell) and level.tiles.get(cell) not in barriers:
                distances[cell] = distances[column, row] + 1
                waiting.append(cell)
    return distances
