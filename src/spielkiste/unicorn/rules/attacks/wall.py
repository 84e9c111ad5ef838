"""A wall of wafer, too high for a jump, slides at the unicorn: break it with the horn."""

from spielkiste.unicorn.rules.attacks.aiming import end_of_floor, ground_of, level_of, roomy_side, thrown
from spielkiste.unicorn.rules.boss import Boss
from spielkiste.unicorn.rules.hazard import Hazard, Stuff
from spielkiste.unicorn.rules.terrain import Area
from spielkiste.unicorn.rules.tuning import DASH_SPEED, DASH_TICKS, SECOND
from spielkiste.unicorn.rules.unicorn import HALF, Mode, Unicorn
from spielkiste.unicorn.rules.world import World

THROW_TICKS = 30
RUN_UP = 6
RUN_OUT = 5
SPEED = 3.2
WIDTH = 0.8
HEIGHT = 4  # above the unicorn's floor
HORN_REACH = 1.5  # a dash breaks it from so far off, so that one which falls short leaves time for another
DASH_REACH = HORN_REACH + DASH_SPEED * DASH_TICKS / SECOND


def aim(boss: Boss, world: World, unicorn: Unicorn, begins: int) -> list[Hazard]:
    side = roomy_side(boss, world, unicorn, RUN_UP, rather=unicorn.facing)
    y = ground_of(unicorn, world)
    height = y - level_of(unicorn, world) + HEIGHT
    start = unicorn.x + side * RUN_UP, y
    end = end_of_floor(world, (unicorn.x, y), -side, RUN_OUT), y
    flight = thrown(Stuff.WALL, boss, world, start, begins, THROW_TICKS)
    ticks = int(abs(end[0] - start[0]) / SPEED * SECOND)
    return [flight, Hazard(Stuff.WALL, start, end, flight.ends, flight.ends + ticks, WIDTH, height, is_brittle=True)]


def invite_the_horn(boss: Boss, world: World, unicorn: Unicorn) -> bool:
    walls = [hazard.area(world.clock) for hazard in boss.hazards if hazard.is_brittle and hazard.is_out(world.clock)]
    is_in_reach = any(is_ahead(wall, unicorn, DASH_REACH) for wall in walls)
    boss.invites_the_horn = is_in_reach and unicorn.mode is Mode.GROUND
    return False


def is_ahead(wall: Area, unicorn: Unicorn, reach: float) -> bool:
    to_its_middle = ((wall.left + wall.right) / 2 - unicorn.x) * unicorn.facing
    return 0 < to_its_middle < HALF + reach + WIDTH / 2 and wall.top < unicorn.centre[1] < wall.bottom
