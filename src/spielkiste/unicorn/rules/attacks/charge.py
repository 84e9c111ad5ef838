"""The boss drives at the unicorn and some way past: run, or get up high. Who is out of its way gets a pudding."""

from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.attacks import pudding
from spielkiste.unicorn.rules.attacks.aiming import level_of
from spielkiste.unicorn.rules.boss import Boss
from spielkiste.unicorn.rules.bosses.kinds import kind_of
from spielkiste.unicorn.rules.hazard import Hazard
from spielkiste.unicorn.rules.tiles.wafer import break_wafer_at
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import World

OVERSHOOT = 7
SPEED = 4.8  # slower than a unicorn that keeps running
ON_THE_HEELS = 6.5  # further from every unicorn than this, it speeds up
CATCHING_UP_SPEED = 11.0


def aim(boss: Boss, world: World, unicorn: Unicorn, begins: int) -> list[Hazard]:
    kind = kind_of(boss, world)
    boss.bound_for = max(boss.yard.left, min(boss.yard.right, unicorn.x + boss.facing * OVERSHOOT))
    body = kind.body(boss)
    is_level_with_it = body.top + 0.5 < level_of(unicorn, world) < body.bottom + 1
    is_within_reach = (unicorn.x - boss.bound_for) * boss.facing < kind.half_width + 0.4
    return [] if is_level_with_it and is_within_reach else pudding.aim(boss, world, unicorn, begins)


def drive(boss: Boss, world: World, unicorn: Unicorn) -> bool:
    if boss.bound_for is None:
        return False
    step = (CATCHING_UP_SPEED if boss.clearance > ON_THE_HEELS else SPEED) * tuning.TICK
    way_left = (boss.bound_for - boss.x) * boss.facing
    boss.drive(boss.facing * min(step, way_left))
    break_wafer_at(world, boss.x + boss.facing * kind_of(boss, world).half_width, boss.y - 1)
    if way_left <= step:
        boss.bound_for = None
    return True
