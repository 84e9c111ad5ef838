"""What a search has achieved short of a win: its closest attempt, and the coins that it has touched."""

import math
from typing import NamedTuple

from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.moves import Move, TimedMove
from spielkiste.girders.rules.tiles import DOORS, Tile
from spielkiste.girders.rules.tuning import TILE
from spielkiste.girders.rules.walker import Kind

MOST_DOORS = 8  # to which the way is measured


class Plan(NamedTuple):
    """Moves as a chain from the last to the first, so that plans share how they begin."""

    move: TimedMove
    before: "Plan | None"
    girders: frozenset[Move]  # all that it has built


def unrolled(plan: Plan | None) -> list[TimedMove]:
    moves = []
    while plan is not None:
        moves.append(plan.move)
        plan = plan.before
    return moves[::-1]


class Attempt(NamedTuple):
    moves: list[TimedMove]
    until: int  # the tick at which it is closest


class Attempts:
    def __init__(self, start: Game) -> None:
        self.most_saved = start.saved
        self.coins_not_reached = {cell for cell in start.level.cells(Tile.COIN) if cell in start.things}
        self._doors = start.level.cells(*DOORS)[:MOST_DOORS]
        self._closest: tuple[Plan | None, int] = None, start.tick
        self._merit = -math.inf, -math.inf, -math.inf

    @property
    def closest(self) -> Attempt:
        plan, tick = self._closest
        return Attempt(unrolled(plan), tick)

    def note(self, game: Game, plan: Plan | None) -> None:
        if game.coins and self.coins_not_reached:
            self.coins_not_reached &= game.things.keys()
        self.most_saved = max(self.most_saved, game.saved)
        progress = game.saved, -len(game.things) - game.coins
        if (
            not game.lost
            and progress >= self._merit[:2]
            and (merit := (*progress, -self._way_left(game))) > self._merit
        ):
            self._merit, self._closest = merit, (plan, game.tick)

    def _way_left(self, game: Game) -> float:
        feet = [(mini.x / TILE - 0.5, mini.y / TILE - 1) for mini in game.walkers if mini.kind is Kind.MINI]
        return sum(min((math.dist(foot, door) for door in self._doors), default=0) for foot in feet)
