"""A flood fills its rectangle with chocolate from below, while a unicorn is in it. Then it drains."""

from collections.abc import Iterable
from dataclasses import dataclass

from spielkiste.unicorn.rules import space, tuning
from spielkiste.unicorn.rules.toy import RectangleToy
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import World

DRAINING_SPEED = 8.0


@dataclass(frozen=True)
class Flood(RectangleToy):
    speed: float


def start_rising(flood: Flood, world: World, unicorn: Unicorn) -> None:
    if flood.area.holds(*unicorn.centre) and flood not in world.set_off:
        world.set_off = world.set_off | {flood: world.clock}
        world.tell_of_toy(flood, unicorn.x, flood.area.bottom, seat=unicorn.seat)


def is_draining(flood: Flood, world: World, unicorns: Iterable[Unicorn]) -> bool:
    is_anybody_in_it = any(unicorn.is_in_play and flood.area.holds(*unicorn.centre) for unicorn in unicorns)
    return world.edition.floods_drain and flood in world.set_off and not is_anybody_in_it


def drain(flood: Flood, world: World, unicorns: list[Unicorn]) -> None:
    """A flood is as high as it has risen since it was set off. So it sinks by having been set off later."""
    if not is_draining(flood, world, unicorns):
        return
    depth = flood.area.bottom - surface_of(flood, world, behind=1) - DRAINING_SPEED * tuning.TICK
    if depth > 0:
        world.set_off = world.set_off | {flood: world.clock - depth / flood.speed * tuning.SECOND}
    else:
        world.set_off = {toy: tick for toy, tick in world.set_off.items() if toy != flood}


def ticks_to_drain(flood: Flood, world: World) -> float:
    return (flood.area.bottom - surface_of(flood, world)) / DRAINING_SPEED * tuning.SECOND


def surface_of(flood: Flood, world: World, behind: float = 0) -> float:
    """The y of its surface, now or `behind` ticks ago."""
    began = world.set_off.get(flood, world.clock)
    ticks = max(0, world.clock - behind - began)
    return max(flood.area.top, flood.area.bottom - flood.speed * ticks * tuning.TICK)


def drowns(flood: Flood, world: World, x: float, y: float) -> bool:
    knee = y - space.CHOCOLATE_SURFACE
    return flood.area.holds(x, knee) and knee > surface_of(flood, world)
