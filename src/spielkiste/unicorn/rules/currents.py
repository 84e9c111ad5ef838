"""Geysers, wind and floods."""

from spielkiste.unicorn.rules import space, tuning
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.level import Flood, Geyser, Level
from spielkiste.unicorn.rules.terrain import Point
from spielkiste.unicorn.rules.tuning import GEYSER_TICKS
from spielkiste.unicorn.rules.unicorn import Mode, Unicorn
from spielkiste.unicorn.rules.world import World

_GROWING_TICKS = 12


def spout_of(geyser: Geyser, clock: float) -> float:
    """How high it stands."""
    age = beat_of(geyser, clock)
    return geyser.height * max(0, min(1, age / _GROWING_TICKS, (GEYSER_TICKS - age) / _GROWING_TICKS))


def beat_of(geyser: Geyser, clock: float) -> float:
    """The ticks since it last began to spout."""
    return (clock - round(geyser.delay * tuning.SECOND)) % (2 * GEYSER_TICKS)


def wind_at(level: Level, x: float, y: float) -> Point:
    for wind in level.toys.winds:
        if wind.area.holds(x, y):
            return wind.vx, wind.vy
    return 0, 0


def surface_of(flood: Flood, world: World, behind: float = 0) -> float:
    ticks = max(0, world.clock - behind - world.flooding_since.get(flood, world.clock))
    return max(flood.area.top, flood.area.bottom - flood.speed * ticks * tuning.TICK)


def is_flooded(world: World, x: float, y: float) -> bool:
    return any(
        flood.area.holds(x, y - space.CHOCOLATE_SURFACE) and y - space.CHOCOLATE_SURFACE > surface_of(flood, world)
        for flood in world.flooding_since
    )


def meet(unicorn: Unicorn, world: World) -> None:
    for geyser in world.level.toys.geysers:
        x, y = geyser.foot
        if beat_of(geyser, world.clock) == 0 and abs(unicorn.x - x) < tuning.SIGHT:
            world.tell(Happening.GEYSER, x, y)
        if abs(unicorn.x - x) < tuning.GEYSER_REACH and unicorn.mode in (Mode.GROUND, Mode.AIR):
            depth = unicorn.y - y + (spout := spout_of(geyser, world.clock))
            if 0 < depth <= spout + space.EPSILON:  # toward the top it lifts less, so that the unicorn bobs there
                unicorn.throw_up(max(-unicorn.vy, min(tuning.GEYSER_SPEED, 3 + 6 * depth)))
    for flood in world.level.toys.floods:
        if flood not in world.flooding_since and flood.area.holds(*unicorn.centre):
            world.flooding_since = world.flooding_since | {flood: world.clock}
            world.tell(Happening.FLOOD, unicorn.x, flood.area.bottom)
