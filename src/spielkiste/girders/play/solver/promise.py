"""How near to a win a game looks. It is taken off a plan's cost, so the search goes on where things go well."""

from collections.abc import Generator
from typing import NamedTuple

from spielkiste.girders.play.solver.attempts import things_left
from spielkiste.girders.play.solver.distances import distances_to
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.level import Cell, Level
from spielkiste.girders.rules.tiles import DOORS, Tile
from spielkiste.girders.rules.tuning import TILE
from spielkiste.girders.rules.walker import Kind, State, Walker

SAVED = 8
PICKED_UP = 2
FIRE_OUT = 6
NOBODY_AWAKE = 4  # while a fire burns, since it is best dealt with before any Mini is in danger
NEARER = 0.1  # for each tile
NOT_ON_THE_WAY = [Tile.WALL, Tile.CANNON, Tile.SPIKES]


class Ways(NamedTuple):
    """In tiles, by the cell from which they start."""

    to_a_door: dict[Cell, int]
    to_a_key: dict[Cell, int]


def measured_ways(level: Level) -> Generator[None, None, Ways]:
    to_a_door = yield from distances_to(level, level.cells(*DOORS), NOT_ON_THE_WAY)
    to_a_key = yield from distances_to(level, level.cells(Tile.KEY), NOT_ON_THE_WAY)
    return Ways(to_a_door, to_a_key)


def promise_of(game: Game, ways: Ways) -> float:
    in_play = [walker for walker in game.walkers if walker.in_play]
    minis = [walker for walker in in_play if walker.kind is Kind.MINI]
    fires = len(in_play) - len(minis)
    promise = SAVED * game.saved - PICKED_UP * things_left(game) - FIRE_OUT * fires
    if fires and not game.saved and all(mini.state is State.ASLEEP for mini in minis):
        promise += NOBODY_AWAKE
    return promise - NEARER * _way_left(game, minis, ways)


def _way_left(game: Game, minis: list[Walker], ways: Ways) -> int:
    """While every door is locked, only the key's way counts: nobody else gains by walking on."""
    if not game.terrain.locked or game.level.cells(Tile.DOOR) or game.saved:
        return sum(_from(mini, ways.to_a_door) for mini in minis)
    if holders := [mini for mini in minis if mini.has_key]:
        return min(_from(mini, ways.to_a_door) for mini in holders)
    return min((_from(mini, ways.to_a_key) for mini in minis), default=0) + _from_key_to_door(game, ways)


def _from_key_to_door(game: Game, ways: Ways) -> int:
    return min((ways.to_a_door.get(key, 0) for key in game.level.cells(Tile.KEY)), default=0)


def _from(mini: Walker, distances: dict[Cell, int]) -> int:
    return distances.get((mini.x // TILE, (mini.y - 1) // TILE), 0)
