"""A wall of wafer, too high for a jump, slides at the unicorn: break it with the horn."""

from spielkiste.unicorn.rules.attacks.aiming import end_of_floor, ground_of, level_of, roomy_side, thrown
from spielkiste.unicorn.rules.boss import Boss
from spielkiste.unicorn.rules.hazard import Hazard, Stuff
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import World

THROW_TICKS = 30
RUN_UP = 6
RUN_OUT = 5
SPEED = 3.2
WIDTH = 0.8
HEIGHT = 4  # above the unicorn's floor


def aim(boss: Boss, world: World, unicorn: Unicorn, begins: int) -> list[Hazard]:
    side = roomy_side(boss, world, unicorn, RUN_UP)
    y = ground_of(unicorn, world)
    height = y - level_of(unicorn, world) + HEIGHT
    start = unicorn.x + side * RUN_UP, y
    end = end_of_floor(world, (unicorn.x, y), -side, RUN_OUT), y
    flight = thrown(Stuff.WALL, boss, world, start, begins, THROW_TICKS)
    ticks = int(abs(end[0] - start[0]) / SPEED * SECOND)
    return [flight, Hazard(Stuff.WALL, start, end, flight.ends, flight.ends + ticks, WIDTH, height, is_brittle=True)]
