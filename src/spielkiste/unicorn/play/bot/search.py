"""Best-first search over held buttons."""

import heapq
import itertools
import time
from collections import Counter
from collections.abc import Callable, Generator, Hashable, Sequence
from functools import partial
from math import inf
from typing import NamedTuple

from spielkiste.locale import _
from spielkiste.unicorn.play.bot import judging
from spielkiste.unicorn.play.bot.compass import Compass
from spielkiste.unicorn.play.bot.moves import Moves, Step
from spielkiste.unicorn.rules.buttons import NONE, Buttons
from spielkiste.unicorn.rules.game import Game, Outcome
from spielkiste.unicorn.rules.level import Level, Thing
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.rules.terrain import Cell, Point
from spielkiste.work import Work

PATIENCE_STEPS = 20_000  # without coming any nearer
REPORT_STEPS = 100
COST_OF_A_VISIT = 0.5  # a place grows dearer with every try, which drives the search out of dead ends


class _Candidate(NamedTuple):
    """A step that waits in the queue."""

    cost: float
    order: int  # of two that cost the same, the older comes first
    visits: int  # to its place, as far as they are in the cost
    step: Step


class NoRouteError(Exception):
    """Its text says how far the bot came."""


class Bot:
    """`report` is told now and then which place is the nearest so far. It gives up at the `deadline`.

    With a `cost_of_a_press`, in tiles, it prefers a route that is easy to follow.
    """

    def __init__(
        self,
        without: Buttons = NONE,
        report: Callable[[Point], object] = lambda place: None,
        deadline: float = inf,
        patience: int = PATIENCE_STEPS,
        assists: Buttons = NONE,
        cost_of_a_press: float = 0,
    ) -> None:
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
        step = self.search(step, Compass.toward(level, level.cells(Thing.GOAL)), has_finished)
        changes = []
        while step.before:
            changes.append((step.before.game.tick, [player.held for player in step.game.players]))
            step = step.before
        recording = Recording(level)
        for tick, held in reversed(changes):
            recording.add(tick, *held)
        return recording

    def search(self, first: Step, compass: Compass, arrived: Callable[[Game], bool]) -> Step:
        """Raises NoRouteError."""
        return Work(self.searching(first, compass, arrived)).result()

    def searching(
        self, first: Step, compass: Compass, arrived: Callable[[Game], bool], most_ticks: float = inf
    ) -> Generator[None, None, Step]:
        """As `search`, with a pause after each step that it tries. It follows no route beyond `most_ticks`."""
        moves = Moves(self._without, self._assists)
        order = itertools.count()
        queue = [_Candidate(0.0, next(order), 0, first)]
        seen: set[Hashable] = set()
        visits: Counter[Hashable] = Counter()
        steps_left = self._patience
        least_way_left = inf
        nearest = first.game.leader.unicorn.foot
        while queue and steps_left and time.monotonic() < self._deadline:
            candidate = heapq.heappop(queue)
            place = judging.place_of(candidate.step.game)
            new_visits = visits[place] - candidate.visits
            if new_visits > 1:
                cost = candidate.cost + COST_OF_A_VISIT * new_visits
                heapq.heappush(queue, _Candidate(cost, next(order), visits[place], candidate.step))
                continue
            visits[place] += 1
            has_just_come_nearer = steps_left == self._patience
            steps_left -= 1
            if has_just_come_nearer or steps_left % REPORT_STEPS == 0:
                self._report(nearest)
            for after in moves.after(candidate.step):
                yield
                game = after.game
                if arrived(game):
                    return after
                key = judging.key_of(game)
                if game.outcome is not Outcome.PLAYING or key in seen or game.tick > first.game.tick + most_ticks:
                    continue
                seen.add(key)
                way_left = judging.way_left(game, compass)
                if way_left < least_way_left - 1:
                    least_way_left = way_left
                    nearest = game.leader.unicorn.foot
                    steps_left = self._patience
                cost = way_left + judging.toll(game) + self._cost_of_a_press * after.presses
                heapq.heappush(queue, _Candidate(cost, next(order), 0, after))
        x, y = nearest
        raise NoRouteError(_("no route was found; the bot came as far as {x},{y}").format(x=round(x), y=round(y)))


def has_finished(game: Game) -> bool:
    """At the goal. A secret exit is left for people to find."""
    return game.outcome is Outcome.FINISHED and not game.left_by_secret_exit


def _is_at(cell: Cell, game: Game) -> bool:
    """Whether some part of the unicorn is about there."""
    x, y = game.leader.unicorn.foot
    column, row = cell
    return abs(x - column - 0.5) < 1.2 and -0.1 < y - row < 2.3
