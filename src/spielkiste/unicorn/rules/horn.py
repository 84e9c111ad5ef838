"""Spearing, by the dash or by rainbow gum."""

import itertools

from spielkiste.unicorn.rules import enemy as enemies
from spielkiste.unicorn.rules import space, tuning
from spielkiste.unicorn.rules.enemies.kinds import KINDS
from spielkiste.unicorn.rules.enemy import Enemy
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.tiles.wafer import break_wafer_by
from spielkiste.unicorn.rules.unicorn import HALF, Unicorn
from spielkiste.unicorn.rules.world import World

_TOUCHING = HALF + enemies.HALF


def touches(unicorn: Unicorn, enemy: Enemy, ahead: float = 0) -> bool:
    """With `ahead`, the unicorn's box reaches that much further forward."""
    offset = (enemy.x - unicorn.x) * unicorn.facing
    return enemy.alive and -_TOUCHING < offset < _TOUCHING + ahead and abs(enemy.y - unicorn.y) < tuning.HEIGHT


def holds_shield(enemy: Enemy) -> bool:
    return KINDS[enemy.kind].has_shield and not enemy.glued


def bounce_off(guard: Enemy, unicorn: Unicorn, world: World) -> None:
    if not unicorn.knocked:
        guard.cooldown = tuning.KNOCK_TICKS
        world.tell(Happening.BLOCKED, *guard.centre, seat=unicorn.seat)
    unicorn.throw_back(1 if unicorn.x > guard.x else -1)


def spear(enemy: Enemy, unicorn: Unicorn, world: World) -> None:
    enemy.alive = False
    enemy.glued = 0
    world.tell(Happening.SPEARED, *enemy.centre, seat=unicorn.seat)


def thrust(unicorn: Unicorn, world: World) -> None:
    """One tick of a dash: clears gum in the way, and on a hit takes those behind as well."""
    reach = HALF + tuning.GUM_WIDTH / 2 + 2 * tuning.HORN_LENGTH
    cleared = [
        blob
        for blob in world.blobs
        if -HALF < (blob.x - unicorn.x) * unicorn.facing < reach and abs(blob.y - unicorn.y) < 0.4
    ]
    for blob in cleared:
        world.tell(Happening.GUM_CLEARED, blob.x, blob.y, seat=unicorn.seat)
    world.blobs = [blob for blob in world.blobs if blob not in cleared]
    break_wafer_by(unicorn, world, tuning.HORN_LENGTH)
    in_reach = [enemy for enemy in world.awake if not KINDS[enemy.kind].flies]
    struck = [enemy for enemy in in_reach if touches(unicorn, enemy, tuning.HORN_LENGTH)]
    if guard := next(filter(holds_shield, struck), None):
        bounce_off(guard, unicorn, world)
    if guard or not struck:
        return
    for enemy in itertools.filterfalse(holds_shield, in_reach):
        behind = touches(unicorn, enemy, tuning.HORN_SWEEP)
        if enemy in struck or (behind and space.in_line_of_sight(world.terrain, unicorn.centre, enemy.centre)):
            spear(enemy, unicorn, world)
