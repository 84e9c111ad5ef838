"""A hunter stands, aims and shoots."""

from spielkiste.unicorn.rules import space, tuning
from spielkiste.unicorn.rules.enemy import Enemy
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.level import distance
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import Missile, World

AIM_TICKS = tuning.SECOND
RELOAD_TICKS = 3 * tuning.SECOND
GUN_HEIGHT = 0.75  # tiles above the foot


def hunt(enemy: Enemy, world: World, unicorn: Unicorn) -> None:
    if enemy.cooldown:
        return
    x, y = enemy.x, enemy.y - GUN_HEIGHT
    if not enemy.aiming:
        world.tell(Happening.AIMING, x, y)
    enemy.aiming += 1
    if enemy.aiming >= AIM_TICKS:
        enemy.aiming, enemy.cooldown = 0, RELOAD_TICKS
        to_x, to_y = unicorn.centre
        per_tile = tuning.SHOT_SPEED / max(distance((x, y), unicorn.centre), space.EPSILON)
        world.shots = [*world.shots, Missile(x, y, (to_x - x) * per_tile, (to_y - y) * per_tile)]
        world.tell(Happening.FIRED, x, y)
