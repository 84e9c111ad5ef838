"""A giant gobstopper comes down on the unicorn in a high arc, and hops on in low ones: run toward it, and under."""

from spielkiste.unicorn.rules import space
from spielkiste.unicorn.rules.attacks import pudding
from spielkiste.unicorn.rules.attacks.aiming import floor_under, level_of, muzzle
from spielkiste.unicorn.rules.boss import Boss
from spielkiste.unicorn.rules.bosses.kinds import kind_of
from spielkiste.unicorn.rules.hazard import Hazard, Stuff
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import World

FIRST_HOP = 3.0, 65  # its rise, and its ticks
HOPS = (2.6, 1.6, 32), (2.2, 1.0, 25), (1.8, 0.6, 20)  # the length, rise and ticks of each that follows
SIZE = 1.4
LEAST_ROOM = 4.5  # who is nearer could not get under it, and gets a pudding


def aim(boss: Boss, world: World, unicorn: Unicorn, begins: int) -> list[Hazard]:
    is_on_the_ground = not kind_of(boss, world).underside
    if is_on_the_ground and abs(unicorn.x - boss.x) < LEAST_ROOM:
        return pudding.aim(boss, world, unicorn, begins)
    rise, ticks = FIRST_HOP
    spot = unicorn.x, level_of(unicorn, world)
    hops = [Hazard(Stuff.BALL, muzzle(boss, world), spot, begins, begins + ticks, SIZE, SIZE, rise)]
    for length, rise, ticks in HOPS:
        last = hops[-1]
        x, y = last.end[0] + boss.facing * length, last.end[1]
        if space.in_ground(world.terrain, x, y, SIZE / 2):
            break
        spot = x, floor_under(world, x, y)
        hops.append(Hazard(Stuff.BALL, last.end, spot, last.ends, last.ends + ticks, SIZE, SIZE, rise))
    return hops
