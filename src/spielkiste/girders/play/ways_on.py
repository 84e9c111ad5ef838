"""Finds a way to win from where the player stands, or else from as little further back as it can."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from spielkiste.girders.play.solver.rehearsal import Moves, tried
from spielkiste.girders.play.solver.solver import first_plan
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.moves import Build, Move, TimedMove, Wake
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.girders.rules.tuning import SECOND

# The solver's budgets, for up to three walkers.
STEPS_FROM_HERE = 60_000
STEPS_FROM_EARLIER = 15_000
STEPS_FROM_THE_START = 2_000_000
EARLIER_TRIES = 4
NEAR_ENOUGH = SECOND // 2  # to the last moment from which a way still wins
TIME_TO_LOOK = SECOND  # for the player, between going back and that moment


class Place(NamedTuple):
    """A moment of the player's game. Several moves may share a tick, so the tick alone would not say which."""

    tick: int
    moves_kept: int


START = Place(0, 0)


class WayOn(NamedTuple):
    """From that tick, with so many of the player's moves, these further ones save every Mini."""

    tick: int
    moves_kept: int
    moves: list[TimedMove]


def way_on(line: Timeline, known: list[Moves]) -> Generator[None, None, WayOn | None]:
    """`known` are whole solutions, the likeliest first. The timeline is only read, and must stand still meanwhile."""
    replay = Timeline(line.game.level, line.past)  # the search goes back and forth in this copy
    yield from _seek(replay, line.game.tick)
    budgets = [STEPS_FROM_HERE] + [STEPS_FROM_EARLIER] * EARLIER_TRIES
    too_late = line.game.tick  # the tick of the last place that led nowhere
    for place in _places_to_go_on_from(line):
        replay.return_to(place.tick, place.moves_kept)
        start = replay.game.copy()
        yield
        if not start.lost and not start.over:
            if place == START:
                budgets = [STEPS_FROM_THE_START]
            moves = yield from _rest_that_wins(start, known, replay.past)
            if moves is None and budgets:
                moves = yield from _solved(start, budgets.pop(0))
            if moves is not None:
                way = WayOn(place.tick, place.moves_kept, moves)
                return (yield from _put_off(way, replay, too_late))
        too_late = place.tick
    return None


def _places_to_go_on_from(line: Timeline) -> list[Place]:
    """The latest first: now, before a loss, right before and after each move, and the start."""
    past = line.past
    places = {START, Place(line.game.tick, len(past))}
    if line.losses and min(line.losses) <= line.game.tick:
        tick = max(0, min(line.losses) - 3 * SECOND)
        places.add(Place(tick, sum(timed.tick <= tick for timed in past)))
    for index, timed in enumerate(past):
        if not is_part_of_wake_all(past, index):
            places.add(Place(timed.tick, index))
        if not is_part_of_wake_all(past, index + 1):
            places.add(Place(timed.tick, index + 1))
    return sorted(places, reverse=True)


def _put_off(way: WayOn, replay: Timeline, too_late: int) -> Generator[None, None, WayOn]:
    """The same way, begun nearly as late as it still wins. The player made no move between its tick and `too_late`."""
    moves = way.moves
    # Until its first move is due, waiting is part of the way.
    if not moves or moves[0].tick >= too_late:
        return way._replace(tick=too_late)
    in_time = moves[0].tick
    while too_late - in_time > NEAR_ENOUGH:
        middle = (in_time + too_late) // 2
        yield from _seek(replay, middle)
        later = yield from _rest_that_wins(replay.game.copy(), [moves], made=[])
        if later is None:
            too_late = middle
        else:
            in_time = middle
            moves = later
    return WayOn(max(way.tick, in_time - TIME_TO_LOOK), way.moves_kept, moves)


def _rest_that_wins(start: Game, solutions: list[Moves], made: Moves) -> Generator[None, None, Moves | None]:
    for solution in solutions:
        for rest in _rests_of(solution, made, start.tick):
            if trial := (yield from tried(start, rest)):
                return trial.moves
    return None


def _solved(start: Game, steps: int) -> Generator[None, None, Moves | None]:
    plan = yield from first_plan(start, steps * 3 // max(3, len(start.walkers)))
    if plan is None:
        return None
    yield from plan.work()
    return plan.moves


def is_part_of_wake_all(moves: Moves, index: int) -> bool:
    """But not its first move."""
    pair = moves[index - 1 : index + 1]
    return len(pair) == 2 and pair[0].tick == pair[1].tick and all(isinstance(move, Wake) for _tick, move in pair)


def _seek(replay: Timeline, tick: int) -> Iterator[None]:
    """Going back is quick, but going forward needs pauses."""
    replay.seek(min(tick, replay.game.tick))
    while replay.game.tick < tick and not replay.game.over:
        replay.step()
        yield


def _rests_of(solution: Moves, made: Moves, now: int) -> list[Moves]:
    """Its moves that have not been made: at their own ticks, and as much later as the player has been."""
    rest, delays = list(solution), [0]
    for tick, move in made:
        if twin := next((timed for timed in rest if is_same_move(timed.move, move)), None):
            rest.remove(twin)
            if isinstance(move, Wake):
                delays.append(tick - twin.tick)
    overdue = max(0, now - rest[0].tick) if rest else 0
    rests = []
    for shift in (delays[-1], 0, overdue):
        shifted = [TimedMove(max(now, tick + shift), move) for tick, move in rest]
        if shifted not in rests:  # overdue moves all land on now, and each try may take long
            rests.append(shifted)
    return rests


def is_same_move(one: Move, other: Move) -> bool:
    return one == other or (isinstance(one, Build) and Build(one.other, one.one) == other)
