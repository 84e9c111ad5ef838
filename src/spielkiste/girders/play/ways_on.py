"""Finds a way to win from where the player stands, or else from as little further back as it can."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from spielkiste.girders.play.solver.rehearsal import Moves, tried
from spielkiste.girders.play.solver.search import Search
from spielkiste.girders.play.solver.solver import first_plan
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.moves import Build, Move, TimedMove, Wake
from spielkiste.girders.rules.timeline import SNAPSHOT_TICKS, Timeline
from spielkiste.girders.rules.tuning import SECOND

# The solver's budgets.
STEPS_FROM_HERE = 60_000
STEPS_FROM_EARLIER = 15_000
STEPS_FROM_THE_START = 2_000_000
WALKERS_IN_BUDGET = 3  # with more, each step takes longer, so there are fewer
EARLIER_TRIES = 4

TICKS_BEFORE_LOSS = 3 * SECOND  # how long before the first loss a way on is looked for
NEAR_ENOUGH = SECOND // 2  # how exactly the last moment is found from which a way still wins
TIME_TO_LOOK = SECOND  # the player is put back so long before that moment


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
        yield from _return_to(replay, place)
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


def plain_way_on(line: Timeline, solution: Moves) -> Generator[None, None, WayOn | None]:
    """As `way_on`, with no moves but the solution's. It may go back further, but never builds to clear again."""
    only_waking = [timed for timed in solution if isinstance(timed.move, Wake)]  # the player may have built another way
    replay = Timeline(line.game.level, line.past)
    yield from _seek(replay, line.game.tick)
    for place in _places_to_go_on_from(line):
        yield from _return_to(replay, place)
        start = replay.game.copy()
        if not start.lost and not start.over:
            moves = yield from _rest_that_wins(start, [only_waking, solution], replay.past)
            if moves is not None:
                return WayOn(place.tick, place.moves_kept, moves)
    return None


def _places_to_go_on_from(line: Timeline) -> list[Place]:
    """The latest first: now, before a loss, right before and after each move, and the start."""
    past = line.past
    places = {START, Place(line.game.tick, len(past))}
    if line.losses and min(line.losses) <= line.game.tick:
        tick = max(0, min(line.losses) - TICKS_BEFORE_LOSS)
        made_by_then = [timed for timed in past if timed.tick <= tick]
        places.add(Place(tick, len(made_by_then)))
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
    search = Search(start)
    yield
    plan = yield from first_plan(search, steps * WALKERS_IN_BUDGET // max(WALKERS_IN_BUDGET, len(start.walkers)))
    if plan is None:
        return None
    yield from plan.work()
    return plan.moves


def is_part_of_wake_all(moves: Moves, index: int) -> bool:
    """True for a wake that follows another in the same tick. The first wake of such a series does not count."""
    if not 0 < index < len(moves):
        return False
    before = moves[index - 1]
    this = moves[index]
    return before.tick == this.tick and isinstance(before.move, Wake) and isinstance(this.move, Wake)


def _return_to(replay: Timeline, place: Place) -> Iterator[None]:
    """What `Timeline.return_to` does, with pauses."""
    kept = replay.moves[: place.moves_kept]
    replay.return_to(_snapshot_before(place.tick), place.moves_kept)
    replay.moves = kept
    yield from _seek(replay, place.tick)


def _snapshot_before(tick: int) -> int:
    return tick - tick % SNAPSHOT_TICKS


def _seek(replay: Timeline, tick: int) -> Iterator[None]:
    """Going back to a snapshot is quick, but going forward needs pauses."""
    if tick < replay.game.tick:
        replay.seek(_snapshot_before(tick))
    while replay.game.tick < tick and not replay.game.over:
        replay.step()
        yield


def _rests_of(solution: Moves, made: Moves, now: int) -> list[Moves]:
    """The moves of a solution that the player has not made, in up to three timings.

    They are shifted as the player's last wake was, or not at all, or so that the first of them is due now.
    """
    rest = list(solution)
    delay_of_last_wake = 0
    for tick, move in made:
        if twin := find_move(move, rest):
            rest.remove(twin)
            if isinstance(move, Wake):
                delay_of_last_wake = tick - twin.tick
    overdue = max(0, now - rest[0].tick) if rest else 0
    rests = []
    for shift in (delay_of_last_wake, 0, overdue):
        shifted = [TimedMove(max(now, tick + shift), move) for tick, move in rest]
        if shifted not in rests:  # overdue moves all land on now, and each try may take long
            rests.append(shifted)
    return rests


def find_move(move: Move, moves: Moves) -> TimedMove | None:
    """The first of these moves that does the same. A girder may be built from either end."""
    same = [move]
    if isinstance(move, Build):
        same.append(Build(move.other, move.one))
    return next((timed for timed in moves if timed.move in same), None)
