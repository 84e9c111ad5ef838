"""How an enemy on foot gets along."""

from spielkiste.unicorn.rules import space, tuning
from spielkiste.unicorn.rules.enemy import HALF, Enemy
from spielkiste.unicorn.rules.world import World


def walk(enemy: Enemy, world: World, at_most: float) -> bool:
    """False if a wall, a brink, lying gum or a glued enemy is in the way."""
    pace = tuning.ENEMY_SPEED * tuning.GROUP_PACES[enemy.rank % len(tuning.GROUP_PACES)] * tuning.TICK
    stride = enemy.facing * max(0, min(pace, at_most))
    x = enemy.x + stride
    gap = tuning.CROWDING * (enemy.rank % 3)  # that it keeps to whatever is in the way
    probe = x + enemy.facing * gap
    if (
        not enemy.landed
        or space.in_ground(world.terrain, probe, enemy.y, HALF)
        or space.floor_between(world.terrain, probe + enemy.facing * HALF, space.HAIR, enemy.y, enemy.y) is None
        or _gum_blocks(enemy, world, x, gap)
    ):
        return False
    enemy.x = x
    enemy.stride = stride
    return True


def _gum_blocks(enemy: Enemy, world: World, x: float, gap: float) -> bool:
    sticky = [(blob.x, blob.y) for blob in world.blobs]
    sticky += [(other.x, other.y) for other in world.awake if other.glued and other.alive]
    for at_x, at_y in sticky:
        is_ahead = (at_x - enemy.x) * enemy.facing > 0
        if is_ahead and abs(at_x - x) < 2 * HALF + gap and abs(at_y - enemy.y) < 1:
            return True
    return False
