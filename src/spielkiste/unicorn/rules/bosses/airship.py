"""The airship follows the unicorn. When its attacks have left it out of breath, a unicorn in flight can prick it."""

from spielkiste.unicorn.rules.boss import Boss
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import World

HALF_WIDTH = 2.8  # of the balloon
TOP, BOTTOM = 4.6, 1.6  # of the balloon, above the gondola's foot
SPEED = 5.0
DISTANCE = 4  # that it keeps between its attacks


def sail(ship: Boss, world: World, unicorn: Unicorn) -> None:
    ship.approach(unicorn, SPEED, DISTANCE)
