"""Biscuit crumbles soon after it is stood on, and comes back."""

from spielkiste.unicorn.rules import space, tuning
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.terrain import Ground
from spielkiste.unicorn.rules.unicorn import HALF, Mode, Unicorn
from spielkiste.unicorn.rules.world import World

CRUMBLING_TICKS = tuning.SECOND // 2
GONE_TICKS = 3 * tuning.SECOND


def tread(unicorn: Unicorn, world: World) -> None:
    if Ground.BISCUIT not in world.level.grounds:
        return
    is_on_top_of_a_tile = unicorn.y % 1 == 0
    if is_on_top_of_a_tile and unicorn.mode is not Mode.FLYING:
        for column in space.tiles_between(unicorn.x - HALF, unicorn.x + HALF):
            cell = column, int(unicorn.y)
            if world.level.ground(*cell) == Ground.BISCUIT and cell not in world.trodden:
                world.trodden = world.trodden | {cell: world.clock}


def let_time_pass(world: World, unicorns: list[Unicorn]) -> None:
    """No biscuit comes back where a unicorn is."""
    for cell, since in world.trodden.items():
        age = world.clock - since
        if age == CRUMBLING_TICKS:
            world.take_away(frozenset({cell}))
            world.tell(Happening.CRUMBLED, cell[0] + 0.5, cell[1] + 0.5)
        elif age >= CRUMBLING_TICKS + GONE_TICKS and not any(unicorn.is_in({cell}) for unicorn in unicorns):
            world.bring_back(frozenset({cell}))
            world.trodden = {other: tick for other, tick in world.trodden.items() if other != cell}
