"""The moves that are worth trying at one instant, and what each adds to a plan's cost."""

from collections.abc import Hashable, Iterator

from spielkiste.girders.play.solver.encounters import Encounters, carriers
from spielkiste.girders.play.solver.limits import Limits, Skill
from spielkiste.girders.rules.events import Event
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.girder import Girder, Slope
from spielkiste.girders.rules.happenings import Happening
from spielkiste.girders.rules.moves import Build, Clear, Move, Wake
from spielkiste.girders.rules.tuning import CANNON_PERIOD, TILE
from spielkiste.girders.rules.walker import Kind, State, Walker

WAKE_TICKS = 24  # waking a Mini is offered on every so many ticks
NEAR_ACROSS = 3 * TILE  # a walking Mini that is so near is a reason to wake a sleeper
NEAR_IN_HEIGHT = 2 * TILE
REASONS_TO_WAKE = (Happening.KEY, Happening.STAR, Happening.RESOURCE, Happening.SAVED, Happening.FIRE_LOST)

BUILD = 0.15
DROP = 1.0
WAKE = 0.12
FOR_OTHERS = 0.1  # on top, if the move is for a fire or a bullet
AHEAD_OF_THE_ROW = 0.5  # on top, for waking only one of those who sleep side by side

Option = tuple[float, tuple[Move, ...], Hashable]  # its price, its moves, and the place at which they are made


class Options:
    def __init__(self, encounters: Encounters, limits: Limits) -> None:
        self._encounters = encounters
        self._limits = limits

    def at(self, game: Game, events: list[Event]) -> list[Option]:
        """`events` are those of the tick that has just run."""
        options: list[Option] = []
        if events or game.tick % WAKE_TICKS == 0:
            options += _wakes(game, self._sleepers_to_wake(game, events))
        for walker in game.walkers:
            if not walker.in_play:
                continue
            is_a_fire = walker.kind is Kind.FIRE
            if is_a_fire and self._limits.without is Skill.BUILDING_FOR_FIRES:
                continue
            extra = FOR_OTHERS if is_a_fire else 0
            for girder in self._encounters.of_walker(walker):
                if self._can_build(game, girder):
                    options.append((BUILD + extra, (Build(*girder.ends),), _whereabouts(walker)))
            if game.terrain.girders and self._may_drop(walker):
                for girder in carriers(walker, game.terrain):
                    quieter_end = min(girder.ends, key=lambda end: len(game.girders_at(end)))
                    options.append((DROP + extra, (Clear(quieter_end),), _whereabouts(walker)))
        for bullet in game.bullets:
            for girder in self._encounters.of_bullet(bullet, is_fresh=game.tick % CANNON_PERIOD == 0):
                if self._can_build(game, girder):
                    options.append((BUILD + FOR_OTHERS, (Build(*girder.ends),), bullet))
        return options

    def _sleepers_to_wake(self, game: Game, events: list[Event]) -> list[Walker]:
        is_hasty = self._limits.is_hasty
        has_a_reason = is_hasty and any(event.what in REASONS_TO_WAKE for event in events)
        if not has_a_reason and game.tick % WAKE_TICKS:
            return []
        sleepers = [walker for walker in game.walkers if walker.state is State.ASLEEP]
        if has_a_reason or not is_hasty:
            return sleepers
        if walking := walking_minis(game):
            return [sleeper for sleeper in sleepers if any(_is_near(sleeper, mini) for mini in walking)]
        return [] if game.tick % (2 * WAKE_TICKS) else sleepers

    def _can_build(self, game: Game, girder: Girder) -> bool:
        if girder.slope is Slope.STEEP and self._limits.without is Skill.STEEP_GIRDERS:
            return False
        return girder.cost <= game.resources and girder not in game.terrain.girders

    def _may_drop(self, walker: Walker) -> bool:
        """At every half tile, the girder under a walker may be cleared to let it fall."""
        is_at_a_half_tile = walker.x % (TILE // 2) == 0 and walker.state is State.WALKING
        return is_at_a_half_tile and self._limits.without is not Skill.DROPPING


def walking_minis(game: Game) -> list[Walker]:
    return [walker for walker in game.walkers if walker.state is State.WALKING and walker.kind is Kind.MINI]


def _wakes(game: Game, sleepers: list[Walker]) -> Iterator[Option]:
    """Those who sleep side by side are first woken together."""
    if not sleepers:
        return
    # Only roughly, so that near places count as one.
    places = tuple([(mini.x // (2 * TILE), mini.y // TILE) for mini in walking_minis(game)])
    rows: dict[int, list[Move]] = {}
    for sleeper in sleepers:
        rows.setdefault(sleeper.y, []).append(Wake(sleeper.home))
    for row in rows.values():
        yield WAKE, tuple(row), places
        if len(row) > 1:
            for wake in row:
                yield WAKE + AHEAD_OF_THE_ROW, (wake,), places


def _is_near(one: Walker, other: Walker) -> bool:
    return abs(one.x - other.x) <= NEAR_ACROSS and abs(one.y - other.y) <= NEAR_IN_HEIGHT


def _whereabouts(walker: Walker) -> tuple[object, ...]:
    """Which walker it is, its place to half a tile, and the way it faces."""
    return walker.home, walker.x * 2 // TILE, walker.y * 2 // TILE, walker.facing
