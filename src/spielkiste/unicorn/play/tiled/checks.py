"""Whether a level that has been read can be played. `origin` turns its cells back into those that Tiled shows."""

from bisect import bisect_left
from dataclasses import replace
from enum import Enum, auto
from math import ceil, floor

from spielkiste.locale import _
from spielkiste.unicorn.play.tiled import limits
from spielkiste.unicorn.play.tiled.limits import MapError
from spielkiste.unicorn.play.tiled.omissions import place_of
from spielkiste.unicorn.rules import enemy, space
from spielkiste.unicorn.rules.game import kills_at_once
from spielkiste.unicorn.rules.level import Level, Patrol, Thing
from spielkiste.unicorn.rules.terrain import Cell, Point
from spielkiste.unicorn.rules.tuning import MOST_EXTRA_LIVES


class Trouble(Enum):
    MISSING = auto()  # the start or the goal
    NO_ROOM = auto()  # for the unicorn
    DEADLY = auto()  # for a unicorn that appears there
    BURIED = auto()  # an enemy
    THIRD_LIFE = auto()
    TOO_MANY = auto()


class UnplayableError(MapError):
    """For the editor, which shows the trouble as a picture. `cell` is the level's own."""

    def __init__(self, cause: str, trouble: Trouble, cell: Cell | None = None) -> None:
        super().__init__(cause)
        self.trouble = trouble
        self.cell = cell


def set_down(level: Level, patrol: Patrol, origin: Cell) -> Patrol:
    """A path drawn by hand rarely starts exactly on the floor, so one that is a little way into it is lifted out."""
    x, y = patrol.path[0]
    tile_left, tile_top = x // 1, y // 1
    for foot in ((x, y), (x, tile_top), (tile_left + 0.5, tile_top)):
        if not space.in_ground(level.terrain, *foot, enemy.HALF):
            return replace(patrol, path=(foot, *patrol.path[1:]))
    cause = _("the enemy at {place} is inside the ground or outside the map")
    raise UnplayableError(cause.format(place=_in_tiled((x, y), origin)), Trouble.BURIED, (floor(x), ceil(y) - 1))


def check_playable(level: Level, origin: Cell) -> None:
    """Raises MapError."""
    check_numbers(level, origin)
    check_respawns(level, level.cells(Thing.START) + level.cells(Thing.CHECKPOINT), origin)


def check_numbers(level: Level, origin: Cell) -> None:
    """That there is enough of what is needed, and too much of nothing. Raises MapError."""
    starts = level.cells(Thing.START)
    if not starts:
        raise UnplayableError(_("the map has no start"), Trouble.MISSING)
    if len(starts) > 1:
        cause = _("the map has more than one start: at {first} and at {second}")
        raise MapError(cause.format(first=_in_tiled(starts[0], origin), second=_in_tiled(starts[1], origin)))
    if not level.goals:
        raise UnplayableError(_("the map has no goal"), Trouble.MISSING)
    if len(level.cells(Thing.LIFE)) > MOST_EXTRA_LIVES:
        raise UnplayableError(_("the map has more than two extra lives"), Trouble.THIRD_LIFE)
    limits.TOYS.check(len(level.toys) + len(level.yards))
    limits.CHECKPOINTS.check(len(level.cells(Thing.CHECKPOINT)))
    beats = [_stretch(patrol.path) for patrol in level.patrols for _each in range(patrol.count)]
    limits.ENEMIES_TOGETHER.check(_most_together(beats))
    limits.PLATFORMS_TOGETHER.check(_most_together([_stretch(platform.path) for platform in level.platforms]))


def check_respawns(level: Level, cells: list[Cell], origin: Cell) -> None:
    """That the unicorn can appear on each of these. Raises MapError."""
    deserted = replace(level, patrols=())
    for cell in cells:
        place = _in_tiled(cell, origin)
        if space.standing_room(level.terrain, cell) is None:
            cause = _("the start or checkpoint at {place} has no room for the unicorn, which needs 2 × 2 tiles")
            raise UnplayableError(cause.format(place=place), Trouble.NO_ROOM, cell)
        if kills_at_once(deserted, cell):
            cause = _("the start or checkpoint at {place} kills at once")
            raise UnplayableError(cause.format(place=place), Trouble.DEADLY, cell)


def _stretch(path: tuple[Point, ...]) -> tuple[float, float]:
    return min(x for x, _y in path), max(x for x, _y in path)


def _most_together(stretches: list[tuple[float, float]]) -> int:
    """How many reach into one piece of the level that is CROWD_COLUMNS wide."""
    lefts = sorted(left for left, _right in stretches)
    rights = sorted(right for _left, right in stretches)
    most = 0
    for piece_left in rights:  # the fullest piece begins where some stretch ends
        begun_before_its_end = bisect_left(lefts, piece_left + limits.CROWD_COLUMNS)
        over_before_its_start = bisect_left(rights, piece_left)
        most = max(most, begun_before_its_end - over_before_its_start)
    return most


def _in_tiled(point: Point, origin: Cell) -> str:
    return place_of((point[0] + origin[0], point[1] + origin[1]))
