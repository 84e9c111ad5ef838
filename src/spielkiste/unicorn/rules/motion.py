"""Moves the unicorn by its speed, against ground, ledges, platforms and lying gum."""

from math import ceil

from spielkiste.unicorn.rules import space, tuning
from spielkiste.unicorn.rules.level import Platform
from spielkiste.unicorn.rules.tuning import HEIGHT, NUDGE, TICK
from spielkiste.unicorn.rules.unicorn import HALF, Mode, Unicorn
from spielkiste.unicorn.rules.world import World

_GUM_REACH = HALF + tuning.GUM_WIDTH / 2
_FEEL = 0.01  # how far a standing unicorn feels for its floor
# The steps aside that may get a rising unicorn past a corner, the smallest first.
_NUDGES = [side * NUDGE * quarters / 4 for quarters in range(1, 5) for side in (1, -1)]


def ride(unicorn: Unicorn, world: World) -> None:
    """A platform that would push its rider into a ceiling goes on without it."""
    if unicorn.riding is None:
        return
    (old_x, _old_y), (x, y) = world.platform_way(unicorn.riding)
    unicorn.x = space.slide(world.terrain, unicorn.x, unicorn.y, HALF, x - old_x)
    is_going_down = y > unicorn.y
    floor = space.floor_between(world.terrain, unicorn.x, HALF, unicorn.y, y) if is_going_down else None
    if floor is not None:
        unicorn.y = floor
        unicorn.riding = None
    elif space.in_ground(world.terrain, unicorn.x, y, HALF):
        unicorn.riding = None
    else:
        unicorn.y = y


def move_across(unicorn: Unicorn, world: World) -> bool:
    """False if something stopped it."""
    wanted = unicorn.x + unicorn.vx * TICK
    x = space.slide(world.terrain, unicorn.x, unicorn.y, HALF, unicorn.vx * TICK)
    if x != wanted and _can_step_up(unicorn, world, wanted):
        x = wanted
        unicorn.y = float(int(unicorn.y))
    for blob in world.blobs:
        level_with_it = blob.y - tuning.GUM_HEIGHT + space.EPSILON < unicorn.y < blob.y + HEIGHT
        was_clear_of_it = abs(unicorn.x - blob.x) + space.EPSILON >= _GUM_REACH
        if level_with_it and was_clear_of_it and abs(x - blob.x) < _GUM_REACH:
            x = blob.x + (_GUM_REACH if unicorn.x > blob.x else -_GUM_REACH)
    unicorn.x = x
    if x != wanted:
        unicorn.vx = 0
    return x == wanted


def _can_step_up(unicorn: Unicorn, world: World, x: float) -> bool:
    """A jump that falls just short of an edge still makes it."""
    return unicorn.y % 1 <= NUDGE and not space.in_ground(world.terrain, x, int(unicorn.y), HALF)


def move_up(unicorn: Unicorn, world: World, dy: float) -> None:
    y = unicorn.y + dy
    unicorn.riding = None
    for nudge in (0, *_NUDGES):
        if not space.in_ground(world.terrain, unicorn.x + nudge, y, HALF):
            unicorn.x, unicorn.y = unicorn.x + nudge, y
            return
    unicorn.y = ceil(y - HEIGHT) + HEIGHT  # with its head against the ceiling
    unicorn.vy = 0


def move_down(unicorn: Unicorn, world: World, dy: float) -> bool:
    """True if it stands on something afterwards. In flight, only solid ground stops it."""
    top, bottom = unicorn.y, unicorn.y + max(dy, _FEEL)
    flying = unicorn.mode is Mode.FLYING
    floor = space.floor_between(world.terrain, unicorn.x, HALF, top, bottom, ledges=not flying)
    supports: list[tuple[float, Platform | None]] = []  # the y of all that it could land on
    if floor is not None:
        supports.append((floor, None))
    if not flying:
        if world.platforms and (found := world.platform_under(unicorn.x, HALF, top, bottom)):
            supports.append(found)
        for blob in world.blobs:
            y = blob.y - tuning.GUM_HEIGHT
            reach = bottom + NUDGE if blob.riding else bottom  # a platform may be taking it down
            across = _GUM_REACH if blob.sinks_at is None else HALF + tuning.RAFT_WIDTH / 2
            if abs(unicorn.x - blob.x) < across - space.EPSILON and top - NUDGE <= y <= reach:
                supports.append((y, None))
    for y, platform in sorted(supports, key=lambda support: support[0]):
        if y == floor or not space.in_ground(world.terrain, unicorn.x, y, HALF):
            unicorn.y = y
            unicorn.riding = platform
            return True
    unicorn.y += dy
    unicorn.riding = None
    return False
