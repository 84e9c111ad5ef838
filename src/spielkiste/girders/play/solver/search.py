"""Best-first search that builds each girder at the last instant and clears it as soon as nobody is on it.

So standing girders add nothing to a state, equal states merge, and the only choices are the girders that a walker is
about to meet, dropping a walker off its girder, and waking a Mini. `options` lists them, and `frontier` says which is
tried next.
"""

from collections.abc import Generator, Hashable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from spielkiste.girders.play.solver.attempts import Attempts, Plan, things_left, unrolled
from spielkiste.girders.play.solver.encounters import Encounters, carriers, slides_under
from spielkiste.girders.play.solver.frontier import Frontier, Situation
from spielkiste.girders.play.solver.limits import NO_LIMITS, Limits
from spielkiste.girders.play.solver.options import WAKE_TICKS, Option, Options, walking_minis
from spielkiste.girders.play.solver.promise import Ways, measured_ways, promise_of
from spielkiste.girders.rules.events import Event
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.moves import Build, Clear, Move, TimedMove
from spielkiste.girders.rules.tuning import CANNON_PERIOD, TILE
from spielkiste.girders.rules.walker import Kind, State

RUN_TICKS = 96  # after this long without a move, going on is a choice like any other
FAIR_TURN = 4
HASTY_FAIR_TURN = 32
WALKERS_AT_A_TIME = 16  # between two pauses
OFFERED_AT_A_TIME = 400  # options times walkers, between two breaths
MANY_SOCKETS = 24  # with more, even one walker in a new place takes long
MOST_WAITING = 150_000  # choices in memory; beyond it the worse half is forgotten
MOST_WAITING_WALKERS = 1_500_000  # each choice may hold a copy of them all

WAIT = 0.06  # what letting the game run on adds to a plan's cost

CANNON_CYCLE = 2 * CANNON_PERIOD  # a shot to each side
# Moments of that cycle count as one if they fall into the same stretch of so many ticks.
CANNON_TICKS_FOR_SCENES = 100
CANNON_TICKS_FOR_STATES = WAKE_TICKS  # with more, a game in which all sleep would seem to stand still


class Pause(Enum):
    """Budgets are counted in steps, so one more step anywhere would change the puzzles. A breath changes nothing."""

    STEP = auto()
    BREATH = auto()


class Choice(NamedTuple):
    """Moves that wait to be tried on a game. With none, the game just runs on."""

    game: Game  # shared between choices, so it is copied before use
    plan: Plan | None
    cost: float
    moves: tuple[Move, ...]


class Search:
    """Searches on from a game as it stands. Searches among the same walls and sockets may share their `encounters`."""

    def __init__(self, start: Game, limits: Limits = NO_LIMITS, encounters: Encounters | None = None) -> None:
        self._encounters = encounters or Encounters(start.level)
        self._options = Options(self._encounters, limits)
        self._most_girders = limits.most_girders
        self._ways = Ways({}, {})  # until they are measured
        self.start = start
        self._is_hasty = limits.is_hasty
        self._seen: set[Hashable] = set()
        self._frontier: Frontier[Choice] = Frontier(HASTY_FAIR_TURN if limits.is_hasty else FAIR_TURN)
        self._most_waiting = min(MOST_WAITING, MOST_WAITING_WALKERS // max(1, len(start.walkers)))
        self._has_many_sockets = len(start.level.sockets) > MANY_SOCKETS
        self.steps = 0
        self.choices_followed = 0
        self.attempts = Attempts(start)
        let_it_run: Option = (0, (), None)
        for _breath in self._offer(start.copy(), plan=None, cost=0, options=[let_it_run]):
            pass

    @property
    def states(self) -> int:
        return len(self._seen)

    def plans(self) -> Iterator[list[TimedMove] | None]:
        """Yields None after each small piece of work, and every winning plan as it is found."""
        self._ways = yield from measured_ways(self.start.level)
        for found in self._follow_all():
            if found is not Pause.BREATH:
                self.steps += 1
            yield found if isinstance(found, list) else None

    def _follow_all(self) -> Iterator[list[TimedMove] | Pause]:
        while self._frontier.size:
            choice = self._frontier.take()
            game = choice.game.copy()
            plan = yield from self._follow(choice, game)
            self.attempts.note(game, plan)
            self.choices_followed += 1
            yield unrolled(plan) if game.all_saved else Pause.STEP
            if self._frontier.size > self._most_waiting:
                for _pause in self._frontier.forget_the_worse_half():
                    yield Pause.STEP

    def _follow(self, choice: Choice, game: Game) -> Generator[Pause, None, Plan | None]:
        """Makes the choice's moves and runs the game for a while, offering each further choice on the way."""
        plan = choice.plan
        for move in choice.moves:
            plan = _play(game, plan, move)
        # Right after a build or a drop, this instant's other choices have been offered already.
        is_offered = any(isinstance(move, Build | Clear) for move in choice.moves)
        is_crowd = len(game.walkers) > WALKERS_AT_A_TIME
        events: list[Event] = []
        for _tick in range(RUN_TICKS):
            if is_crowd or (self._has_many_sockets and not is_offered):
                yield from self._study(game)
            if not is_offered:
                options = self._options.at(game, events)
                may_branch = bool(options) or game.tick % WAKE_TICKS == 0
                if may_branch and not self._note_state(game, plan):
                    return plan
                if options:
                    yield from self._offer(game.copy(), plan, choice.cost, options)
            is_offered = False
            events = game.step()
            yield Pause.STEP
            if game.lost or game.outcome:
                return plan
            if game.terrain.girders:
                plan = _clear_unused(game, plan)
        minis = [walker for walker in game.walkers if walker.in_play and walker.kind is Kind.MINI]
        places = tuple((mini.x // TILE, mini.y // TILE, mini.facing) for mini in minis)
        yield from self._offer(game, plan, choice.cost, [(WAIT, (), places)])
        return plan

    def _study(self, game: Game) -> Iterator[Pause]:
        """Fills the cache of encounters with pauses in between, so that listing the options is quick."""
        is_crowd = len(game.walkers) > WALKERS_AT_A_TIME
        for count, walker in enumerate(game.walkers, 1):
            if walker.in_play and not self._encounters.knows(walker):
                for _pause in self._encounters.study(walker):
                    yield Pause.BREATH
            if is_crowd and count % WALKERS_AT_A_TIME == 0:
                yield Pause.STEP

    def _note_state(self, game: Game, plan: Plan | None) -> bool:
        """False if this state has been here before."""
        # Without a limit, it makes no difference how many girders have been built.
        girders_built = len(plan.girders) if plan and self._most_girders is not None else 0
        state = _state_of(game, girders_built)
        # Hashes save a long search much memory. But they are shorter in a browser, where a puzzle must be the same.
        key = state if self._is_hasty else hash(state)
        if key in self._seen:
            return False
        self._seen.add(key)
        return True

    def _offer(self, game: Game, plan: Plan | None, cost: float, options: list[Option]) -> Iterator[Pause]:
        promise = promise_of(game, self._ways)
        phase = _phase_of(game)
        scene = _scene_of(game)
        built = plan.girders if plan else frozenset()
        is_at_the_limit = len(built) == self._most_girders
        at_a_time = max(1, OFFERED_AT_A_TIME // max(1, len(game.walkers)))
        for count, (price, moves, place) in enumerate(options, 1):
            if count % at_a_time == 0:
                yield Pause.BREATH
            if is_at_the_limit and any(isinstance(move, Build) and move not in built for move in moves):
                continue
            choice = Choice(game, plan, cost + price, moves)
            self._frontier.add(choice, choice.cost - promise, Situation(moves, place, phase, scene))


def _phase_of(game: Game) -> Hashable:
    states = tuple([walker.state for walker in game.walkers])
    return states, things_left(game), len(game.terrain.locked)


def _scene_of(game: Game) -> Hashable:
    places = [(mini.x // (3 * TILE), mini.y // TILE, mini.facing) for mini in walking_minis(game)]
    return _cannon_time(game, CANNON_TICKS_FOR_SCENES), *places


def _cannon_time(game: Game, ticks_at_a_time: int) -> int:
    """Roughly how far the cannons are through their cycle."""
    if not game.level.cannons:
        return 0
    return (game.tick % CANNON_CYCLE) // ticks_at_a_time


def _play(game: Game, plan: Plan | None, move: Move) -> Plan:
    game.play(move)
    built = plan.girders if plan else frozenset()
    if isinstance(move, Build):
        built = built | {move}
    return Plan(TimedMove(game.tick, move), plan, built)


def _clear_unused(game: Game, plan: Plan | None) -> Plan | None:
    """Clears each girder that carries nobody, if it has an end at which no used one would go with it."""
    used = []
    for walker in game.walkers:
        if walker.in_play:
            used += carriers(walker, game.terrain)
            used += slides_under(walker, game.terrain)
    for girder in game.terrain.girders:
        if girder not in used and girder in game.terrain.girders:  # it may have gone with an earlier one
            free_ends = [end for end in girder.ends if not any(end in other.ends for other in used)]
            if free_ends:
                plan = _play(game, plan, Clear(free_ends[0]))
    return plan


def _state_of(game: Game, girders_built: int) -> Hashable:
    """The same for games that the search treats as one state."""
    parts: list[Hashable] = []
    for walker in game.walkers:
        if walker.in_play:
            is_asleep = walker.state is State.ASLEEP
            parts.append(
                (walker.x, walker.y, walker.facing, walker.fall_speed, is_asleep, walker.has_key, walker.has_star)
            )
        else:
            parts.append(0)
    for girder in game.terrain.girders:
        parts.append(girder.ends)
    parts += (
        _cannon_time(game, CANNON_TICKS_FOR_STATES),
        girders_built,
        len(game.bullets),
        game.resources,
        things_left(game),
        len(game.terrain.locked),
    )
    return tuple(parts)
