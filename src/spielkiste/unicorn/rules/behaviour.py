"""What all enemies do alike: fall, look out and patrol."""

from spielkiste.unicorn.rules import space, tuning
from spielkiste.unicorn.rules.enemies.drone import hover
from spielkiste.unicorn.rules.enemies.kinds import KINDS
from spielkiste.unicorn.rules.enemies.walking import walk
from spielkiste.unicorn.rules.enemy import HALF, Enemy
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.level import distance
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import World


def act(enemy: Enemy, world: World, unicorn: Unicorn) -> None:
    enemy.stride = 0
    enemy.cooldown = max(0, enemy.cooldown - 1)
    flies = KINDS[enemy.kind].flies
    if flies and enemy.glued:
        _crash(enemy, world)
        return
    if not (enemy.landed or flies):
        _fall(enemy, world)
    if enemy.glued:
        enemy.glued -= 1
    elif not _sees(enemy, world, unicorn):
        enemy.watching = 0
        enemy.aiming = 0
        _patrol(enemy, world)
    else:
        if not enemy.watching:
            world.tell(Happening.SPOTTED, enemy.x, enemy.y, seat=unicorn.seat)
        enemy.watching += 1
        enemy.facing = 1 if unicorn.x > enemy.x else -1
        KINDS[enemy.kind].engage(enemy, world, unicorn)


def _fall(enemy: Enemy, world: World) -> None:
    """For one that was placed in the air, or has been brought down."""
    enemy.vy = min(tuning.FALL_SPEED, enemy.vy + tuning.GRAVITY * tuning.TICK)
    y = enemy.y + enemy.vy * tuning.TICK
    floor = space.floor_between(world.terrain, enemy.x, HALF, enemy.y, y)
    enemy.y = y if floor is None else floor
    enemy.landed = floor is not None
    if enemy.y > world.terrain.height + tuning.HEIGHT or space.in_chocolate(world.terrain, enemy.x, enemy.y, HALF):
        enemy.alive = False


def _crash(enemy: Enemy, world: World) -> None:
    _fall(enemy, world)
    if enemy.landed:
        enemy.alive = False
        enemy.glued = 0
        world.tell(Happening.DRONE_DOWN, *enemy.centre)


def _sees(enemy: Enemy, world: World, unicorn: Unicorn) -> bool:
    """The first two comparisons only save time."""
    return (
        abs(enemy.x - unicorn.x) <= tuning.SIGHT
        and abs(enemy.y - unicorn.y) <= tuning.SIGHT
        and unicorn.is_in_play
        and distance(enemy.centre, unicorn.centre) <= tuning.SIGHT
        and space.in_line_of_sight(world.terrain, enemy.centre, unicorn.centre)
    )


def _patrol(enemy: Enemy, world: World) -> None:
    left, right = enemy.beat
    if enemy.resting:
        enemy.resting -= 1
        if not enemy.resting:
            enemy.facing = -enemy.facing
    elif left < right or enemy.x != left:  # it has a stretch to patrol, or is away from its post
        ahead = (right - enemy.x) if enemy.facing > 0 else (enemy.x - left)
        go = hover if KINDS[enemy.kind].flies else walk
        if ahead <= space.EPSILON or not go(enemy, world, ahead):
            enemy.resting = tuning.PATROL_REST
