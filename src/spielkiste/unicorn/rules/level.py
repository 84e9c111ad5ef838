"""A level: what was painted, and what was placed on it. y grows downward."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from spielkiste.unicorn.rules.terrain import Cell, Ground, Point, Terrain
from spielkiste.unicorn.rules.toy import Toy


class Thing(StrEnum):
    START = "start"
    GOAL = "goal"
    CHECKPOINT = "checkpoint"
    COIN = "coin"
    BONBON = "bonbon"
    BLUE_GUM = "blue_gum"
    RAINBOW_GUM = "rainbow_gum"
    LIFE = "life"
    JUMP_PAD = "jump_pad"
    GIFT = "gift"  # a box of bonbons, which is not counted among the level's sweets
    SECRET_EXIT = "secret_exit"


Placed = tuple[Cell, Thing]

GUMS = (Thing.BLUE_GUM, Thing.RAINBOW_GUM)
FLAG_HEIGHT = 4  # a goal or checkpoint is passed this far above its tile too, so that it is hard to miss


@dataclass(frozen=True)
class Patrol:
    """One enemy, or a group of the same kind."""

    kind: str  # its name in the table of enemies
    path: tuple[Point, ...]
    count: int = 1


@dataclass(frozen=True)
class Platform:
    """The middle of its top goes along the path and back, for ever."""

    path: tuple[Point, ...]  # a loop ends on its first point
    width: float
    speed: float

    @cached_property
    def _legs(self) -> list[tuple[Point, Point, float]]:
        """The straight pieces of one lap, each with its length."""
        round_trip = list(self.path)
        is_loop = self.path[0] == self.path[-1]
        if not is_loop:
            round_trip += reversed(self.path)
        return [(a, b, distance(a, b)) for a, b in pairwise(round_trip) if distance(a, b) > 0]

    @cached_property
    def _lap(self) -> float:
        # Not `sum`, whose rounding differs between versions of Python.
        total = 0.0
        for _start, _end, length in self._legs:
            total += length
        return total or 1  # one that stands still must not divide by 0

    @cached_property
    def reach(self) -> tuple[float, float]:
        """No part of it ever gets further left or right than this."""
        xs = [x for x, _y in self.path]
        return min(xs) - self.width, max(xs) + self.width

    def at(self, seconds: float) -> Point:
        gone = self.speed * seconds % self._lap
        for a, b, length in self._legs:
            if gone <= length:
                return a[0] + (b[0] - a[0]) * gone / length, a[1] + (b[1] - a[1]) * gone / length
            gone -= length
        return self.path[0]


@dataclass(frozen=True)
class Sign:
    at: Point
    text: str
    translations: dict[str, str]  # by language, in a player's own map
    picture: str = ""  # says the same to a child who cannot read


class Yard(NamedTuple):
    """Where one phase of a boss is fought."""

    kind: str  # its name in the table of bosses
    phase: int  # from 1
    start: Point
    left: float
    right: float
    attack: str = ""  # its name in the table of attacks; without one, the boss's usual for the phase


class Look(NamedTuple):
    """What sets a level apart from the others of its theme. Each may be empty."""

    sky: str = ""
    weather: str = ""
    landmark: str = ""
    tune: str = ""
    waiting: str = ""  # the character who waits behind the goal
    walls: str = ""  # what is seen behind rooms, instead of the wall of the theme


@dataclass(frozen=True, eq=False)
class Level:
    rows: tuple[bytes, ...]  # of Ground
    things: dict[Cell, tuple[Thing, ...]]
    patrols: tuple[Patrol, ...] = ()
    platforms: tuple[Platform, ...] = ()
    signs: tuple[Sign, ...] = ()
    theme: str = "forest"
    toys: tuple[Toy, ...] = ()  # kind by kind, in the order of their table
    look: Look = field(default_factory=Look)
    yards: tuple[Yard, ...] = ()

    @cached_property
    def width(self) -> int:
        return len(self.rows[0])

    @cached_property
    def height(self) -> int:
        return len(self.rows)

    def ground(self, column: int, row: int) -> int:
        """As it is painted. The sides and the top are walls; below the map there is nothing."""
        if 0 <= column < self.width and row >= 0:
            return self.rows[row][column] if row < self.height else Ground.AIR
        return Ground.GROUND

    @cached_property
    def terrain(self) -> Terrain:
        return Terrain.of(self.rows)

    @cached_property
    def grounds(self) -> frozenset[Ground]:
        """The kinds that occur."""
        return frozenset(ground for ground in Ground if any(ground in row for row in self.rows))

    def joined_to(self, cell: Cell) -> frozenset[Cell]:
        """The tiles of its kind that hang together with it."""
        ground = self.ground(*cell)
        found = {cell}
        frontier = [cell]
        while frontier:
            column, row = frontier.pop()
            for beside in ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)):
                if beside not in found and self.ground(*beside) == ground:
                    found.add(beside)
                    frontier.append(beside)
        return frozenset(found)

    def gate_nearest(self, point: Point) -> frozenset[Cell]:
        """Empty if there is no gate."""
        nearest = min(self._gate_cells, key=lambda cell: distance(cell, point), default=None)
        return self.joined_to(nearest) if nearest else frozenset()

    def gate_of(self, toy: Toy) -> frozenset[Cell]:
        return self.gate_nearest(toy.tile or toy.middle)

    @cached_property
    def _gate_cells(self) -> list[Cell]:
        cells = []
        for row, tiles in enumerate(self.rows):
            if Ground.GATE in tiles:
                cells += [(column, row) for column, tile in enumerate(tiles) if tile == Ground.GATE]
        return cells

    @cached_property
    def toys_by_class(self) -> dict[type[Toy], list[Toy]]:
        by_class: dict[type[Toy], list[Toy]] = {}
        for toy in self.toys:
            by_class.setdefault(type(toy), []).append(toy)
        return by_class

    def cells(self, thing: Thing) -> list[Cell]:
        return [cell for cell, things in self.things.items() if thing in things]

    @cached_property
    def goals(self) -> list[Cell]:
        return self.cells(Thing.GOAL)

    @property
    def sweets(self) -> int:
        """How many coins and bonbons there are."""
        return len(self.cells(Thing.COIN)) + len(self.cells(Thing.BONBON))

    @cached_property
    def by_column(self) -> dict[int, list[Placed]]:
        columns: dict[int, list[Placed]] = {}
        for cell, things in self.things.items():
            columns.setdefault(cell[0], []).extend((cell, thing) for thing in things)
        return columns

    @cached_property
    def triggers(self) -> dict[Cell, list[Placed]]:
        """What is touched in each cell."""
        triggers: dict[Cell, list[Placed]] = {}
        for (column, row), things in self.things.items():
            for thing in things:
                height = FLAG_HEIGHT if thing in (Thing.GOAL, Thing.CHECKPOINT) else 1
                for above in range(height):
                    if above and self.ground(column, row - above) == Ground.GROUND:
                        break
                    triggers.setdefault((column, row - above), []).append(((column, row), thing))
        return triggers


def distance(one: Point, other: Point) -> float:
    """Not math.dist, whose last digit may differ between machines."""
    dx, dy = other[0] - one[0], other[1] - one[1]
    return sqrt(dx * dx + dy * dy)
