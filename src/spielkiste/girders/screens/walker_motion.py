"""Where walkers are shown, if not just where the rules have them, and which sockets open to let them through."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from spielkiste.girders.rules.girder import Girder
from spielkiste.girders.rules.level import Cell, tiles_between
from spielkiste.girders.rules.tuning import HALF_WIDTH, PIXEL, TILE, WALKER_HEIGHT
from spielkiste.girders.rules.walker import State, Walker
from spielkiste.shell.drawing.particles import ease_in_and_out, ease_out

HOP_TICKS = 18
HOP_HEIGHT = 16 * PIXEL  # above the socket
HOP_STRETCH = 0.8
RISING_SHARE = 0.45  # of a hop's time
FALLING_SHARE = 0.3  # and in the rest, the landing squashes the walker
SHALLOWEST_POP = 4 * PIXEL  # a smaller step up is not worth a hop
OPENING_DEPTH = 16 * PIXEL  # a socket is wide open once a walker is so far inside
STEP_BEHIND = 9 * PIXEL  # between walkers who are at the very same place
STEP_UP = 2 * PIXEL
MOST_STEPS_BEHIND = 2  # further back, one would seem to walk on air or through a wall


class Hop(NamedTuple):
    """A walker's way out of a socket. The rules have it on top from the start."""

    depth: int  # of its foot below the socket's top, when its ramp was cleared
    age: int = 0

    def drop(self, between: float, is_calm: bool) -> float:
        """How far below the socket's top the foot is shown. A calm walker glides up, and no further."""
        share = (self.age + between) / HOP_TICKS
        if is_calm:
            return self.depth * (1 - ease_in_and_out(share))
        if share < RISING_SHARE:
            return self.depth - (self.depth + HOP_HEIGHT) * ease_out(share / RISING_SHARE)
        fallen = min(1, (share - RISING_SHARE) / FALLING_SHARE)
        return -HOP_HEIGHT * (1 - fallen**2)

    def squash(self, between: float) -> float:
        """Negative while it is stretched by the leap."""
        share = (self.age + between) / HOP_TICKS
        if share < RISING_SHARE:
            return -HOP_STRETCH * math.sin(math.pi * share / RISING_SHARE)
        landing = RISING_SHARE + FALLING_SHARE
        return math.sin(math.pi * max(0, share - landing) / (1 - landing))


class Placed(NamedTuple):
    """A walker as it is shown, in the rules' units."""

    walker: Walker
    x: float
    y: float
    squash: float


def ramps_of(walkers: Iterable[Walker]) -> dict[Walker, Girder]:
    return {walker: walker.ramp for walker in walkers if walker.ramp is not None}


def popped_up(ramps_before: dict[Walker, Girder], standing: Sequence[Girder]) -> dict[Walker, int]:
    """Those whose ramp is gone and who now stand above where it was, each with how far."""
    depths = {}
    for walker, ramp in ramps_before.items():
        if walker.in_play and walker.ramp is None and not walker.airborne and ramp not in standing:
            depth = ramp.y_at(walker.x) - walker.y
            if depth >= SHALLOWEST_POP:
                depths[walker] = depth
    return depths


def fanned_out(crowd: Sequence[Placed]) -> list[Placed]:
    """Of those who walk as one, the last keeps its place and the others look out from behind it."""
    counts: Counter[tuple[int, int, int, State]] = Counter()
    fanned = []
    for placed in reversed(crowd):
        walker = placed.walker
        place = walker.x, walker.y, walker.facing, walker.state
        steps = min(counts[place], MOST_STEPS_BEHIND)
        counts[place] += 1
        if steps:
            x = placed.x - steps * STEP_BEHIND * walker.facing
            fanned.append(placed._replace(x=x, y=placed.y - steps * STEP_UP))
        else:
            fanned.append(placed)
    return fanned[::-1]


def open_sockets(crowd: Iterable[Placed], sockets: frozenset[Cell]) -> dict[Cell, float]:
    """How far each is open, up to 1. Those that hold a walker's own ramp stay shut: it only climbs onto them."""
    opened: dict[Cell, float] = {}
    for walker, x, y, _squash in crowd:
        for row in tiles_between(int(y) - WALKER_HEIGHT, int(y)):
            for column in tiles_between(int(x) - HALF_WIDTH, int(x) + HALF_WIDTH):
                cell = column, row
                if cell in sockets and not (walker.ramp and cell in walker.ramp.ends):
                    share = min(1, _depth_in(cell, x, y) / OPENING_DEPTH)
                    opened[cell] = max(share, opened.get(cell, 0))
    return opened


def _depth_in(cell: Cell, x: float, y: float) -> float:
    """The shortest way out of the cell, for a walker whose foot is at x, y."""
    left = cell[0] * TILE
    top = cell[1] * TILE
    across = min(x + HALF_WIDTH - left, left + TILE - (x - HALF_WIDTH))
    down = min(y - top, top + TILE - (y - WALKER_HEIGHT))
    return min(across, down)
