"""What paparazzi, hunters and their shots do in a tick."""

from spielkiste.unicorn.rules import space, tuning
from spielkiste.unicorn.rules.enemy import HALF, Enemy
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.level import distance
from spielkiste.unicorn.rules.unicorn import Mode, Unicorn
from spielkiste.unicorn.rules.world import Missile, World

_CROWDING = 0.35  # how much further back each of a group stops, so that all stay in view


def act(enemy: Enemy, world: World, unicorn: Unicorn) -> None:
    enemy.stride = 0
    enemy.cooldown -= enemy.cooldown > 0
    if not enemy.landed:
        _fall(enemy, world)
    if enemy.glued:
        enemy.glued -= 1
    elif not _sees(enemy, world, unicorn):
        enemy.watching = enemy.aiming = 0
        _patrol(enemy, world)
    else:
        if not enemy.watching:
            world.tell(Happening.SPOTTED, enemy.x, enemy.y)
        enemy.watching += 1
        enemy.facing = 1 if unicorn.x > enemy.x else -1
        (_hunt if enemy.is_hunter else _pester)(enemy, world, unicorn)


def _fall(enemy: Enemy, world: World) -> None:
    """Only at the start, for one that was placed in the air."""
    enemy.vy = min(tuning.FALL_SPEED, enemy.vy + tuning.GRAVITY * tuning.TICK)
    y = enemy.y + enemy.vy * tuning.TICK
    floor = space.floor_between(world.level, enemy.x, HALF, enemy.y, y)
    enemy.y, enemy.landed = (y, False) if floor is None else (floor, True)
    if enemy.y > world.level.height + tuning.HEIGHT or space.in_chocolate(world.level, enemy.x, enemy.y, HALF):
        enemy.alive = False


def _sees(enemy: Enemy, world: World, unicorn: Unicorn) -> bool:
    return (
        abs(enemy.x - unicorn.x) <= tuning.SIGHT
        and abs(enemy.y - unicorn.y) <= tuning.SIGHT
        and unicorn.mode is not Mode.DYING
        and distance(enemy.centre, unicorn.centre) <= tuning.SIGHT
        and space.in_line_of_sight(world.level, enemy.centre, unicorn.centre)
    )


def _patrol(enemy: Enemy, world: World) -> None:
    left, right = enemy.beat
    if enemy.resting:
        enemy.resting -= 1
        enemy.facing *= 1 if enemy.resting else -1
    elif left < right or enemy.x != left:
        ahead = (right - enemy.x) if enemy.facing > 0 else (enemy.x - left)
        if ahead <= space.EPSILON or not _walk(enemy, world, ahead):
            enemy.resting = tuning.PATROL_REST


def _pester(enemy: Enemy, world: World, unicorn: Unicorn) -> None:
    _walk(enemy, world, abs(unicorn.x - enemy.x) - _CROWDING * (enemy.rank % 3 + 1))
    if not enemy.cooldown and world.clock - world.last_flash >= tuning.FLASH_GAP:
        enemy.cooldown, world.last_flash = tuning.FLASH_TICKS, world.clock
        world.tell(Happening.FLASHED, *enemy.centre, max(0, 1 - distance(enemy.centre, unicorn.centre) / tuning.SIGHT))


def _hunt(enemy: Enemy, world: World, unicorn: Unicorn) -> None:
    if enemy.cooldown:
        return
    if not enemy.aiming:
        world.tell(Happening.AIMING, *enemy.gun)
    enemy.aiming += 1
    if enemy.aiming >= tuning.AIM_TICKS:
        enemy.aiming, enemy.cooldown = 0, tuning.SHOT_COOLDOWN
        (x, y), (to_x, to_y) = enemy.gun, unicorn.centre
        per_tile = tuning.SHOT_SPEED / max(distance(enemy.gun, unicorn.centre), space.EPSILON)
        world.shots = [*world.shots, Missile(x, y, (to_x - x) * per_tile, (to_y - y) * per_tile)]
        world.tell(Happening.FIRED, x, y)


def _walk(enemy: Enemy, world: World, at_most: float) -> bool:
    """False if a wall, a brink, lying gum or a glued enemy is in the way."""
    pace = tuning.ENEMY_SPEED * tuning.GROUP_PACES[enemy.rank % len(tuning.GROUP_PACES)] * tuning.TICK
    stride = enemy.facing * max(0, min(pace, at_most))
    x, gap = enemy.x + stride, _CROWDING * (enemy.rank % 3)
    probe = x + enemy.facing * gap
    if (
        not enemy.landed
        or space.in_ground(world.level, probe, enemy.y, HALF)
        or space.floor_between(world.level, probe + enemy.facing * HALF, 0.01, enemy.y, enemy.y) is None
        or _gum_blocks(enemy, world, x, gap)
    ):
        return False
    enemy.x, enemy.stride = x, stride
    return True


def _gum_blocks(enemy: Enemy, world: World, x: float, gap: float) -> bool:
    sticky = [(blob.x, blob.y) for blob in world.blobs] + [(e.x, e.y) for e in world.awake if e.glued and e.alive]
    return any(
        (at_x - enemy.x) * enemy.facing > 0 and abs(at_x - x) < 2 * HALF + gap and abs(at_y - enemy.y) < 1
        for at_x, at_y in sticky
    )


def fly_shots(world: World) -> None:
    flown = []
    for x, y, vx, vy, age in world.shots:
        shot = Missile(x + vx * tuning.TICK, y + vy * tuning.TICK, vx, vy, age + 1)
        if age >= tuning.SHOT_TICKS or space.is_solid_at(world.level, shot.x, shot.y):
            world.tell(Happening.SHOT_BURST, x, y)
        else:
            flown.append(shot)
    world.shots = flown
