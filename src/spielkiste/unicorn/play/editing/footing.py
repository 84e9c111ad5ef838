"""Where a try can begin. All places are the level's own."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil, floor

from spielkiste.unicorn.rules import soap, space, tuning
from spielkiste.unicorn.rules.bosses.kinds import body_of
from spielkiste.unicorn.rules.editions import NEWEST
from spielkiste.unicorn.rules.game import kills_at_once
from spielkiste.unicorn.rules.level import Level, Thing, distance
from spielkiste.unicorn.rules.terrain import Area, Cell, Ground, Point
from spielkiste.unicorn.rules.toys.acting import drown
from spielkiste.unicorn.rules.toys.kinds import kind_of
from spielkiste.unicorn.rules.unicorn import HALF
from spielkiste.unicorn.rules.world import World

NEAR = 4  # tiles; it looks so far first, since that is quick
FURTHEST = 48
HEAD_START = 3 * tuning.SECOND  # on a flood
CLEAR_OF_ENEMIES = 2
CLEAR_OF_BOSSES = 3
CLEAR_OF_GEYSERS = 1.5
_TAKE_IT_AWAY = {Thing.GOAL, Thing.SECRET_EXIT, Thing.JUMP_PAD}
_NO_FLOOR = Ground.AIR, Ground.CHOCOLATE


class Footing:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.start = level.cells(Thing.START)[0]
        self._deserted = replace(level, patrols=(), yards=())
        self._world = World(level, self.start[0], NEWEST)
        # As it would be once every flood has had its head start.
        self._world.set_off = {toy: 0 for toy in level.toys if kind_of(toy).drowns}
        self._world.clock = HEAD_START
        self._geysers = [toy.middle for toy in level.toys if kind_of(toy).lifts_by]

    def nearest(self, spot: Point, seen: Area | None = None) -> Cell:
        """The tile on which a unicorn can stand safely, in what is `seen` if possible. At worst it is the start."""
        x, y = spot
        near = Area(x - NEAR, y - NEAR, x + NEAR, y + NEAR)
        far = Area(x - FURTHEST, y - FURTHEST, x + FURTHEST, y + FURTHEST)
        seen = seen or far
        for area, reach in (_overlap(near, seen), NEAR), (seen, 2 * FURTHEST), (far, 2 * FURTHEST):
            by_nearness = sorted((distance(spot, _middle_of(cell)), cell[1], cell) for cell in self._floored(area))
            for way, _row, cell in by_nearness:
                if way <= reach and self._is_safe(cell):
                    return self.start if self._is_beside_the_start(cell) else cell
        return self.start

    def _floored(self, area: Area) -> Iterator[Cell]:
        """The open tiles in it that have a floor."""
        terrain = self.level.terrain
        columns = range(max(0, ceil(area.left)), min(terrain.width, floor(area.right)))
        for row in range(max(0, ceil(area.top)), min(terrain.height - 1, floor(area.bottom))):
            tiles, below = terrain.rows[row], terrain.rows[row + 1]
            for column in columns:
                if below[column] not in _NO_FLOOR and tiles[column] != Ground.GROUND:
                    yield column, row

    def _is_beside_the_start(self, cell: Cell) -> bool:
        return cell[1] == self.start[1] and abs(cell[0] - self.start[0]) <= 1

    def _is_safe(self, cell: Cell) -> bool:
        foot = space.standing_room(self.level.terrain, cell)
        if foot is None or not soap.is_firm(self._world, *foot) or drown(self._world, *foot):
            return False
        if self._is_taken_away_from(foot) or self._is_crowded(foot):
            return False
        return not space.in_chocolate(self.level.terrain, *foot, HALF) and not kills_at_once(self._deserted, cell)

    def _is_taken_away_from(self, foot: Point) -> bool:
        x, y = foot
        for row in space.tiles_between(y - tuning.HEIGHT, y + space.HAIR):
            for column in space.tiles_between(x - HALF, x + HALF):
                if any(thing in _TAKE_IT_AWAY for _cell, thing in self.level.triggers.get((column, row), ())):
                    return True
        return any(distance(geyser, (x, y - 0.5)) < CLEAR_OF_GEYSERS for geyser in self._geysers)

    def _is_crowded(self, foot: Point) -> bool:
        x, y = foot
        for boss in self._world.bosses:
            left, top, right, bottom = body_of(boss, self._world)
            if left - CLEAR_OF_BOSSES < x < right + CLEAR_OF_BOSSES and top <= y < bottom + tuning.HEIGHT:
                return True
        return any(distance((enemy.x, enemy.y), foot) < CLEAR_OF_ENEMIES for enemy in self._world.enemies)


def _middle_of(cell: Cell) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5


def _overlap(one: Area, other: Area) -> Area:
    return Area(
        max(one.left, other.left), max(one.top, other.top), min(one.right, other.right), min(one.bottom, other.bottom)
    )
