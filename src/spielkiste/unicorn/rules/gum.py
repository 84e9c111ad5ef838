"""Pink gum: its arc, gluing, and lying about."""

from math import sqrt

from spielkiste.unicorn.rules import boss_contact, space, tuning
from spielkiste.unicorn.rules import enemy as enemies
from spielkiste.unicorn.rules.enemy import Enemy
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.level import Level, distance
from spielkiste.unicorn.rules.terrain import Ground
from spielkiste.unicorn.rules.toys.acting import catch_gum, drift_at
from spielkiste.unicorn.rules.tuning import PINK_GRAVITY, TICK
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import Blob, Missile, World

RADIUS = 0.2


def spat_by(unicorn: Unicorn) -> Missile:
    """The gum as it leaves the mouth, with the speed that brings it down at its range on level ground."""
    charge = min(1, unicorn.mode_ticks / tuning.CHARGE_TICKS)
    reach = _between(*tuning.PINK_RANGE, charge)
    lift = _between(*tuning.PINK_LIFT, charge)
    ahead, above = tuning.MOUTH
    # How long it takes to rise and to fall to the floor.
    seconds = (lift + sqrt(lift * lift + 2 * PINK_GRAVITY * above)) / PINK_GRAVITY
    vx = unicorn.facing * (reach - ahead) / seconds
    return Missile(unicorn.x + unicorn.facing * ahead, unicorn.y - above, vx, -lift, seat=unicorn.seat)


def _between(low: float, high: float, share: float) -> float:
    return low + (high - low) * share


def flown(ball: Missile) -> Missile:
    """One tick later, if nothing is in its way."""
    vy = ball.vy + PINK_GRAVITY * TICK
    x = ball.x + ball.vx * TICK
    y = ball.y + (ball.vy + vy) / 2 * TICK
    return Missile(x, y, ball.vx, min(vy, tuning.FALL_SPEED), seat=ball.seat)


def blown(ball: Missile, level: Level) -> Missile:
    vx, vy = drift_at(level, ball.x, ball.y)
    if not (vx or vy):
        return ball
    return ball._replace(x=ball.x + vx * TICK, y=ball.y + vy * TICK)


def move_gum(world: World) -> None:
    if world.blobs:
        world.blobs = [_carried(blob, world) for blob in world.blobs if _stays(blob, world)]
    if world.flying_gum:
        moved = [_fly(ball, world) for ball in world.flying_gum]
        world.flying_gum = [ball for ball in moved if ball is not None]


def _stays(blob: Blob, world: World) -> bool:
    """False if it sinks now, or if its floor has gone."""
    if blob.sinks_at == world.clock:
        return False
    return blob.riding is not None or (int(blob.x), int(blob.y)) not in world.gone


def _carried(blob: Blob, world: World) -> Blob:
    if blob.riding is None:
        return blob
    (old_x, _old_y), (x, y) = world.platform_way(blob.riding)
    return Blob(blob.x + x - old_x, y, blob.riding)


def _fly(old: Missile, world: World) -> Missile | None:
    """The gum one tick later. None if it has hit something, landed or sunk."""
    terrain = world.terrain
    ball = blown(flown(old), world.level)
    if space.is_solid_at(terrain, ball.x, old.y):
        ball = ball._replace(x=old.x, vx=0)
    if ball.y < old.y and space.is_solid_at(terrain, ball.x, ball.y):
        ball = ball._replace(y=old.y, vy=0)
    if any(enemy.alive and _gap(enemy, ball) <= RADIUS for enemy in world.awake):
        _glue(ball, world)
        return None
    if catch_gum(world, ball) or any(boss_contact.stops_gum(boss, world, ball) for boss in world.bosses):
        return None
    if landed := _landed(old, ball, world):
        _lay(landed, world)
        world.tell(Happening.SPLAT, landed.x, landed.y, seat=ball.seat)
        return None
    column, row = int(ball.x), int(ball.y - space.CHOCOLATE_SURFACE)
    if world.level.ground(column, row) == Ground.SYRUP:
        raft = Blob(ball.x, row + tuning.GUM_HEIGHT, sinks_at=world.clock + tuning.RAFT_TICKS)  # level with the banks
        _lay(raft, world)
        world.tell(Happening.RAFT, ball.x, row, seat=ball.seat)
        return None
    if terrain.ground(column, row) == Ground.CHOCOLATE or ball.y > terrain.height:
        return None
    return ball


def _landed(old: Missile, ball: Missile, world: World) -> Blob | None:
    """Where it lies, if it has met a platform or a floor in this tick."""
    if found := world.platform_under(ball.x, 0, old.y, ball.y):
        y, platform = found
        return Blob(ball.x, y, platform)
    floor = space.floor_between(world.terrain, ball.x, space.HAIR, old.y, ball.y)
    return None if floor is None else Blob(ball.x, floor)


def _lay(blob: Blob, world: World) -> None:
    """If there are too many, the oldest goes."""
    world.blobs = [*world.blobs, blob]
    if len(world.blobs) > tuning.MOST_BLOBS:
        del world.blobs[0]


def _gap(enemy: Enemy, ball: Missile) -> float:
    """From the ball to the enemy's nearest edge."""
    x = max(enemy.x - enemies.HALF, min(enemy.x + enemies.HALF, ball.x))
    y = max(enemy.y - tuning.HEIGHT, min(enemy.y, ball.y))
    return distance((x, y), (ball.x, ball.y))


def _glue(ball: Missile, world: World) -> None:
    longest, shortest = tuning.GLUE_TICKS
    for enemy in world.awake:
        gap = _gap(enemy, ball)
        if enemy.alive and gap <= tuning.GLUE_RADIUS:
            ticks = longest if gap <= RADIUS else round(longest + (shortest - longest) * gap / tuning.GLUE_RADIUS)
            enemy.glued = max(enemy.glued, ticks)
            enemy.aiming = 0
    world.tell(Happening.GLUED, ball.x, ball.y, seat=ball.seat)
