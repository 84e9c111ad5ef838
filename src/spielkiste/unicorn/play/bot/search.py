"""Best-first search over held buttons."""

import heapq
import itertools
import time
from collections import Counter
from collections.abc import Callable, Generator, Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import inf
from typing import NamedTuple

from spielkiste.locale import _
from spielkiste.unicorn.play.bot import fate, judging, seats
from spielkiste.unicorn.play.bot.compass import Compass
from spielkiste.unicorn.play.bot.moves import Moves, Step
from spielkiste.unicorn.rules.buttons import NONE, Button, Buttons
from spielkiste.unicorn.rules.game import Game, Outcome
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.rules.terrain import Cell, Point
from spielkiste.work import Work

PATIENCE_STEPS = 20_000  # without coming any nearer
REPORT_STEPS = 100
GOOD_STEP = 0.55  # after one that gains so many tiles, the others are put off
MOST_FALLS = 4  # that cannot be helped, one after the other
COST_OF_A_VISIT = 0.5  # a place grows dearer with every try, which drives the search out of dead ends


class _Candidate(NamedTuple):
    """A step that waits in the queue."""

    cost: float
    order: int  # of two that cost the same, the older comes first
    visits: int  # to its place, as far as they are in the cost
    step: Step
    untried: Iterator[Step] | None = None  # the steps after it that are left, once some have been tried


class Search:
    """All that has been tried, and all that is left to try. A bot can take it up where it, or another, has left off."""

    def __init__(self, first: Step, moves: Moves, last_tick: float) -> None:
        self.moves = moves
        self.last_tick = last_tick  # it follows no route beyond this
        self.order = itertools.count()
        self.queue = [_Candidate(0.0, next(self.order), 0, first)]
        self.seen: set[Hashable] = set()
        self.visits: Counter[Hashable] = Counter()
        self.nearest = first
        self.least_way_left = inf


class NoRouteError(Exception):
    """Its text says how far the bot came."""


class OutOfLivesError(NoRouteError):
    """The run is over, or its last life cannot be saved."""


class Bot:
    """`report` is told now and then which place is the nearest so far. It gives up at the `deadline`.

    With a `cost_of_a_press`, in tiles, it prefers a route that is easy to follow.
    It goes on from no state that it `shuns`.
    Each seat keeps the assists that it holds, unless `assists` are given. Of two unicorns it steers the leader.
    """

    def __init__(
        self,
        without: Buttons = NONE,
        report: Callable[[Point], object] = lambda place: None,
        deadline: float = inf,
        patience: int = PATIENCE_STEPS,
        assists: Buttons | None = None,
        cost_of_a_press: float = 0,
        shuns: Callable[[Game], bool] = lambda game: False,
    ) -> None:
        self._shuns = shuns
        self._assists = assists
        self._cost_of_a_press = cost_of_a_press
        self._without = without
        self._report = report
        self._deadline = deadline
        self._patience = patience

    def route(self, level: Level, via: Sequence[Cell] = ()) -> Recording:
        """A run to the goal without a death, through the cells of `via`. Raises NoRouteError."""
        step = Step(Game(level), None)
        for waypoint in via:
            step = self.search(step, Compass.toward(level, [waypoint]), partial(_is_at, waypoint))
        step = self.search(step, Compass.toward(level, level.goals), has_finished)
        return recorded(step, Recording(level))

    def route_after(self, recording: Recording, until: int | None = None) -> Recording:
        """The whole run: the recording up to its last line or to `until`, and from there to the goal.

        It dies only where that can no longer be helped. Raises NoRouteError.
        """
        end = _end_of(recording) if until is None else until
        game = recording.replay(end)
        given = replace(recording, changes=[change for change in recording.changes if change.tick < end])
        if game.outcome is Outcome.FINISHED or (until is None and _finishes_by_itself(game, recording)):
            return given
        compass = Compass.toward(game.level, game.level.goals)
        step = Step(game, None)
        for _fall in range(MOST_FALLS):
            _refuse_without_a_life(step.game)
            try:
                return recorded(self.search(step, compass, has_finished), given)
            except NoRouteError:
                fallen = self._after_certain_fall(step, compass)
                if fallen is None:
                    raise
                step = fallen
        raise _stuck_at(step.game.leader.unicorn.foot)

    def _after_certain_fall(self, step: Step, compass: Compass) -> Step | None:
        """None if the leader can get to safety."""
        if fate.is_safe(step.game):
            return None
        with suppress(NoRouteError):
            self.search(step, compass, fate.is_safe)
            return None
        return fate.after_the_fall(step) if time.monotonic() < self._deadline else None

    def search(self, first: Step, compass: Compass, arrived: Callable[[Game], bool]) -> Step:
        """Raises NoRouteError."""
        return Work(self.searching(first, compass, arrived)).result()

    def searching(
        self, first: Step, compass: Compass, arrived: Callable[[Game], bool], most_ticks: float = inf
    ) -> Generator[None, None, Step]:
        """As `search`, with a pause after each step that it tries. It follows no route beyond `most_ticks`."""
        search = self.begin(first, most_ticks)
        last = yield from self.searching_on(search, compass, arrived)
        if last is None:
            raise _stuck_at(search.nearest.game.leader.unicorn.foot)
        return last

    def begin(self, first: Step, most_ticks: float = inf) -> Search:
        return Search(first, Moves(self._without, self._assists), first.game.tick + most_ticks)

    def searching_on(
        self, search: Search, compass: Compass, arrived: Callable[[Game], bool]
    ) -> Generator[None, None, Step | None]:
        """None once its patience or its time has run out, or nothing is left to try."""
        queue, visits, order = search.queue, search.visits, search.order
        steps_left = self._patience
        while queue and steps_left and time.monotonic() < self._deadline:
            candidate = heapq.heappop(queue)
            place = judging.place_of(candidate.step.game)
            new_visits = visits[place] - candidate.visits
            if new_visits > 1:
                cost = candidate.cost + COST_OF_A_VISIT * new_visits
                heapq.heappush(queue, candidate._replace(cost=cost, order=next(order), visits=visits[place]))
                continue
            visits[place] += 1
            has_just_come_nearer = steps_left == self._patience
            steps_left -= 1
            if has_just_come_nearer or steps_left % REPORT_STEPS == 0:
                self._report(search.nearest.game.leader.unicorn.foot)
            untried = candidate.untried or search.moves.after(candidate.step)
            for after in untried:
                yield
                game = after.game
                if arrived(game):
                    return after
                if game.outcome is not Outcome.PLAYING or game.tick > search.last_tick or self._shuns(game):
                    continue
                key = judging.key_of(game)
                if key in search.seen:
                    continue
                search.seen.add(key)
                way_left = judging.way_left(game, compass)
                if way_left < search.least_way_left - 1:
                    search.least_way_left = way_left
                    search.nearest = after
                    steps_left = self._patience
                cost = way_left + judging.toll(game) + self._cost_of_a_press * after.presses
                heapq.heappush(queue, _Candidate(cost, next(order), 0, after))
                if cost < candidate.cost - COST_OF_A_VISIT * candidate.visits - GOOD_STEP:
                    heapq.heappush(queue, candidate._replace(order=next(order), untried=untried))
                    break
        return None


def _stuck_at(place: Point) -> NoRouteError:
    x, y = place
    return NoRouteError(_("no route was found; the bot came as far as {x},{y}").format(x=round(x), y=round(y)))


def recorded(last: Step, start: Recording) -> Recording:
    """A copy of `start`, which goes on with the steps up to that one."""
    recording = replace(start, changes=list(start.changes))
    for before, after in itertools.pairwise(last.games_on_the_way()):
        recording.add(before.tick, *(player.held for player in after.players))
    return recording


def _end_of(recording: Recording) -> int:
    """The last line is played for one tick, so that it stays in the run."""
    return recording.changes[-1].tick + 1 if recording.changes else 0


def _finishes_by_itself(game: Game, recording: Recording) -> bool:
    """With the buttons of the last line, and without another death."""
    later = game.copy()
    while later.outcome is Outcome.PLAYING and later.deaths == game.deaths and later.tick < recording.last_tick:
        recording.step(later)
    return later.outcome is Outcome.FINISHED


def _refuse_without_a_life(game: Game) -> None:
    gets_new_lives = game.outcome is Outcome.PLAYING and Button.CONTINUE in seats.at_rest(game)[0]
    if not game.lives and not gets_new_lives:
        raise OutOfLivesError(_("the run cannot go on, since no life is left"))


def has_finished(game: Game) -> bool:
    """At the goal. A secret exit is left for people to find."""
    return game.outcome is Outcome.FINISHED and not game.left_by_secret_exit


def _is_at(cell: Cell, game: Game) -> bool:
    """Whether some part of the unicorn is about there."""
    x, y = game.leader.unicorn.foot
    column, row = cell
    return abs(x - column - 0.5) < 1.2 and -0.1 < y - row < 2.3
