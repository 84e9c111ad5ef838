"""The airship follows the unicorn and drops things. When it runs out of breath, a unicorn in flight can prick it."""

from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.boss import Act, Boss
from spielkiste.unicorn.rules.shots import fire
from spielkiste.unicorn.rules.terrain import Area
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import World

HALF_WIDTH = 2.8  # of the balloon
TOP, BOTTOM = 4.6, 1.6  # of the balloon, above the gondola's foot
SIGHT = 14
ROAMING_TICKS = 110
WARNING_TICKS = 60
VOLLEYS = 2  # until it is out of breath
SPEEDS = {1: 2.0, 2: 2.6, 3: 3.2}  # by phase
FANS = {1: (0,), 2: (-0.45, 0.45), 3: (-0.7, 0, 0.7)}  # tiles across for each tile down


def wakes(ship: Boss, unicorn: Unicorn) -> bool:
    return abs(unicorn.x - ship.x) < SIGHT and abs(unicorn.y - ship.y) < SIGHT


def sail(ship: Boss, world: World, unicorn: Unicorn) -> None:
    if ship.act is Act.ROAMING:
        if abs(unicorn.x - ship.x) > 1:
            ship.face(unicorn.x)
            ship.drive(ship.facing * SPEEDS[ship.yard.phase] * tuning.TICK)
        if ship.ticks >= ROAMING_TICKS and wakes(ship, unicorn):
            ship.begin(Act.WARNING)
    elif ship.ticks >= WARNING_TICKS:
        for slant in FANS[ship.yard.phase]:
            fire(world, (ship.x, ship.y), (ship.x + slant, ship.y + 1))
        ship.tally += 1
        ship.begin(Act.WEAK if ship.tally >= VOLLEYS else Act.ROAMING)


def body(ship: Boss) -> Area:
    return Area(ship.x - HALF_WIDTH, ship.y - TOP, ship.x + HALF_WIDTH, ship.y - BOTTOM)
