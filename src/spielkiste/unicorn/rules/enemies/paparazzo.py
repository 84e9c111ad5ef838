"""A paparazzo runs at the unicorn, and dazzles it with his flash."""

from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.enemies.walking import walk
from spielkiste.unicorn.rules.enemy import Enemy
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.level import distance
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import World

FLASH_TICKS = 70  # between one paparazzo's flashes


def pester(enemy: Enemy, world: World, unicorn: Unicorn) -> None:
    keeps_away = tuning.CROWDING * (enemy.rank % 3 + 1)
    walk(enemy, world, abs(unicorn.x - enemy.x) - keeps_away)
    flash(enemy, world, unicorn)


def flash(enemy: Enemy, world: World, unicorn: Unicorn) -> None:
    if not enemy.cooldown and world.clock - world.last_flash >= tuning.FLASH_GAP:
        enemy.cooldown = FLASH_TICKS
        world.last_flash = world.clock
        nearness = max(0, 1 - distance(enemy.centre, unicorn.centre) / tuning.SIGHT)
        world.tell(Happening.FLASHED, *enemy.centre, nearness, seat=unicorn.seat)
