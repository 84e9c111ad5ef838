"""The table of enemies, which the rules, the map reader, the editor and the authors' tileset read."""

from collections.abc import Callable
from typing import NamedTuple

from spielkiste.unicorn.rules.enemies import bodyguard, drone, hunter, paparazzo
from spielkiste.unicorn.rules.enemy import Enemy
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import World


class Kind(NamedTuple):
    map_class: str
    engage: Callable[[Enemy, World, Unicorn], None]  # what it does in a tick in which it sees the unicorn
    comes_in_groups: bool = False
    has_shield: bool = False  # unless he is glued, the horn bounces off, and nobody gets past
    flies: bool = False  # the horn never gets it, and gum brings it down


# By the name that `unicorn replay --json` gives.
KINDS = {
    "paparazzo": Kind("paparazzi", paparazzo.pester, comes_in_groups=True),
    "hunter": Kind("hunter", hunter.hunt),
    "bodyguard": Kind("bodyguard", bodyguard.stand_guard, has_shield=True),
    "drone": Kind("drone", drone.shadow, flies=True),
}
