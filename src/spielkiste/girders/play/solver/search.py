"""Best-first search that builds each girder at the last instant and clears it as soon as nobody is on it.

So standing girders add nothing to a state, equal states merge, and the only choices are the girders that a walker is
about to meet, dropping a walker off its girder, and waking a Mini. What has not been tried in a like situation comes
first, which keeps the phases of fires and cannons from swamping the search.
"""

import heapq
import itertools
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from spielkiste.girders.play.solver.encounters import Encounters, carriers
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.girder import Girder
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.moves import Build, Clear, Move, TimedMove, Wake
from spielkiste.girders.rules.tuning import CANNON_PERIOD, TILE
from spielkiste.girders.rules.walker import Kind, State, Walker

RUN_TICKS = 96  # after this long without a move, going on is a choice like any other
WAKE_TICKS = 24
MOST_WAITING = 150_000  # choices in memory; beyond it the worse half is forgotten

# What each choice adds to a plan's cost, and what progress takes off it.
BUILD, DROP, WAKE, WAIT, FOR_OTHERS, REPEAT = 1, 1.3, 0.3, 0.15, 1.5, 1.2
SAVED, PICKED_UP = 8, 2


class Plan(NamedTuple):
    """Moves as a chain from the last to the first, so that plans share how they begin."""

    move: TimedMove
    before: "Plan | None"


class Choice(NamedTuple):
    """Moves that wait in the queue to be tried on a game."""

    game: Game  # shared between choices, so it is copied before use
    plan: Plan | None
    cost: float
    moves: tuple[Move, ...]
    situation: tuple[object, ...]


class Search:
    def __init__(self, level: Level) -> None:
        self._encounters = Encounters(level)
        self._seen: set[int] = set()
        self._tried: Counter[tuple[object, ...]] = Counter()
        self._queue: list[tuple[float, int, int, Choice]] = []
        self._order = itertools.count()
        self.most_saved = 0
        self._offer(Game(level), None, 0, (), ())

    @property
    def states(self) -> int:
        return len(self._seen)

    def plans(self) -> Iterator[list[TimedMove] | None]:
        """Yields None after each small piece of work, and every winning plan as it is found."""
        while self._queue:
            priority, order, counted, choice = heapq.heappop(self._queue)
            tried = self._tried[choice.situation]
            if tried > counted:
                heapq.heappush(self._queue, (priority + REPEAT * (tried - counted), order, tried, choice))
                continue
            self._tried[choice.situation] += 1
            yield self._follow(choice)
            if len(self._queue) > MOST_WAITING:
                self._queue = heapq.nsmallest(MOST_WAITING // 2, self._queue)

    def _follow(self, choice: Choice) -> list[TimedMove] | None:
        game, plan = choice.game.copy(), choice.plan
        for move in choice.moves:
            plan = _play(game, plan, move)
        for elapsed in range(RUN_TICKS):
            # Right after a build or a drop, this instant's other choices have been offered already.
            offered = elapsed == 0 and choice.moves and not isinstance(choice.moves[0], Wake)
            if not offered and not self._branch(game, plan, choice.cost):
                return None
            game.step()
            if game.lost:
                return None
            self.most_saved = max(self.most_saved, game.saved)
            if game.over:
                return _unrolled(plan)
            if game.terrain.girders:
                plan = _clear_unused(game, plan)
        places = tuple((w.x // TILE, w.y // TILE, w.facing) for w in game.walkers if w.in_play and w.kind is Kind.MINI)
        self._offer(game, plan, choice.cost + WAIT, (), places)
        return None

    def _branch(self, game: Game, plan: Plan | None, cost: float) -> bool:
        """Offers what could be done right now. False if this state has been here before."""
        options = list(self._options(game))
        if not options and game.tick % WAKE_TICKS:
            return True
        key = _key(game)
        if key in self._seen:
            return False
        self._seen.add(key)
        snapshot = game.copy() if options else game
        for price, move, who in options:
            self._offer(snapshot, plan, cost + price, (move,), (move, who))
        return True

    def _options(self, game: Game) -> Iterator[tuple[float, Move, object]]:
        for walker in game.walkers:
            if not walker.in_play:
                continue
            extra = FOR_OTHERS if walker.kind is Kind.FIRE else 0
            for girder in self._encounters.of_walker(walker):
                if _can_build(game, girder):
                    yield BUILD + extra, Build(*girder.ends), _whereabouts(walker)
            if walker.state is State.ASLEEP and game.tick % WAKE_TICKS == 0:
                yield WAKE, Wake(walker.home), _walking_minis(game)
            elif game.terrain.girders and walker.state is State.WALKING and walker.x % (TILE // 2) == 0:
                for girder in carriers(walker, game.terrain):
                    quieter_end = min(girder.ends, key=lambda end: len(game.girders_at(end)))
                    yield DROP + extra, Clear(quieter_end), _whereabouts(walker)
        for bullet in game.bullets:
            for girder in self._encounters.of_bullet(bullet):
                if _can_build(game, girder):
                    yield BUILD + FOR_OTHERS, Build(*girder.ends), bullet

    def _offer(
        self, game: Game, plan: Plan | None, cost: float, moves: tuple[Move, ...], about: tuple[object, ...]
    ) -> None:
        asleep = sum(walker.state is State.ASLEEP for walker in game.walkers)
        gone = sum(not walker.in_play for walker in game.walkers)
        picked_up = len(game.things) + game.coins  # falls with every pickup but a coin
        situation = (*about, asleep, gone, picked_up, len(game.terrain.locked))
        tried = self._tried[situation]
        priority = cost + REPEAT * tried - SAVED * game.saved + PICKED_UP * picked_up
        heapq.heappush(self._queue, (priority, next(self._order), tried, Choice(game, plan, cost, moves, situation)))


def _whereabouts(walker: Walker) -> tuple[object, ...]:
    return walker.home, walker.x * 2 // TILE, walker.y * 2 // TILE, walker.facing


def _walking_minis(game: Game) -> tuple[object, ...]:
    """Roughly where they are."""
    minis = (walker for walker in game.walkers if walker.state is State.WALKING and walker.kind is Kind.MINI)
    return tuple((mini.x // (2 * TILE), mini.y // TILE) for mini in minis)


def _can_build(game: Game, girder: Girder) -> bool:
    return girder.cost <= game.resources and girder not in game.terrain.girders


def _play(game: Game, plan: Plan | None, move: Move) -> Plan:
    game.play(move)
    return Plan(TimedMove(game.tick, move), plan)


def _clear_unused(game: Game, plan: Plan | None) -> Plan | None:
    used = [girder for walker in game.walkers if walker.in_play for girder in carriers(walker, game.terrain)]
    for girder in game.terrain.girders:
        if girder not in used and girder in game.terrain.girders:
            free_ends = [end for end in girder.ends if not any(end in other.ends for other in used)]
            if free_ends:
                plan = _play(game, plan, Clear(free_ends[0]))
    return plan


def _key(game: Game) -> int:
    walkers = [
        (w.x, w.y, w.facing, w.fall_speed, w.state is State.ASLEEP, w.has_key, w.has_star) if w.in_play else 0
        for w in game.walkers
    ]
    phase = game.tick % (2 * CANNON_PERIOD) // 12 if game.level.cannons else 0
    ends = [girder.ends for girder in game.terrain.girders]
    return hash(
        (
            *walkers,
            *ends,
            phase,
            len(game.bullets),
            game.resources,
            len(game.things) + game.coins,
            len(game.terrain.locked),
        )
    )


def _unrolled(plan: Plan | None) -> list[TimedMove]:
    moves = []
    while plan is not None:
        moves.append(plan.move)
        plan = plan.before
    return moves[::-1]
