"""Best-first search that builds each girder at the last instant and clears it as soon as nobody is on it.

So standing girders add nothing to a state, equal states merge, and the only choices are the girders that a walker is
about to meet, dropping a walker off its girder, and waking a Mini. What has not been tried in a like situation comes
first, which keeps the phases of fires and cannons from swamping the search.
"""

import heapq
import itertools
from collections import Counter
from collections.abc import Generator, Iterator
from typing import NamedTuple

from spielkiste.girders.play.solver.encounters import Encounters, carriers
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.girder import Girder
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.moves import Build, Clear, Move, TimedMove, Wake
from spielkiste.girders.rules.tiles import Tile
from spielkiste.girders.rules.tuning import CANNON_PERIOD, TILE
from spielkiste.girders.rules.walker import Kind, State, Walker

RUN_TICKS = 96  # after this long without a move, going on is a choice like any other
WAKE_TICKS = 24
WALKERS_AT_A_TIME = 16  # between two pauses
MOST_WAITING = 150_000  # choices in memory; beyond it the worse half is forgotten
MOST_WAITING_WALKERS = 1_500_000  # each choice may hold a copy of them all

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


class Standing(NamedTuple):
    """How far a game has come."""

    asleep: int
    gone: int
    to_pick_up: int  # falls with every pickup but a coin
    locked: int


Option = tuple[float, Move, object]  # its price, the move, and the situation in which it is made


class Search:
    def __init__(self, level: Level) -> None:
        self._encounters = Encounters(level)
        self._seen: set[int] = set()
        self._tried: Counter[tuple[object, ...]] = Counter()
        self._queue: list[tuple[float, int, int, Choice]] = []
        self._order = itertools.count()
        walkers = len(level.cells(Tile.MINI, Tile.FIRE))
        self._most_waiting = min(MOST_WAITING, MOST_WAITING_WALKERS // max(1, walkers))
        self.most_saved = self.choices_followed = 0
        game = Game(level)
        self._offer(game, _standing_of(game), None, 0, (), ())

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
            yield (yield from self._follow(choice))
            self.choices_followed += 1
            if len(self._queue) > self._most_waiting:
                yield from self._forget_the_worse_half()

    def _forget_the_worse_half(self) -> Iterator[None]:
        queue = self._queue
        better: list[tuple[float, int, int, Choice]] = []
        while len(better) < self._most_waiting // 2:
            better.append(heapq.heappop(queue))
            yield
        self._queue = better  # in order, and so a heap
        while queue:
            del queue[-WALKERS_AT_A_TIME:]  # freeing them all at once would take a moment
            yield

    def _follow(self, choice: Choice) -> Generator[None, None, list[TimedMove] | None]:
        game, plan = choice.game.copy(), choice.plan
        for move in choice.moves:
            plan = _play(game, plan, move)
        for elapsed in range(RUN_TICKS):
            # Right after a build or a drop, this instant's other choices have been offered already.
            offered = elapsed == 0 and choice.moves and not isinstance(choice.moves[0], Wake)
            if not offered and not (yield from self._branch(game, plan, choice.cost)):
                return None
            game.step()
            yield None
            if game.lost:
                return None
            self.most_saved = max(self.most_saved, game.saved)
            if game.over:
                return _unrolled(plan)
            if game.terrain.girders:
                plan = _clear_unused(game, plan)
        places = tuple((w.x // TILE, w.y // TILE, w.facing) for w in game.walkers if w.in_play and w.kind is Kind.MINI)
        self._offer(game, _standing_of(game), plan, choice.cost + WAIT, (), places)
        return None

    def _branch(self, game: Game, plan: Plan | None, cost: float) -> Generator[None, None, bool]:
        """Offers what could be done right now. False if this state has been here before."""
        walking = _walking_minis(game) if game.tick % WAKE_TICKS == 0 else None
        options: list[Option] = []
        for count, walker in enumerate(game.walkers, 1):
            if walker.in_play:
                options += self._options_for(walker, game, walking)
            if count % WALKERS_AT_A_TIME == 0:
                yield
        options += self._options_for_bullets(game)
        if not options and game.tick % WAKE_TICKS:
            return True
        key = _key(game)
        if key in self._seen:
            return False
        self._seen.add(key)
        snapshot = game.copy() if options else game
        standing = _standing_of(game)
        for count, (price, move, who) in enumerate(options, 1):
            self._offer(snapshot, standing, plan, cost + price, (move,), (move, who))
            if count % WALKERS_AT_A_TIME == 0:
                yield
        return True

    def _options_for(self, walker: Walker, game: Game, walking: object) -> Iterator[Option]:
        """`walking` tells where the other Minis are, on the ticks on which one may be woken."""
        extra = FOR_OTHERS if walker.kind is Kind.FIRE else 0
        for girder in self._encounters.of_walker(walker):
            if _can_build(game, girder):
                yield BUILD + extra, Build(*girder.ends), _whereabouts(walker)
        if walker.state is State.ASLEEP and walking is not None:
            yield WAKE, Wake(walker.home), walking
        elif game.terrain.girders and walker.state is State.WALKING and walker.x % (TILE // 2) == 0:
            for girder in carriers(walker, game.terrain):
                quieter_end = min(girder.ends, key=lambda end: len(game.girders_at(end)))
                yield DROP + extra, Clear(quieter_end), _whereabouts(walker)

    def _options_for_bullets(self, game: Game) -> Iterator[Option]:
        for bullet in game.bullets:
            for girder in self._encounters.of_bullet(bullet):
                if _can_build(game, girder):
                    yield BUILD + FOR_OTHERS, Build(*girder.ends), bullet

    def _offer(
        self, game: Game, standing: Standing, plan: Plan | None, cost: float,
        moves: tuple[Move, ...], about: tuple[object, ...],
    ) -> None:  # fmt: skip
        situation = (*about, standing)
        tried = self._tried[situation]
        priority = cost + REPEAT * tried - SAVED * game.saved + PICKED_UP * standing.to_pick_up
        heapq.heappush(self._queue, (priority, next(self._order), tried, Choice(game, plan, cost, moves, situation)))


def _standing_of(game: Game) -> Standing:
    asleep = sum(walker.state is State.ASLEEP for walker in game.walkers)
    gone = sum(not walker.in_play for walker in game.walkers)
    return Standing(asleep, gone, len(game.things) + game.coins, len(game.terrain.locked))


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
