"""The few cases in which a level certainly cannot be won."""

from collections.abc import Generator

from spielkiste.girders.rules.level import Cell, Level
from spielkiste.girders.rules.tiles import DOORS, Tile
from spielkiste.locale import _
from spielkiste.work import Work

CELLS_AT_A_TIME = 200  # between two pauses


def why_impossible(level: Level) -> str | None:
    return Work(proof_against(level)).result()


def proof_against(level: Level) -> Generator[None, None, str | None]:
    """The same with pauses, since a huge level takes many frames."""
    if not level.cells(Tile.MINI):
        return _("there is no Mini")
    if not level.cells(*DOORS):
        return _("there is no door")
    barriers = [Tile.WALL, Tile.CANNON]
    if level.cells(Tile.KEY):
        doors = level.cells(*DOORS)
    else:
        doors = level.cells(Tile.DOOR)
        barriers.append(Tile.LOCKED_DOOR)
    if not doors:
        return _("every door is locked, and there is no key")
    open_to_a_door = yield from _flood(level, doors, barriers)
    for column, row in level.cells(Tile.MINI):
        if (column, row) not in open_to_a_door:
            return _("the Mini at {column},{row} is walled in").format(column=column, row=row)
    return None


def _flood(level: Level, starts: list[Cell], barriers: list[Tile]) -> Generator[None, None, set[Cell]]:
    """All cells that are joined to the starts. Sockets are no barrier, since a ramp can lead through them."""
    reached = set(starts)
    frontier = list(starts)
    visited = 0
    while frontier:
        visited += 1
        if visited % CELLS_AT_A_TIME == 0:
            yield
        column, row = frontier.pop()
        for cell in ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)):
            if cell not in reached and level.contains(cell) and level.tiles.get(cell) not in barriers:
                reached.add(cell)
                frontier.append(cell)
    return reached
