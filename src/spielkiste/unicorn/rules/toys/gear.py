"""Gum jams a gear, and the platforms that it drives stand still."""

from dataclasses import dataclass
from functools import lru_cache

from spielkiste.unicorn.rules.level import Level, Platform, distance
from spielkiste.unicorn.rules.toy import Toy
from spielkiste.unicorn.rules.toys import sticky
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import Missile, World


@dataclass(frozen=True)
class Gear(sticky.StickyToy):
    pass


def catches_gum(gear: Gear, world: World, ball: Missile) -> bool:
    if not sticky.gets_stuck(gear, world, ball):
        return False
    world.driven_by = _gears_by_platform(world.level)
    return True


def stand_still(gear: Gear, world: World, unicorns: list[Unicorn]) -> None:
    if sticky.is_due(gear, world):
        sticky.come_unstuck(gear, world)
    else:
        world.stood_still = world.stood_still | {gear: world.stood_still.get(gear, 0) + 1}


@lru_cache(maxsize=1)
def _gears_by_platform(level: Level) -> dict[Platform, Toy]:
    """A gear drives the nearest platform, and with it all that go the same way, as those of a wheel do."""
    gears: dict[Platform, Toy] = {}
    for gear in level.toys:
        if isinstance(gear, Gear) and level.platforms:
            way = set(platform_nearest(gear, level).path)
            for platform in level.platforms:
                if set(platform.path) == way:
                    gears[platform] = gear
    return gears


def platform_nearest(gear: Gear, level: Level) -> Platform:
    def gap(platform: Platform) -> float:
        return min(distance(point, gear.cell) for point in platform.path)

    return min(level.platforms, key=gap)
