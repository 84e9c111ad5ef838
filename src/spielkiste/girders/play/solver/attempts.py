"""What a search has achieved short of a win: its closest attempt, and the coins that it has touched."""

import math
from typing import NamedTuple

from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.moves import Move, TimedMove
from spielkiste.girders.rules.tiles import DOORS, Tile
from spielkiste.girders.rules.tuning import TILE
from spielkiste.girders.rules.walker import Kind

MOST_DOORS = 8  # distances are measured to no more doors than this, to save time


class Plan(NamedTuple):
    """Moves as a chain from the last to the first, so that plans share how they begin."""

    move: TimedMove
    before: "Plan | None"
    girders: frozenset[Move]  # all that it has built


def unrolled(plan: Plan | None) -> list[TimedMove]:
    """Its moves, from the first to the last."""
    moves = []
    while plan is not None:
        moves.append(plan.move)
        plan = plan.before
    moves.reverse()
    return moves


class Attempt(NamedTuple):
    moves: list[TimedMove]
    until: int  # the tick at which it is closest


class Attempts:
    def __init__(self, start: Game) -> None:
        self.most_saved = start.saved
        self.coins_not_reached = {cell for cell in start.level.cells(Tile.COIN) if cell in start.things}
        self._doors = start.level.cells(*DOORS)[:MOST_DOORS]
        self._closest_plan: Plan | None = None
        self._closest_tick = start.tick
        self._closest_progress = -math.inf, -math.inf
        self._closest_distance = math.inf

    @property
    def closest(self) -> Attempt:
        """The one that saves most Minis, then picks most things up, then ends nearest to the doors."""
        return Attempt(unrolled(self._closest_plan), self._closest_tick)

    def note(self, game: Game, plan: Plan | None) -> None:
        if game.coins and self.coins_not_reached:
            self.coins_not_reached &= game.things.keys()
        self.most_saved = max(self.most_saved, game.saved)
        progress = game.saved, -things_left(game)
        if game.lost or progress < self._closest_progress:
            return
        distance = self._distance_to_doors(game)
        if progress > self._closest_progress or distance < self._closest_distance:
            self._closest_plan = plan
            self._closest_tick = game.tick
            self._closest_progress = progress
            self._closest_distance = distance

    def _distance_to_doors(self, game: Game) -> float:
        """From each Mini to its nearest door in a straight line, added up, in tiles."""
        minis = [walker for walker in game.walkers if walker.kind is Kind.MINI]
        cells = [(mini.x / TILE - 0.5, mini.y / TILE - 1) for mini in minis]
        return sum(self._distance_to_a_door(cell) for cell in cells)

    def _distance_to_a_door(self, cell: tuple[float, float]) -> float:
        return min((math.dist(cell, door) for door in self._doors), default=0)


def things_left(game: Game) -> int:
    """Falls by one with each pickup but a coin, since a coin helps nobody to the door."""
    return len(game.things) + game.coins
