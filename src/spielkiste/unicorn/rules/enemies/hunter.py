"""A hunter stands, aims and shoots."""

from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.enemy import Enemy
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.shots import fire
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import World

AIM_TICKS = tuning.SECOND
RELOAD_TICKS = 3 * tuning.SECOND
GUN_HEIGHT = 0.75  # tiles above the foot


def hunt(enemy: Enemy, world: World, unicorn: Unicorn) -> None:
    if enemy.cooldown:
        return
    x, y = enemy.x, enemy.y - GUN_HEIGHT
    if not enemy.aiming:
        world.tell(Happening.AIMING, x, y, seat=unicorn.seat)
    enemy.aiming += 1
    if enemy.aiming >= AIM_TICKS:
        enemy.aiming = 0
        enemy.cooldown = RELOAD_TICKS
        fire(world, (x, y), unicorn.centre)
