"""The paparazzi's van gives chase, then charges to and fro at the dead end. There, lying gum makes it stick fast."""

from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.boss import Act, Boss
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.terrain import Area
from spielkiste.unicorn.rules.tiles.wafer import break_wafer_at
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import World

HALF_WIDTH, HEIGHT = 2.0, 2.3
HEAD_START = 7
OVERSHOOT = 7  # how far it charges past the unicorn
DEAD_END = 24  # the last tiles of its yard; before them it is too fast for gum
ON_THE_HEELS = 6.5  # further behind the unicorn than this, it speeds up
CATCHING_UP_SPEED = 11.0
# By phase.
CHASE_SPEEDS = {1: 4.2, 2: 4.8, 3: 5.2}  # slower than a unicorn that keeps running
WARNING_TICKS = {1: 80, 2: 65, 3: 55}
SPEEDS = {1: 5.5, 2: 6.5, 3: 7.5}
GUM_NEEDED = {1: 1, 2: 1, 3: 2}


def wakes(van: Boss, unicorn: Unicorn) -> bool:
    """It lets the unicorn pass, and then gives chase."""
    return van.x + HEAD_START < unicorn.x < van.yard.right + HALF_WIDTH


def drive(van: Boss, world: World, unicorn: Unicorn) -> None:
    phase = van.yard.phase
    if van.act is Act.ROAMING:
        van.face(unicorn.x)
        van.begin(Act.WARNING)
    elif van.act is Act.WARNING and van.ticks >= WARNING_TICKS[phase]:
        van.begin(Act.ATTACKING)
    elif van.act is Act.ATTACKING:
        can_go_on = van.drive(van.facing * _speed(van, unicorn) * tuning.TICK)
        has_overshot = (van.x - unicorn.x) * van.facing > OVERSHOOT
        if has_overshot or not can_go_on:
            van.begin(Act.ROAMING)
        break_wafer_at(world, van.x + van.facing * HALF_WIDTH, van.y - 1)
        _run_into_gum(van, world)


def is_on_the_road(van: Boss) -> bool:
    return van.x < van.yard.right - DEAD_END


def _speed(van: Boss, unicorn: Unicorn) -> float:
    if not is_on_the_road(van):
        return SPEEDS[van.yard.phase]
    return CATCHING_UP_SPEED if unicorn.x - van.x > ON_THE_HEELS else CHASE_SPEEDS[van.yard.phase]


def _run_into_gum(van: Boss, world: World) -> None:
    for blob in world.blobs:
        if abs(blob.x - van.x) < HALF_WIDTH - 0.5 and abs(blob.y - van.y) < 1:
            world.blobs = [other for other in world.blobs if other is not blob]
            world.tell(Happening.GUM_CLEARED, blob.x, blob.y)
            if not is_on_the_road(van):
                van.tally += 1
    if van.tally >= GUM_NEEDED[van.yard.phase]:
        van.begin(Act.WEAK)


def body(van: Boss) -> Area:
    return Area(van.x - HALF_WIDTH, van.y - HEIGHT, van.x + HALF_WIDTH, van.y)
