"""The paparazzi's van gives chase as far as the dead end. Gum on it or in its way makes it stick fast."""

from spielkiste.unicorn.rules.boss import Boss
from spielkiste.unicorn.rules.terrain import Area
from spielkiste.unicorn.rules.tiles.wafer import break_wafer_at
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import Missile, World

HALF_WIDTH = 2.0
HEAD_START = 7
DEAD_END = 21  # the last tiles of its yard; before them is the road
CATCHING_UP_SPEED = 11.0
DISTANCE = 8  # that it keeps between its attacks
GUM_MARGIN = 0.5  # gum that misses it by so much still counts


def wakes(van: Boss, unicorn: Unicorn) -> bool:
    """It lets the unicorn pass, and then gives chase."""
    return van.x + HEAD_START < unicorn.x < van.yard.right + HALF_WIDTH


def follow(van: Boss, world: World, unicorn: Unicorn) -> None:
    van.approach(unicorn, CATCHING_UP_SPEED, DISTANCE)
    break_wafer_at(world, van.x + van.facing * HALF_WIDTH, van.y - 1)


def is_on_the_road(van: Boss, x: float) -> bool:
    return x < van.yard.right - DEAD_END


def is_gummed(van: Boss, body: Area, ball: Missile) -> bool:
    return abs(ball.x - van.x) < HALF_WIDTH + GUM_MARGIN and body.top - GUM_MARGIN < ball.y < body.bottom
