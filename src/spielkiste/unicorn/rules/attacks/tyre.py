"""A tyre rolls along the floor or ledge that the unicorn is on: jump over it."""

from spielkiste.unicorn.rules.attacks.aiming import end_of_floor, level_of, thrown
from spielkiste.unicorn.rules.boss import Boss
from spielkiste.unicorn.rules.hazard import Hazard, Stuff
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import World

THROW_TICKS = 30
RUN_UP = 4, 7  # the least and the most, before it reaches the unicorn
SHORTEST_RUN_UP = 2  # where the floor ends sooner, it comes from the other side
LONGEST_ROLL = 40  # so that it does not vanish before a unicorn that has run off
RUN_OUT = 8  # so far past the unicorn it bursts
SPEED = 7.0
WIDTH, HEIGHT = 0.7, 0.9


def aim(boss: Boss, world: World, unicorn: Unicorn, begins: int) -> list[Hazard]:
    y = level_of(unicorn, world)
    run_up = max(RUN_UP[0], min(RUN_UP[1], abs(unicorn.x - boss.x) - 2))
    side = boss.facing
    if abs(end_of_floor(world, (unicorn.x, y), -side, run_up) - unicorn.x) < SHORTEST_RUN_UP:
        side = -side
    start = end_of_floor(world, (unicorn.x, y), -side, run_up), y
    end = end_of_floor(world, (unicorn.x, y), side, LONGEST_ROLL), y
    flight = thrown(Stuff.TYRE, boss, world, start, begins, THROW_TICKS)
    ticks = 1 + int(abs(end[0] - start[0]) / SPEED * SECOND)
    return [flight, Hazard(Stuff.TYRE, start, end, flight.ends, flight.ends + ticks, WIDTH, HEIGHT)]


def burst_once_past(boss: Boss, world: World, unicorn: Unicorn) -> bool:
    for tyre in boss.hazards:
        if tyre.hurts and tyre.is_out(world.clock):
            x, y = tyre.foot(world.clock)
            side = 1 if tyre.end[0] > tyre.start[0] else -1
            if (x - unicorn.x) * side > RUN_OUT:
                boss.hazards = (tyre._replace(end=(x, y), ends=world.clock),)
    return False
