"""The chief hunter shoots from a tower on wheels. Gum on the chief bares its wafer core to the horn."""

from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.boss import Act, Boss
from spielkiste.unicorn.rules.level import distance
from spielkiste.unicorn.rules.shots import fire
from spielkiste.unicorn.rules.terrain import Area, Point
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import Missile, World

HALF_WIDTH = 1.25
SIGHT = 16
CHIEF_RADIUS = 1.2
ROAMING_TICKS = 150
WARNING_TICKS = 70
SPEEDS = {1: 0.0, 2: 1.0, 3: 1.6}  # by phase
FANS = {1: (0,), 2: (0, -0.35), 3: (0, -0.35, -0.7)}  # how much higher than the unicorn each shot is aimed


def wakes(tower: Boss, unicorn: Unicorn) -> bool:
    return abs(unicorn.x - tower.x) < SIGHT and abs(unicorn.y - tower.y) < SIGHT


def roll(tower: Boss, world: World, unicorn: Unicorn) -> None:
    tower.face(unicorn.x)
    if tower.act is Act.ROAMING:
        direction = -1 if tower.tally % 2 == 0 else 1  # it turns round after each volley
        tower.drive(direction * SPEEDS[tower.yard.phase] * tuning.TICK)
        if tower.ticks >= ROAMING_TICKS and wakes(tower, unicorn):
            tower.begin(Act.WARNING)
    elif tower.ticks >= WARNING_TICKS:
        x, y = unicorn.centre
        for slope in FANS[tower.yard.phase]:
            fire(world, chief(tower), (x, y + slope * abs(x - tower.x)))
        tower.tally += 1
        tower.begin(Act.ROAMING)


def is_gummed(tower: Boss, ball: Missile) -> bool:
    return distance(chief(tower), (ball.x, ball.y)) <= CHIEF_RADIUS


def chief(tower: Boss) -> Point:
    return tower.x, body(tower).top - 0.9


def body(tower: Boss) -> Area:
    """It loses a storey with each phase."""
    return Area(tower.x - HALF_WIDTH, tower.y - 6 + tower.yard.phase, tower.x + HALF_WIDTH, tower.y)
