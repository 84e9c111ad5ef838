"""The table of bosses, which the rules, the map reader, the editor and the authors' tileset read."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import inf

from spielkiste.unicorn.rules.boss import LOCKS, Boss
from spielkiste.unicorn.rules.bosses import airship, first_edition, tower, van
from spielkiste.unicorn.rules.terrain import Area
from spielkiste.unicorn.rules.tuning import SECOND, WAKING_DISTANCE
from spielkiste.unicorn.rules.unicorn import Mode, Unicorn
from spielkiste.unicorn.rules.world import Missile, World


@dataclass(frozen=True)
class BossKind:
    attacks: tuple[str, str, str]  # by phase, unless the yard names one
    roam: Callable[[Boss, World, Unicorn], None]  # between its attacks
    half_width: float
    heights: tuple[float, float, float]  # of its body's top above its foot, by phase
    underside: float = 0  # of its body, above its foot
    wakes: Callable[[Boss, Unicorn], bool] = Boss.sees  # for the first time
    sees: Callable[[Boss, Unicorn], bool] = Boss.sees  # well enough to attack
    entrance_ticks: int = 80  # before its first warning
    chases: bool = False  # it keeps up with the unicorn, and charges once it has no locks left

    # How it is beaten. Each attack opens a lock, and only without locks can it become weak.
    locks: int = LOCKS
    locks_regained: int = 1  # after a weakness
    tires: bool = False  # it is weak as soon as it has no locks
    is_gummed: Callable[[Boss, Area, Missile], bool] = lambda boss, body, ball: False
    blobs_needed: tuple[float, float, float] = (inf, inf, inf)  # of lying gum, by phase
    gum_reach: float = 0  # so near to its middle it runs into lying gum
    weak_ticks: int = 7 * SECOND
    beaten_by: Mode = Mode.DASHING  # of a unicorn that touches it while it is weak

    # Its manners.
    keeps_to_its_arena: bool = True  # and there aims at two unicorns in turn
    groggy_ticks: int = SECOND  # after waking or a weakness
    gloating_ticks: int = 150  # after it has hurt somebody
    repels_the_horn: bool = True  # so that a dash at the wrong moment does not end inside it
    furthest: float = inf  # from a unicorn at which it still acts

    def body(self, boss: Boss) -> Area:
        top = boss.y - self.heights[boss.yard.phase - 1]
        return Area(boss.x - self.half_width, top, boss.x + self.half_width, boss.y - self.underside)

    def locks_left(self, boss: Boss) -> int:
        return max(0, self.locks - boss.tally)


BOSSES = {
    "van": BossKind(
        ("charge", "tyre", "photos"),
        van.follow,
        van.HALF_WIDTH,
        heights=(2.1, 2.1, 2.1),
        wakes=van.wakes,
        entrance_ticks=0,
        chases=True,
        is_gummed=van.is_gummed,
        blobs_needed=(1, 1, 1),
        gum_reach=van.HALF_WIDTH + van.GUM_MARGIN,
    ),
    "tower": BossKind(
        ("pudding", "ball", "jam"),
        tower.roll,
        tower.HALF_WIDTH,
        tower.HEIGHTS,
        is_gummed=tower.is_gummed,
        weak_ticks=8 * SECOND,
    ),
    "airship": BossKind(
        ("bombs", "wall", "fan"),
        airship.sail,
        airship.HALF_WIDTH,
        heights=(airship.TOP, airship.TOP, airship.TOP),
        underside=airship.BOTTOM,
        tires=True,
        weak_ticks=8 * SECOND,
        beaten_by=Mode.FLYING,
    ),
}


def _with_first_manners(kind: BossKind) -> BossKind:
    return replace(
        kind,
        entrance_ticks=0,
        chases=False,
        locks=0,
        locks_regained=0,
        keeps_to_its_arena=False,
        groggy_ticks=0,
        gloating_ticks=0,
        repels_the_horn=False,
        furthest=WAKING_DISTANCE,
    )


_FIRST_BOSSES = {
    "van": replace(
        _with_first_manners(BOSSES["van"]),
        attacks=("slow-ram", "ram", "quick-ram"),
        roam=first_edition.turn_round,
        heights=(2.3, 2.3, 2.3),
        sees=lambda boss, unicorn: True,
        is_gummed=lambda boss, body, ball: False,
        blobs_needed=(1, 1, 2),
        gum_reach=0,
        weak_ticks=5 * SECOND,
    ),
    "tower": replace(
        _with_first_manners(BOSSES["tower"]),
        attacks=("volley", "volley", "volley"),
        roam=first_edition.roll_to_and_fro,
        is_gummed=first_edition.hits_the_chief,
    ),
    "airship": replace(
        _with_first_manners(BOSSES["airship"]),
        attacks=("hail", "hail", "hail"),
        roam=first_edition.sail_overhead,
        wakes=first_edition.airship_sees,
        sees=first_edition.airship_sees,
        locks=2,
        locks_regained=2,
        weak_ticks=5 * SECOND,
    ),
}


def kind_of(boss: Boss, world: World) -> BossKind:
    table = BOSSES if world.edition.yards_choose_attacks else _FIRST_BOSSES
    return table[boss.yard.kind]


def body_of(boss: Boss, world: World) -> Area:
    return kind_of(boss, world).body(boss)
