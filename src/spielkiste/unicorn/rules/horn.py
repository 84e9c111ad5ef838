"""Spearing, by the dash or by rainbow gum."""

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
    """One tick of a dash."""
    _clear_gum(unicorn, world)
    break_wafer_by(unicorn, world, tuning.HORN_LENGTH)
    _strike(unicorn, world)


def _clear_gum(unicorn: Unicorn, world: World) -> None:
    reach = HALF + tuning.GUM_WIDTH / 2 + 2 * tuning.HORN_LENGTH
    left_lying = []
    for blob in world.blobs:
        ahead = (blob.x - unicorn.x) * unicorn.facing
        if -HALF < ahead < reach and abs(blob.y - unicorn.y) < 0.4:
            world.tell(Happening.GUM_CLEARED, blob.x, blob.y, seat=unicorn.seat)
        else:
            left_lying.append(blob)
    world.blobs = left_lying


def _strike(unicorn: Unicorn, world: World) -> None:
    """A shield stops the horn. Any other hit also takes the enemies who stand behind."""
    on_foot = [enemy for enemy in world.awake if not KINDS[enemy.kind].flies]
    struck = [enemy for enemy in on_foot if touches(unicorn, enemy, tuning.HORN_LENGTH)]
    if not struck:
        return
    for enemy in struck:
        if holds_shield(enemy):
            bounce_off(enemy, unicorn, world)
            return
    for enemy in on_foot:
        if enemy in struck or _is_swept_along(enemy, unicorn, world):
            spear(enemy, unicorn, world)


def _is_swept_along(enemy: Enemy, unicorn: Unicorn, world: World) -> bool:
    return (
        touches(unicorn, enemy, tuning.HORN_SWEEP)
        and not holds_shield(enemy)
        and space.in_line_of_sight(world.terrain, unicorn.centre, enemy.centre)
    )
