"""The chief hunter attacks from a tower on wheels. Gum on the chief bares its wafer core to the horn."""

from spielkiste.unicorn.rules.boss import LOCKS, Boss
from spielkiste.unicorn.rules.terrain import Area
from spielkiste.unicorn.rules.tuning import SECOND, TICK
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import Missile, World

HALF_WIDTH = 1.25
HEIGHTS = 5, 4, 3  # it loses a storey with each phase
CHIEF_HEIGHT = 2.4
SPLASH_DEPTH = 2.5  # gum that hits the tower so far below the chief still splashes him
SPEED = 3.0
DISTANCE = 7  # that it keeps between its attacks


def roll(tower: Boss, world: World, unicorn: Unicorn) -> None:
    """While it has locks it also backs off, to have room for a throw. That hurts nobody who is behind it."""
    tower.approach(unicorn, SPEED, DISTANCE)
    if tower.tally < LOCKS and abs(unicorn.x - tower.x) < DISTANCE - 1:
        tower.drive(-tower.facing * SPEED * TICK)
        if tower.stride:
            tower.groggy = max(tower.groggy, SECOND // 2)


def is_gummed(tower: Boss, body: Area, ball: Missile) -> bool:
    return abs(ball.x - tower.x) < HALF_WIDTH + 0.3 and body.top - CHIEF_HEIGHT < ball.y < body.top + SPLASH_DEPTH
