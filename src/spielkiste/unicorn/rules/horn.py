"""Spearing, by the dash or by rainbow gum."""

from spielkiste.unicorn.rules import enemy as enemies
from spielkiste.unicorn.rules import space, tuning
from spielkiste.unicorn.rules.enemy import Enemy
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.unicorn import HALF, Unicorn
from spielkiste.unicorn.rules.world import World

_TOUCHING = HALF + enemies.HALF


def touches(unicorn: Unicorn, enemy: Enemy, ahead: float = 0) -> bool:
    """With `ahead`, the unicorn's box reaches that much further forward."""
    offset = (enemy.x - unicorn.x) * unicorn.facing
    return enemy.alive and -_TOUCHING < offset < _TOUCHING + ahead and abs(enemy.y - unicorn.y) < tuning.HEIGHT


def spear(enemy: Enemy, world: World) -> None:
    enemy.alive, enemy.glued = False, 0
    world.tell(Happening.SPEARED, *enemy.centre)


def thrust(unicorn: Unicorn, world: World) -> None:
    """One tick of a dash: clears gum in the way, and on a hit takes those behind as well."""
    reach = HALF + tuning.GUM_WIDTH / 2 + 2 * tuning.HORN_LENGTH
    cleared = [
        blob
        for blob in world.blobs
        if -HALF < (blob.x - unicorn.x) * unicorn.facing < reach and abs(blob.y - unicorn.y) < 0.4
    ]
    for blob in cleared:
        world.tell(Happening.GUM_CLEARED, blob.x, blob.y)
    world.blobs = [blob for blob in world.blobs if blob not in cleared]
    struck = [enemy for enemy in world.awake if touches(unicorn, enemy, tuning.HORN_LENGTH)]
    if not struck:
        return
    for enemy in world.awake:
        behind = touches(unicorn, enemy, tuning.HORN_SWEEP)
        if enemy in struck or (behind and space.in_line_of_sight(world.level, unicorn.centre, enemy.centre)):
            spear(enemy, world)
