"""A flood fills its rectangle with chocolate from below, once a unicorn has entered it."""

from dataclasses import dataclass

from spielkiste.unicorn.rules import space, tuning
from spielkiste.unicorn.rules.toy import RectangleToy
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import World


@dataclass(frozen=True)
class Flood(RectangleToy):
    speed: float


def start_rising(flood: Flood, world: World, unicorn: Unicorn) -> None:
    if flood.area.holds(*unicorn.centre) and flood not in world.set_off:
        world.set_off = world.set_off | {flood: world.clock}
        world.tell_of_toy(flood, unicorn.x, flood.area.bottom, seat=unicorn.seat)


def surface_of(flood: Flood, world: World, behind: float = 0) -> float:
    """The y of its surface, now or `behind` ticks ago."""
    began = world.set_off.get(flood, world.clock)
    ticks = max(0, world.clock - behind - began)
    return max(flood.area.top, flood.area.bottom - flood.speed * ticks * tuning.TICK)


def drowns(flood: Flood, world: World, x: float, y: float) -> bool:
    knee = y - space.CHOCOLATE_SURFACE
    return flood.area.holds(x, knee) and knee > surface_of(flood, world)
