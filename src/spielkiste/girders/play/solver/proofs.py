"""The few cases in which a level certainly cannot be won."""

from collections.abc import Generator

from spielkiste.girders.play.solver.distances import distances_to
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.tiles import DOORS, Tile
from spielkiste.locale import _
from spielkiste.work import Work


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
    open_to_a_door = yield from distances_to(level, doors, barriers)
    for column, row in level.cells(Tile.MINI):
        if (column, row) not in open_to_a_door:
            return _("the Mini at {column},{row} is walled in").format(column=column, row=row)
    return None
