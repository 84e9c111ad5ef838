"""A viewfinder closes on the unicorn and flashes, again and again: keep moving."""

from spielkiste.unicorn.rules.attacks.aiming import level_of
from spielkiste.unicorn.rules.boss import Boss
from spielkiste.unicorn.rules.hazard import Hazard, Stuff
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import World

PHOTOS = 3
FOCUS_TICKS = 70  # from the viewfinder to the flash
FLASH_TICKS = 8
WIDTH, HEIGHT = 2.2, 2.2


def aim(boss: Boss, world: World, unicorn: Unicorn, begins: int) -> list[Hazard]:
    return [_photo(world, unicorn, begins + 1)]


def take_more(boss: Boss, world: World, unicorn: Unicorn) -> bool:
    """With each flash, the next viewfinder appears."""
    taken, since = divmod(boss.ticks - 1, FOCUS_TICKS)
    if since == 0 and taken + 1 < PHOTOS:
        boss.hazards += (_photo(world, unicorn, world.clock + FOCUS_TICKS),)
    return False


def _photo(world: World, unicorn: Unicorn, flashes_at: int) -> Hazard:
    spot = unicorn.x, level_of(unicorn, world)
    return Hazard(Stuff.PHOTO, spot, spot, flashes_at, flashes_at + FLASH_TICKS, WIDTH, HEIGHT)
