"""What lies under a finger: a part, one of its handles, or a clump of tiles. Places are the level's own, in tiles."""

from itertools import pairwise
from math import dist, floor
from typing import NamedTuple

from spielkiste.unicorn.play.tiled.parts import Item, Object, Part, objects_of, points_of
from spielkiste.unicorn.rules import enemy, tuning
from spielkiste.unicorn.rules.bosses.kinds import BOSSES
from spielkiste.unicorn.rules.level import Level, Patrol, Platform, Thing, Yard
from spielkiste.unicorn.rules.terrain import Area, Cell, Ground, Point
from spielkiste.unicorn.rules.toy import RectangleToy, TileToy

LARGEST_CLUMP = 150  # tiles; more than these are landscape, which is not moved
_TALL = Thing.START, Thing.GOAL, Thing.CHECKPOINT, Thing.SECRET_EXIT  # they reach into the tile above their own
_RIM = 0.4  # by which a rectangle is taken, on both sides of its outline
_SHORTEST_BENT = 3  # tiles; a shorter leg of a path has no room for a handle in its middle
_ONWARD = 2  # tiles from the end of a platform's path to the handle that carries it on


class Handle(NamedTuple):
    at: Point
    number: int  # among the part's points
    is_new: bool = False  # it is none of the points, and pulling it adds one


def cell_at(spot: Point) -> Cell:
    return floor(spot[0]), floor(spot[1])


def part_at(level: Level, spot: Point) -> Part | None:
    column, row = cell = cell_at(spot)
    if cell in level.things:
        return Item(cell, level.things[cell][-1])
    for thing in level.things.get((column, row + 1), ()):
        if thing in _TALL:
            return Item((column, row + 1), thing)
    objects = objects_of(level)
    for each in reversed(objects):
        if _is_near(each, spot) and body_of(level, each).holds(*spot):
            return each
    return next((each for each in objects if isinstance(each, RectangleToy) and _is_on_the_rim(each.area, spot)), None)


def _is_near(part: Object, spot: Point) -> bool:
    """Lining up a group takes a while, so it is done only for those that may be there."""
    return not isinstance(part, Patrol) or abs(part.path[0][0] - spot[0]) <= part.count * tuning.GROUP_SPACING


def body_of(level: Level, part: Part) -> Area:
    """Where it is seen. A rectangle is mostly empty, so it has a badge in its middle."""
    x, y = points_of(part)[0]
    match part:
        case Item():
            return Area(x - 0.5, y - (2 if part.thing in _TALL else 1), x + 0.5, y)
        case TileToy():
            return Area(x - 0.5, y - 1, x + 0.5, y)
        case Patrol():
            xs = [each.x for each in enemy.muster(level, part)]
            return Area(min(xs) - 0.6, y - 1.8, max(xs) + 0.6, y)
        case Platform():
            return Area(x - part.width / 2, y - 0.1, x + part.width / 2, y + 0.9)
        case Yard():
            kind = BOSSES[part.kind]
            return Area(x - kind.half_width, y - kind.heights[part.phase - 1], x + kind.half_width, y)
        case RectangleToy():
            x, y = part.middle
            return Area(x - 0.8, y - 0.8, x + 0.8, y + 0.8)
    return Area(x - 0.7, y - 1.3, x + 0.7, y)


def _is_on_the_rim(area: Area, spot: Point) -> bool:
    outer = Area(area.left - _RIM, area.top - _RIM, area.right + _RIM, area.bottom + _RIM)
    inner = Area(area.left + _RIM, area.top + _RIM, area.right - _RIM, area.bottom - _RIM)
    return outer.holds(*spot) and not inner.holds(*spot)


def handles_of(part: Part) -> list[Handle]:
    """They lie in the middle of a tile, where a cursor gets too, except those of a rectangle."""
    points = points_of(part)
    if isinstance(part, RectangleToy):
        return [Handle(point, index) for index, point in enumerate(points)]
    if not isinstance(part, Patrol | Platform | Yard):
        return []
    points = shown_path_of(part)
    handles = [Handle(point, index) for index, point in enumerate(points) if index > 0]
    if not handles:
        x, y = points[0]
        width = part.width if isinstance(part, Platform) else 1
        handles.append(Handle((x + width / 2 + 1.5, y), 1, is_new=True))
    if isinstance(part, Platform):
        for index, (one, other) in enumerate(pairwise(points), 1):
            if dist(one, other) >= _SHORTEST_BENT + part.width / 2:
                handles.append(Handle(((one[0] + other[0]) / 2, (one[1] + other[1]) / 2), index, is_new=True))
        if points[-1] != points[0] and points[-1] != points[-2]:  # a loop has no end
            handles.append(Handle(_beyond(*points[-2:]), len(points), is_new=True))
    return handles


def _beyond(start: Point, end: Point) -> Point:
    share = _ONWARD / dist(start, end)
    return end[0] + (end[0] - start[0]) * share, end[1] + (end[1] - start[1]) * share


def shown_path_of(part: Patrol | Platform | Yard) -> list[Point]:
    """A platform's points are its top, and the others' are feet."""
    down = 0.5 if isinstance(part, Platform) else -0.5
    return [(x, y + down) for x, y in points_of(part)]


def handle_at(part: Part, spot: Point, reach: float) -> Handle | None:
    near = [handle for handle in handles_of(part) if dist(handle.at, spot) <= reach]
    return min(near, key=lambda handle: dist(handle.at, spot), default=None)


def clump_at(level: Level, cell: Cell) -> set[Cell]:
    """The tiles of its kind that hang together with it. Empty for air and for landscape."""

    def is_inside(column: int, row: int) -> bool:
        return 0 <= column < level.width and 0 <= row < level.height

    if not is_inside(*cell) or level.ground(*cell) == Ground.AIR:
        return set()
    clump = {cell}
    frontier = [cell]
    while frontier:
        column, row = frontier.pop()
        if len(clump) > LARGEST_CLUMP or row == level.height - 1:
            return set()
        for beside in ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)):
            if beside not in clump and is_inside(*beside) and level.ground(*beside) == level.ground(*cell):
                clump.add(beside)
                frontier.append(beside)
    return clump
