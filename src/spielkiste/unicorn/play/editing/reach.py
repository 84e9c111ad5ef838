"""How far a jump, a bounce and a lob go, found by playing them. All places are the level's own."""

from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from spielkiste.unicorn.rules import space, tuning
from spielkiste.unicorn.rules.buttons import NONE, Button, Buttons
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Level, Thing, distance
from spielkiste.unicorn.rules.terrain import Cell, Point
from spielkiste.unicorn.rules.toys.kinds import kind_of
from spielkiste.unicorn.rules.unicorn import Mode

RUN_UP = 3  # tiles; if the floor ends so near, the jump is made from its edge
DEEPEST = 6  # tiles below its beginning, where an arc is cut off
LONGEST_TICKS = 3 * tuning.SECOND
AT_A_PAD = 1.5  # tiles
_TOWARD = {-1: frozenset({Button.LEFT}), 1: frozenset({Button.RIGHT}), 0: NONE}


class Feat(Enum):
    JUMP = auto()
    BOUNCE = auto()
    TAPPED_LOB = auto()
    FULL_LOB = auto()


class Arc(NamedTuple):
    feat: Feat
    side: int  # −1 for the left, 1 for the right and 0 for straight up
    path: list[Point]  # of the foot or the gum, tick by tick
    has_landed: bool = False  # only a unicorn does
    run_up: Point | None = None  # where it set out, for a jump

    @property
    def top(self) -> Point:
        return min(self.path, key=lambda point: point[1])


def arcs_at(level: Level, spot: Point, here: Cell) -> list[Arc]:
    """The bounces of a jump pad at that spot, or else the jumps and lobs from `here`."""
    stage = _at_rest(level)
    if on_a_pad := _place_on_a_pad(stage, spot):
        return [_bounce(stage, on_a_pad, side) for side in (-1, 1, 0)]
    return _jumps_and_lobs(stage, here)


@lru_cache(maxsize=1)
def _at_rest(level: Level) -> Level:
    """Ground, jump pads, wind and targets count. What moves about, or would end the game, is left out."""
    pads: dict[Cell, tuple[Thing, ...]] = dict.fromkeys(level.cells(Thing.JUMP_PAD), (Thing.JUMP_PAD,))
    toys = tuple(toy for toy in level.toys if kind_of(toy).drift or kind_of(toy).opens_gate_by_gum)
    return replace(level, things=pads, patrols=(), yards=(), platforms=(), toys=toys)


def _place_on_a_pad(level: Level, spot: Point) -> Cell | None:
    """One that is set into the floor is stood on from the row above."""
    ways = {(column, row): distance(spot, (column + 0.5, row + 0.5)) for column, row in level.things}
    for column, row in sorted((pad for pad in ways if ways[pad] < AT_A_PAD), key=lambda pad: ways[pad]):
        for cell in (column, row), (column, row - 1):
            if space.standing_room(level.terrain, cell):
                return cell
    return None


@lru_cache(maxsize=1)
def _jumps_and_lobs(level: Level, here: Cell) -> list[Arc]:
    arcs = [_jump(level, here, side) for side in (-1, 1, 0)]
    for side in (-1, 1):
        arcs.append(Arc(Feat.TAPPED_LOB, side, _lob(level, here, side, 1)))
        arcs.append(Arc(Feat.FULL_LOB, side, _lob(level, here, side, tuning.CHARGE_TICKS)))
    return [arc for arc in arcs if arc.path]


def _running(level: Level, cell: Cell, side: int) -> Game:
    game = Game(level, cell)
    game.leader.unicorn.vx = side * tuning.RUN_SPEED
    return game


def _jump(level: Level, here: Cell, side: int) -> Arc:
    game = _running(level, here, side)
    take_off = _at_the_edge(game, _TOWARD[side]) if side else None
    arc = _flight((take_off or game).copy(), Feat.JUMP, side, _TOWARD[side] | {Button.JUMP})
    return arc._replace(run_up=game.leader.unicorn.foot)


def _bounce(level: Level, cell: Cell, side: int) -> Arc:
    """The unicorn is put on the pad, which throws it in the first tick."""
    game = _running(level, cell, side)
    game.step(_TOWARD[side])
    return _flight(game, Feat.BOUNCE, side, _TOWARD[side])


def _lob(level: Level, here: Cell, side: int, charge: int) -> list[Point]:
    game = Game(level, here)
    game.leader.unicorn.facing = side
    for _tick in range(charge):
        game.step(frozenset({Button.PINK}))
    game.step(NONE)
    path: list[Point] = []
    while game.world.flying_gum and len(path) < LONGEST_TICKS:
        ball = game.world.flying_gum[0]
        if ball.y > here[1] + DEEPEST:
            break
        path.append((ball.x, ball.y))
        game.step(NONE)
    return path


def _at_the_edge(game: Game, held: Buttons) -> Game | None:
    """In the last tick in which the unicorn has the floor under it. None unless that ends within a run-up."""
    for _tick in range(round(RUN_UP / tuning.RUN_SPEED * tuning.SECOND)):
        later = game.copy()
        later.step(held)
        unicorn = later.leader.unicorn
        if unicorn.mode is not Mode.GROUND:
            return game if unicorn.coyote else None  # otherwise a pad has thrown it
        game = later
    return None


def _flight(game: Game, feat: Feat, side: int, held: Buttons) -> Arc:
    """Straight up, it ends at the top."""
    unicorn = game.leader.unicorn
    path = [unicorn.foot]
    lowest = min(unicorn.y + DEEPEST, game.level.height)
    for _tick in range(LONGEST_TICKS):
        game.step(held)
        path.append(unicorn.foot)
        if unicorn.mode is not Mode.AIR or unicorn.y > lowest or (not side and unicorn.vy >= 0):
            break
    return Arc(feat, side, path, has_landed=unicorn.mode is Mode.GROUND)
