"""Hot jam covers the ground for longer than a jump lasts: get up on a ledge. Who is up already gets a pudding."""

from spielkiste.unicorn.rules.attacks import pudding
from spielkiste.unicorn.rules.attacks.aiming import end_of_floor, ground_of, level_of, thrown
from spielkiste.unicorn.rules.boss import Boss
from spielkiste.unicorn.rules.hazard import Hazard, Stuff
from spielkiste.unicorn.rules.unicorn import HALF, Unicorn
from spielkiste.unicorn.rules.world import World

THROW_TICKS = 60
HOT_TICKS = 75
SPREAD = 7  # to each side; where there is no ledge, a unicorn can still run that far in time
DEPTH = 0.75


def aim(boss: Boss, world: World, unicorn: Unicorn, begins: int) -> list[Hazard]:
    y = ground_of(unicorn, world)
    left = end_of_floor(world, (unicorn.x, y), -1, SPREAD) - HALF
    right = end_of_floor(world, (unicorn.x, y), 1, SPREAD) + HALF
    middle = (left + right) / 2, y
    pot = thrown(Stuff.JAM, boss, world, middle, begins, THROW_TICKS)
    hazards = [pot, Hazard(Stuff.JAM, middle, middle, pot.ends, pot.ends + HOT_TICKS, right - left, DEPTH)]
    if level_of(unicorn, world) < y:
        hazards += pudding.aim(boss, world, unicorn, begins)
    return hazards
