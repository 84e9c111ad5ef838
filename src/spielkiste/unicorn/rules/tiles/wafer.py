"""Wafer is solid until the horn, rainbow gum or the van breaks it."""

from math import floor

from spielkiste.unicorn.rules import space, tuning
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.level import distance
from spielkiste.unicorn.rules.terrain import Ground
from spielkiste.unicorn.rules.unicorn import HALF, Unicorn
from spielkiste.unicorn.rules.world import World

MOST_PIECES_TOLD = 8


def break_wafer_at(world: World, x: float, y: float, seat: int | None = None) -> None:
    """All wafer that is joined to it goes too."""
    cell = floor(x), floor(y)
    if world.level.ground(*cell) == Ground.WAFER and cell not in world.gone:
        pieces = world.level.joined_to(cell)
        world.take_away(pieces)
        nearest_first = sorted(pieces, key=lambda piece: (distance(piece, cell), piece))
        for column, row in nearest_first[:MOST_PIECES_TOLD]:
            world.tell(Happening.WAFER_BROKE, column + 0.5, row + 0.5, seat=seat)


def break_wafer_by(unicorn: Unicorn, world: World, reach: float, also_over_and_under: bool = False) -> None:
    if Ground.WAFER in world.level.grounds:
        margin = reach if also_over_and_under else 0
        ahead = unicorn.x + unicorn.facing * (HALF + reach)
        for row in space.tiles_between(unicorn.y - tuning.HEIGHT - margin, unicorn.y + margin):
            for x in (ahead, unicorn.x):
                break_wafer_at(world, x, row, unicorn.seat)
