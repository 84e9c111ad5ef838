"""Best-first search that builds each girder at the last instant and clears it as soon as nobody is on it.

So standing girders add nothing to a state, equal states merge, and the only choices are the girders that a walker is
about to meet, dropping a walker off its girder, and waking a Mini. `frontier` says which is tried next.
"""

from collections.abc import Generator, Hashable, Iterator
from typing import NamedTuple

from spielkiste.girders.play.solver.attempts import Attempts, Plan, unrolled
from spielkiste.girders.play.solver.encounters import Encounters, carriers
from spielkiste.girders.play.solver.frontier import Frontier, Situation
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.girder import Girder
from spielkiste.girders.rules.moves import Build, Clear, Move, TimedMove, Wake
from spielkiste.girders.rules.tuning import CANNON_PERIOD, TILE
from spielkiste.girders.rules.walker import Kind, State, Walker

RUN_TICKS = 96  # after this long without a move, going on is a choice like any other
WAKE_TICKS = 24
WALKERS_AT_A_TIME = 16  # between two pauses
MOST_WAITING = 150_000  # choices in memory; beyond it the worse half is forgotten
MOST_WAITING_WALKERS = 1_500_000  # each choice may hold a copy of them all

# What each choice adds to a plan's cost, and what progress takes off it.
BUILD, DROP, WAKE, WAIT, FOR_OTHERS = 0.4, 0.52, 0.12, 0.06, 0.6
SAVED, PICKED_UP = 8, 2
CANNON_PHASE_TICKS = 100


class Choice(NamedTuple):
    """A move that waits to be tried on a game. None lets the game run on."""

    game: Game  # shared between choices, so it is copied before use
    plan: Plan | None
    cost: float
    move: Move | None


Option = tuple[float, Move | None, Hashable]  # its price, the move, and the place at which it is made


class Search:
    """From a game as it stands. With `most_girders`, only for plans that build no more different ones."""

    def __init__(self, start: Game, most_girders: int | None = None) -> None:
        self._encounters, self._most_girders = Encounters(start.level), most_girders
        self._seen: set[int] = set()
        self._frontier: Frontier[Choice] = Frontier()
        self._most_waiting = min(MOST_WAITING, MOST_WAITING_WALKERS // max(1, len(start.walkers)))
        self.choices_followed = 0
        self.attempts = Attempts(start)
        self._offer(start.copy(), None, 0, [(0, None, None)])

    @property
    def states(self) -> int:
        return len(self._seen)

    def plans(self) -> Iterator[list[TimedMove] | None]:
        """Yields None after each small piece of work, and every winning plan as it is found."""
        while self._frontier.size:
            choice = self._frontier.take()
            game = choice.game.copy()
            plan = yield from self._follow(choice, game)
            self.attempts.note(game, plan)
            self.choices_followed += 1
            yield unrolled(plan) if game.all_saved else None
            if self._frontier.size > self._most_waiting:
                yield from self._frontier.forget_the_worse_half()

    def _follow(self, choice: Choice, game: Game) -> Generator[None, None, Plan | None]:
        plan = _play(game, choice.plan, choice.move) if choice.move else choice.plan
        # Right after a build or a drop, this instant's other choices have been offered already.
        is_offered = isinstance(choice.move, Build | Clear)
        for _tick in range(RUN_TICKS):
            if len(game.walkers) > WALKERS_AT_A_TIME:
                yield from self._study_the_crowd(game)
            if not (is_offered or self._branch(game, plan, choice.cost)):
                return plan
            is_offered = False
            game.step()
            yield None
            if game.lost or game.outcome:
                return plan
            if game.terrain.girders:
                plan = _clear_unused(game, plan)
        places = tuple((w.x // TILE, w.y // TILE, w.facing) for w in game.walkers if w.in_play and w.kind is Kind.MINI)
        self._offer(game, plan, choice.cost, [(WAIT, None, places)])
        return plan

    def _study_the_crowd(self, game: Game) -> Iterator[None]:
        """The slow part of `_branch`, with pauses. Its answers are remembered."""
        for count, walker in enumerate(game.walkers, 1):
            if walker.in_play:
                self._encounters.of_walker(walker)
            if count % WALKERS_AT_A_TIME == 0:
                yield

    def _branch(self, game: Game, plan: Plan | None, cost: float) -> bool:
        """Offers what could be done right now. False if this state has been here before."""
        options = self._options(game)
        if not options and game.tick % WAKE_TICKS:
            return True
        key = _key(game, len(plan.girders) if plan and self._most_girders is not None else 0)
        if key in self._seen:
            return False
        self._seen.add(key)
        if options:
            self._offer(game.copy(), plan, cost, options)
        return True

    def _options(self, game: Game) -> list[Option]:
        options: list[Option] = []
        walking = _walking_minis(game) if game.tick % WAKE_TICKS == 0 else None
        for walker in game.walkers:
            if not walker.in_play:
                continue
            extra = FOR_OTHERS if walker.kind is Kind.FIRE else 0
            for girder in self._encounters.of_walker(walker):
                if _can_build(game, girder):
                    options.append((BUILD + extra, Build(*girder.ends), _whereabouts(walker)))
            if walking is not None and walker.state is State.ASLEEP:
                options.append((WAKE, Wake(walker.home), walking))
            elif game.terrain.girders and walker.x % (TILE // 2) == 0 and walker.state is State.WALKING:
                for girder in carriers(walker, game.terrain):
                    quieter_end = min(girder.ends, key=lambda end: len(game.girders_at(end)))
                    options.append((DROP + extra, Clear(quieter_end), _whereabouts(walker)))
        for bullet in game.bullets:
            for girder in self._encounters.of_bullet(bullet, game.tick % CANNON_PERIOD == 0):
                if _can_build(game, girder):
                    options.append((BUILD + FOR_OTHERS, Build(*girder.ends), bullet))
        return options

    def _offer(self, game: Game, plan: Plan | None, cost: float, options: list[Option]) -> None:
        promise = SAVED * game.saved - PICKED_UP * (len(game.things) + game.coins)
        phase, scene = _phase_of(game), _scene_of(game)
        built = plan.girders if plan else frozenset()
        for price, move, place in options:
            if len(built) != self._most_girders or move in built or not isinstance(move, Build):
                choice = Choice(game, plan, cost + price, move)
                self._frontier.add(choice, choice.cost - promise, Situation(move, place, phase, scene))


def _phase_of(game: Game) -> Hashable:
    return tuple([walker.state for walker in game.walkers]), len(game.things) + game.coins, len(game.terrain.locked)


def _scene_of(game: Game) -> Hashable:
    minis = [walker for walker in game.walkers if walker.state is State.WALKING and walker.kind is Kind.MINI]
    cannons = game.tick % (2 * CANNON_PERIOD) // CANNON_PHASE_TICKS if game.level.cannons else 0
    return cannons, *[(mini.x // (3 * TILE), mini.y // TILE, mini.facing) for mini in minis]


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
    built = plan.girders if plan else frozenset()
    return Plan(TimedMove(game.tick, move), plan, built | {move} if isinstance(move, Build) else built)


def _clear_unused(game: Game, plan: Plan | None) -> Plan | None:
    used = [girder for walker in game.walkers if walker.in_play for girder in carriers(walker, game.terrain)]
    for girder in game.terrain.girders:
        if girder not in used and girder in game.terrain.girders:
            free_ends = [end for end in girder.ends if not any(end in other.ends for other in used)]
            if free_ends:
                plan = _play(game, plan, Clear(free_ends[0]))
    return plan


def _key(game: Game, girders_built: int) -> int:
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
            girders_built,
            len(game.bullets),
            game.resources,
            len(game.things) + game.coins,
            len(game.terrain.locked),
        )
    )
