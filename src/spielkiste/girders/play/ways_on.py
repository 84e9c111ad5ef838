"""Finds a way to win from where the player stands, or else from as little further back as it can."""

from collections.abc import Generator
from typing import NamedTuple

from spielkiste.girders.play.solver.rehearsal import Moves, tried
from spielkiste.girders.play.solver.solver import first_plan
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.moves import Build, Move, TimedMove, Wake
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.girders.rules.tuning import SECOND

STEPS_FROM_HERE, STEPS_FROM_EARLIER, STEPS_FROM_THE_START = 60_000, 15_000, 2_000_000  # for up to three walkers
EARLIER_TRIES = 3


class WayOn(NamedTuple):
    """From that tick, with so many of the player's moves, these further ones save every Mini."""

    tick: int
    moves_kept: int
    moves: list[TimedMove]


def way_on(line: Timeline, known: list[Moves]) -> Generator[None, None, WayOn | None]:
    """`known` are whole solutions, the likeliest first. The timeline is only read, and must stand still meanwhile."""
    past, budgets = line.past, [STEPS_FROM_HERE, *[STEPS_FROM_EARLIER] * EARLIER_TRIES]
    for tick, kept in _places_to_go_on_from(line):
        start = yield from _replayed(line.game.level, past[:kept], tick)
        if start.lost or start.over:
            continue
        for rest in (rest for solution in known for rest in _rests_of(solution, past[:kept], tick)):
            if trial := (yield from tried(start, rest)):
                return WayOn(tick, kept, trial.moves)
        if (tick, kept) == (0, 0):
            budgets = [STEPS_FROM_THE_START]
        if budgets and (plan := (yield from first_plan(start, budgets.pop(0) * 3 // max(3, len(start.walkers))))):
            yield from plan.work()
            return WayOn(tick, kept, plan.moves)
    return None


def _places_to_go_on_from(line: Timeline) -> list[tuple[int, int]]:
    """A tick and the moves made by then, the latest first: now, before a loss, before each move, and the start."""
    past = line.past
    ticks = [line.game.tick, *(max(0, tick - 3 * SECOND) for tick in sorted(line.losses)[:1] if tick <= line.game.tick)]
    places = {(tick, sum(timed.tick <= tick for timed in past)) for tick in ticks}
    before_moves = {(timed.tick, kept) for kept, timed in enumerate(past) if not is_part_of_wake_all(past, kept)}
    return sorted({*places, *before_moves, (0, 0)}, reverse=True)


def is_part_of_wake_all(moves: Moves, index: int) -> bool:
    """But not its first move."""
    pair = moves[index - 1 : index + 1]
    return len(pair) == 2 and pair[0].tick == pair[1].tick and all(isinstance(move, Wake) for _tick, move in pair)


def _replayed(level: Level, moves: Moves, until: int) -> Generator[None, None, Game]:
    line = Timeline(level, moves)
    while line.game.tick < until and not line.game.over:
        line.step()
        yield
    return line.game


def _rests_of(solution: Moves, made: Moves, now: int) -> list[Moves]:
    """Its moves that have not been made: at their own ticks, and as much later as the player has been."""
    rest, delays = list(solution), [0]
    for tick, move in made:
        if twin := next((timed for timed in rest if is_same_move(timed.move, move)), None):
            rest.remove(twin)
            if isinstance(move, Wake):
                delays.append(tick - twin.tick)
    overdue = max(0, now - rest[0].tick) if rest else 0
    shifts = dict.fromkeys([delays[-1], 0, overdue])
    return [[TimedMove(max(now, tick + shift), move) for tick, move in rest] for shift in shifts]


def is_same_move(one: Move, other: Move) -> bool:
    return one == other or (isinstance(one, Build) and Build(one.other, one.one) == other)
