"""A drone keeps to its height and its path, gets in the unicorn's way there, and takes photos."""

from spielkiste.unicorn.rules import space, tuning
from spielkiste.unicorn.rules.enemies.paparazzo import flash
from spielkiste.unicorn.rules.enemy import HALF, Enemy
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import World

SPEED = 2.5


def shadow(enemy: Enemy, world: World, unicorn: Unicorn) -> None:
    left, right = enemy.beat
    wanted_x = max(left, min(right, unicorn.x))
    hover(enemy, world, (wanted_x - enemy.x) * enemy.facing)
    flash(enemy, world, unicorn)


def hover(enemy: Enemy, world: World, at_most: float) -> bool:
    """False if a wall is in the way."""
    stride = enemy.facing * max(0, min(SPEED * tuning.TICK, at_most))
    if space.in_ground(world.terrain, enemy.x + stride, enemy.y, HALF):
        return False
    enemy.x += stride
    enemy.stride = stride
    return True
