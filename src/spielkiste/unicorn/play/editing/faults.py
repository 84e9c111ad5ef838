"""What the map reader would refuse, found before it gets into a level."""

from collections.abc import Collection
from math import ceil, floor
from typing import NamedTuple

from spielkiste.locale import _
from spielkiste.unicorn.play.tiled import limits
from spielkiste.unicorn.play.tiled.checks import Trouble, UnplayableError, check_playable, check_respawns
from spielkiste.unicorn.play.tiled.limits import MapError
from spielkiste.unicorn.play.tiled.parts import objects_of, points_of
from spielkiste.unicorn.rules import enemy, space
from spielkiste.unicorn.rules.level import Level, Patrol, Thing
from spielkiste.unicorn.rules.terrain import Cell

_ORIGIN = 0, 0
RESPAWNS = Thing.START, Thing.CHECKPOINT
_REACH = 1


class Fault(NamedTuple):
    trouble: Trouble
    cell: Cell | None = None  # where it is; without one, where the change was tried
    cause: str = ""  # names the limit, if there is too much of something


def fault_in(level: Level) -> Fault | None:
    try:
        _check_limits(level)
        check_playable(level, _ORIGIN)
    except MapError as error:
        return _fault_of(error)
    return _buried_one(level, list(level.patrols))


def columns_near(cells: Collection[Cell]) -> range:
    """Those in which ground on these tiles can get in somebody's way."""
    columns = [column for column, _row in cells]
    return range(min(columns) - _REACH, max(columns) + _REACH + 1)


def fault_within(level: Level, columns: range) -> Fault | None:
    """Quick enough for every tile of a stroke. It finds only what ground does to those who stand in these columns."""
    near = [each for each in level.things if each[0] in columns]
    respawns = [each for each in near if any(thing in RESPAWNS for thing in level.things[each])]
    try:
        if respawns:
            check_respawns(level, respawns, _ORIGIN)
    except MapError as error:
        return _fault_of(error)
    return _buried_one(level, [patrol for patrol in level.patrols if floor(patrol.path[0][0]) in columns])


def size_fault() -> Fault:
    cause = _("a level can be at most {width} wide and {height} high")
    return Fault(Trouble.TOO_MANY, cause=cause.format(width=limits.WIDEST, height=limits.HIGHEST))


def _check_limits(level: Level) -> None:
    """Those that the reader checks while it reads. Raises MapError."""
    objects = objects_of(level)
    limits.OBJECTS.check(len(objects))
    limits.POINTS.check(max((len(points_of(each)) for each in objects), default=0))
    limits.THINGS.check(sum(map(len, level.things.values())))


def _buried_one(level: Level, patrols: list[Patrol]) -> Fault | None:
    """The reader would lift one out that is only a little way in, but then the level would be another."""
    for patrol in patrols:
        x, y = patrol.path[0]
        if space.in_ground(level.terrain, x, y, enemy.HALF):
            return Fault(Trouble.BURIED, (floor(x), ceil(y) - 1))
    return None


def _fault_of(error: MapError) -> Fault:
    if isinstance(error, UnplayableError):
        return Fault(error.trouble, error.cell)
    return Fault(Trouble.TOO_MANY, cause=str(error))
