"""A pudding is lobbed at the place where the unicorn stands: step aside."""

from spielkiste.unicorn.rules.attacks.aiming import level_of, thrown
from spielkiste.unicorn.rules.boss import Boss
from spielkiste.unicorn.rules.hazard import Hazard, Stuff
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import World

FLIGHT_TICKS = 55
SPLASH_TICKS = 12
WIDTH, HEIGHT = 1.8, 1.2


def aim(boss: Boss, world: World, unicorn: Unicorn, begins: int) -> list[Hazard]:
    spot = unicorn.x, level_of(unicorn, world)
    flight = thrown(Stuff.PUDDING, boss, world, spot, begins, FLIGHT_TICKS)
    return [flight, Hazard(Stuff.SPLASH, spot, spot, flight.ends, flight.ends + SPLASH_TICKS, WIDTH, HEIGHT)]
