"""The table of bosses, which the rules, the map reader and the authors' tileset read."""

from collections.abc import Callable
from typing import NamedTuple

from spielkiste.unicorn.rules.boss import Boss
from spielkiste.unicorn.rules.bosses import airship, tower, van
from spielkiste.unicorn.rules.terrain import Area
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.rules.unicorn import Mode, Unicorn
from spielkiste.unicorn.rules.world import Missile, World


class BossKind(NamedTuple):
    wakes: Callable[[Boss, Unicorn], bool]
    act: Callable[[Boss, World, Unicorn], None]  # while it is neither asleep, weak nor beaten
    body: Callable[[Boss], Area]
    weak_ticks: int
    beaten_by: Mode  # of a unicorn that touches it while it is weak
    is_gummed: Callable[[Boss, Missile], bool] = lambda boss, ball: False


BOSSES = {
    "van": BossKind(van.wakes, van.drive, van.body, 5 * SECOND, Mode.DASHING),
    "tower": BossKind(tower.wakes, tower.roll, tower.body, 8 * SECOND, Mode.DASHING, tower.is_gummed),
    "airship": BossKind(airship.wakes, airship.sail, airship.body, 5 * SECOND, Mode.FLYING),
}
