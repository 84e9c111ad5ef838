"""A bodyguard lets nobody past."""

from spielkiste.unicorn.rules.enemy import Enemy
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import World


def stand_guard(enemy: Enemy, world: World, unicorn: Unicorn) -> None:
    """Facing the unicorn, as every enemy does, is all that it takes."""
