"""All that moves around the unicorn. A respawn makes it anew."""

from typing import NamedTuple, TypeVar

from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.boss import Boss, arenas_of
from spielkiste.unicorn.rules.editions import Edition
from spielkiste.unicorn.rules.enemy import Enemy, muster
from spielkiste.unicorn.rules.events import Event, Happening
from spielkiste.unicorn.rules.level import Level, Platform
from spielkiste.unicorn.rules.space import EPSILON
from spielkiste.unicorn.rules.terrain import Cell, Ground, Point
from spielkiste.unicorn.rules.toy import Toy

T = TypeVar("T")

_CENSUS_TICKS = 60  # how often it is decided anew who is awake


def copy(original: T) -> T:
    """A shallow copy at a fifth of the cost of `copy.copy`, since the route bot makes millions."""
    twin = object.__new__(type(original))  # an empty object, whose `__init__` has not run
    twin.__dict__ = original.__dict__.copy()  # all attributes at once
    return twin


class Missile(NamedTuple):
    """A shot, or pink gum in flight."""

    x: float
    y: float
    vx: float
    vy: float
    age: int = 0
    seat: int | None = None  # who spat the gum


class Blob(NamedTuple):
    """Lying gum, or a raft of it on syrup."""

    x: float
    y: float
    riding: Platform | None = None
    sinks_at: int | None = None  # the tick on which a raft sinks


class World:
    """Only what is near the unicorn is awake, so that the length of a level costs nothing."""

    def __init__(self, level: Level, near_x: float, edition: Edition) -> None:
        self.level = level
        self.edition = edition
        self.terrain = level.terrain
        self.clock = 0
        self.enemies = [enemy for patrol in level.patrols for enemy in muster(level, patrol)]
        self.awake: list[Enemy] = []
        self.platforms: list[Platform] = []  # those nearby
        self.shots: list[Missile] = []
        self.flying_gum: list[Missile] = []
        self.blobs: list[Blob] = []
        self.gone: frozenset[Cell] = frozenset()  # the tiles of wafer, biscuit and gates that are not there now
        self.trodden: dict[Cell, int] = {}  # biscuit, by the tick on which it was stood on
        self.stuck: dict[Toy, float] = {}  # toys with gum on them, and the tick on which it comes off
        self.set_off: dict[Toy, float] = {}  # toys that have been set off, and the tick on which they were
        self.driven_by: dict[Platform, Toy] = {}  # platforms that stop while a toy is stuck
        self.stood_still: dict[Toy, int] = {}  # for how many ticks in all each toy has stopped its platforms
        self.bosses = [Boss(yard, arenas_of(level)[yard], *yard.start) for yard in level.yards]
        self.last_flash = -tuning.FLASH_GAP
        self.events: list[Event] = []
        self._take_census(near_x)

    def copy(self) -> "World":
        """Sleeping enemies and all collections are shared: they are replaced, never edited."""
        twin = copy(self)
        copies = {enemy: copy(enemy) for enemy in self.awake}
        twin.enemies = [copies.get(enemy, enemy) for enemy in self.enemies]
        twin.awake = list(copies.values())
        twin.bosses = [copy(boss) for boss in self.bosses]
        return twin

    def advance(self, near_x: float) -> None:
        self.clock += 1
        if self.clock % _CENSUS_TICKS == 0:
            self._take_census(near_x)

    def take_away(self, cells: frozenset[Cell]) -> None:
        self.gone = self.gone | cells
        self.terrain = self.terrain.with_tiles(cells, Ground.AIR)

    def bring_back(self, cells: frozenset[Cell]) -> None:
        self.gone = self.gone - cells
        self.terrain = self.terrain.with_tiles(cells, Ground.GROUND)

    def tell(
        self, what: Happening, x: float, y: float, amount: float = 0, *, seat: int | None = None, name: str = ""
    ) -> None:
        self.events.append(Event(what, x, y, amount, seat, name=name))

    def tell_of_toy(self, toy: Toy, x: float, y: float, *, seat: int | None = None) -> None:
        self.events.append(Event(Happening.TOY_ACTED, x, y, seat=seat, toy=toy))

    def platform_way(self, platform: Platform) -> tuple[Point, Point]:
        """Where it was before this tick, and where it is now."""
        driver = self.driven_by.get(platform) if self.stood_still else None
        now = self.clock
        if driver:
            now -= self.stood_still.get(driver, 0)
        before = now if driver in self.stuck else max(0, now - 1)
        return platform.at(before * tuning.TICK), platform.at(now * tuning.TICK)

    def platform_under(self, x: float, half: float, top: float, bottom: float) -> tuple[float, Platform] | None:
        """The highest platform that a foot going from `top` to `bottom` meets from above, with its height."""
        met = []
        for platform in self.platforms:
            if platform.reach[0] - half < x < platform.reach[1] + half:
                (_old_x, old_y), (new_x, new_y) = self.platform_way(platform)
                is_over_it = abs(x - new_x) < half + platform.width / 2
                if is_over_it and top <= max(old_y, new_y) + EPSILON and bottom >= new_y:
                    met.append((new_y, platform))
        return min(met, key=lambda found: found[0], default=None)

    def _take_census(self, x: float) -> None:
        """Wakes what is near. An enemy is copied as it wakes, since copies of this world may share it."""
        far = tuning.WAKING_DISTANCE
        self.enemies = list(self.enemies)
        self.awake = []
        for index, enemy in enumerate(self.enemies):
            if enemy.alive and abs(enemy.x - x) < far:
                self.enemies[index] = copy(enemy)
                self.awake.append(self.enemies[index])
        self.platforms = [each for each in self.level.platforms if each.reach[0] - far < x < each.reach[1] + far]
