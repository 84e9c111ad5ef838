"""A fan blows the unicorn toward a string of mines: run against the wind."""

from spielkiste.unicorn.rules.attacks.aiming import ground_of, level_of, roomy_side, thrown
from spielkiste.unicorn.rules.boss import Boss
from spielkiste.unicorn.rules.hazard import Hazard, Stuff
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import World

THROW_TICKS = 35
BLOWING_TICKS = 125
TO_THE_MINES = 4
TO_THE_FAN = 7
WIND_SPEED = 4.0
WIDTH = 0.9  # of the mines
HEIGHT = 4  # above the unicorn's floor


def aim(boss: Boss, world: World, unicorn: Unicorn, begins: int) -> list[Hazard]:
    side = roomy_side(boss, world, unicorn, TO_THE_MINES)
    y = ground_of(unicorn, world)
    height = y - level_of(unicorn, world) + HEIGHT
    mines = unicorn.x + side * TO_THE_MINES, y
    fan = unicorn.x - side * TO_THE_FAN, y
    between = (mines[0] + fan[0]) / 2, y
    blows = begins + THROW_TICKS
    ends = blows + BLOWING_TICKS
    length = TO_THE_MINES + TO_THE_FAN
    return [
        thrown(Stuff.FAN, boss, world, fan, begins, THROW_TICKS),
        thrown(Stuff.MINES, boss, world, mines, begins, THROW_TICKS),
        Hazard(Stuff.WIND, between, between, blows, ends, length, height, hurts=False, push=side * WIND_SPEED),
        Hazard(Stuff.MINES, mines, mines, blows, ends, WIDTH, height),
    ]
