"""The moves that only the first edition's rows of bosses and attacks name. Stored runs depend on every digit."""

from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.boss import Boss
from spielkiste.unicorn.rules.bosses import tower, van
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.level import distance
from spielkiste.unicorn.rules.shots import fire
from spielkiste.unicorn.rules.terrain import Area, Point
from spielkiste.unicorn.rules.tiles.wafer import break_wafer_at
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import Missile, World

DEAD_END = 24
OVERSHOOT = 7  # how far the van rams past the unicorn
ON_THE_HEELS = 6.5  # further behind the unicorn than this, it speeds up
CHIEF_RADIUS = 1.2
AIRSHIP_SIGHT = 14
# By phase.
CHASE_SPEEDS = {1: 4.2, 2: 4.8, 3: 5.2}
RAMMING_SPEEDS = {1: 5.5, 2: 6.5, 3: 7.5}
TOWER_SPEEDS = {1: 0.0, 2: 1.0, 3: 1.6}
TOWER_FANS = {1: (0,), 2: (0, -0.35), 3: (0, -0.35, -0.7)}  # how much higher than the unicorn each shot is aimed
AIRSHIP_SPEEDS = {1: 2.0, 2: 2.6, 3: 3.2}
AIRSHIP_FANS = {1: (0,), 2: (-0.45, 0.45), 3: (-0.7, 0, 0.7)}  # tiles across for each tile down


def turn_round(boss: Boss, world: World, unicorn: Unicorn) -> None:
    boss.face(unicorn.x)


def ram(boss: Boss, world: World, unicorn: Unicorn) -> bool:
    """On the road it is too fast for gum."""
    can_go_on = boss.drive(boss.facing * _ramming_speed(boss, unicorn) * tuning.TICK)
    break_wafer_at(world, boss.x + boss.facing * van.HALF_WIDTH, boss.y - 1)
    for blob in world.blobs:
        if abs(blob.x - boss.x) < van.HALF_WIDTH - 0.5 and abs(blob.y - boss.y) < 1:
            world.blobs = [other for other in world.blobs if other is not blob]
            world.tell(Happening.GUM_CLEARED, blob.x, blob.y)
            if not _is_on_the_road(boss):
                boss.blobs_hit += 1
    has_overshot = (boss.x - unicorn.x) * boss.facing > OVERSHOOT
    return can_go_on and not has_overshot


def _is_on_the_road(boss: Boss) -> bool:
    return boss.x < boss.yard.right - DEAD_END


def _ramming_speed(boss: Boss, unicorn: Unicorn) -> float:
    if not _is_on_the_road(boss):
        return RAMMING_SPEEDS[boss.yard.phase]
    return van.CATCHING_UP_SPEED if unicorn.x - boss.x > ON_THE_HEELS else CHASE_SPEEDS[boss.yard.phase]


def roll_to_and_fro(boss: Boss, world: World, unicorn: Unicorn) -> None:
    boss.face(unicorn.x)
    direction = -1 if boss.tally % 2 == 0 else 1  # it turns round after each volley
    boss.drive(direction * TOWER_SPEEDS[boss.yard.phase] * tuning.TICK)


def fire_at_the_unicorn(boss: Boss, world: World, unicorn: Unicorn) -> None:
    boss.face(unicorn.x)
    x, y = unicorn.centre
    for slope in TOWER_FANS[boss.yard.phase]:
        fire(world, _chief(boss), (x, y + slope * abs(x - boss.x)))


def hits_the_chief(boss: Boss, body: Area, ball: Missile) -> bool:
    return distance(_chief(boss), (ball.x, ball.y)) <= CHIEF_RADIUS


def _chief(boss: Boss) -> Point:
    return boss.x, boss.y - tower.HEIGHTS[boss.yard.phase - 1] - 0.9


def airship_sees(ship: Boss, unicorn: Unicorn) -> bool:
    return abs(unicorn.x - ship.x) < AIRSHIP_SIGHT and abs(unicorn.y - ship.y) < AIRSHIP_SIGHT


def sail_overhead(ship: Boss, world: World, unicorn: Unicorn) -> None:
    if abs(unicorn.x - ship.x) > 1:
        ship.face(unicorn.x)
        ship.drive(ship.facing * AIRSHIP_SPEEDS[ship.yard.phase] * tuning.TICK)


def fire_downward(ship: Boss, world: World, unicorn: Unicorn) -> None:
    for slant in AIRSHIP_FANS[ship.yard.phase]:
        fire(world, (ship.x, ship.y), (ship.x + slant, ship.y + 1))
