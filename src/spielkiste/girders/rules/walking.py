"""How one walker moves over the terrain in one tick: first across, then up or down.

Only what a walker would newly run into stops it. That is why it ignores whatever it is already inside.
"""

from enum import Enum, auto

from spielkiste.girders.rules.girder import Girder, Slope
from spielkiste.girders.rules.level import Cell, tiles_between
from spielkiste.girders.rules.terrain import Terrain
from spielkiste.girders.rules.tuning import GRAVITY, HALF_WIDTH, TILE, TRAMPOLINE_SPEED, WALKER_HEIGHT
from spielkiste.girders.rules.walker import Kind, Walker


class Way(Enum):
    FREE = auto()
    BLOCKED = auto()


def look_ahead(walker: Walker, terrain: Terrain) -> Way | Cell:
    """Chooses the way at a fork, and says whether the next step is free. If a tile blocks it, returns its cell."""
    x = walker.x + walker.facing * walker.speed
    slopes = terrain.slopes_near(x)
    if slopes and walker.ramp is None:
        _choose_ramp(walker, terrain, x)
    if walker.ramp is not None:
        return _look_along_ramp(walker, walker.ramp, terrain, x)
    front = walker.facing * (HALF_WIDTH - 1)
    column = (x + front) // TILE
    if column != (walker.x + front) // TILE:
        solid = _solid_for(walker, terrain)
        for row in reversed(tiles_between(walker.y - WALKER_HEIGHT, walker.y)):
            if (column, row) in solid:
                return column, row
    for girder in slopes:
        is_wall = girder.slope is Slope.STEEP or walker.y > girder.y_at(walker.x)
        if is_wall and _newly_crosses(girder, walker, x, walker.y):
            return Way.BLOCKED
    return Way.FREE


def turn(walker: Walker) -> None:
    walker.facing = -walker.facing
    walker.fall_speed = max(walker.fall_speed, 0)


def move(walker: Walker, terrain: Terrain, step: int) -> None:
    """Takes a step that `look_ahead` found free, or none, and lets gravity act."""
    walker.x += step
    if walker.ramp is not None:
        _follow_ramp(walker, walker.ramp, terrain)
        return
    if _stays_on_the_floor(walker, terrain):  # a shortcut for the usual case, since the solver runs millions of ticks
        walker.airborne = False
        walker.sliding = False
        return
    y = walker.y + walker.fall_speed + GRAVITY // 2
    walker.fall_speed += GRAVITY
    if y < walker.y:
        _rise(walker, terrain, y)
    else:
        _fall(walker, terrain, y)


def bounce(walker: Walker, terrain: Terrain, from_y: int) -> Cell | None:
    """Fires a trampoline that the foot has entered on its way here from `from_y`, and returns it."""
    columns = tiles_between(walker.x - 1, walker.x + 1)  # two, if the foot is on the edge between them
    last_used = walker.trampoline
    if last_used:
        column, row = last_used
        is_still_in_it = column in columns and row * TILE <= walker.y <= (row + 1) * TILE
        if not is_still_in_it:
            walker.trampoline = None
    if walker.fall_speed < 0:
        return None
    highest = min(from_y, walker.y - 1)
    for row in tiles_between(highest, walker.y + 1):
        for column in columns:
            if (column, row) in terrain.level.trampolines and (column, row) != last_used:
                _throw(walker, (column, row), from_y)
                return column, row
    return None


def _throw(walker: Walker, trampoline: Cell, from_y: int) -> None:
    """The jump begins at the trampoline's top if the walker came from above, and otherwise no lower than its bottom."""
    top = trampoline[1] * TILE
    lowest = top if from_y < top else top + TILE
    walker.y = min(walker.y, lowest)
    walker.fall_speed = -TRAMPOLINE_SPEED
    walker.airborne = True
    walker.ramp = None
    walker.trampoline = trampoline


def lose_ramp(walker: Walker, terrain: Terrain) -> None:
    """The girder under a walker is gone: it falls, or stands on the socket that its foot is in."""
    walker.ramp = None
    row = walker.y // TILE
    on_socket = any((column, row) in terrain.level.sockets for column in tiles_between(walker.x - 1, walker.x + 1))
    if on_socket and not _any_in_row(_solid_for(walker, terrain), walker.x, row - 1):
        walker.y = row * TILE


def _choose_ramp(walker: Walker, terrain: Terrain, x: int) -> None:
    """Where ways fork, the highest wins: a rising ramp, then level floor, then a falling ramp."""
    ramps = _ramps_under_foot(walker, terrain, x)
    if not ramps:
        return
    highest = min(ramps, key=lambda ramp: (ramp.y_at(x), ramp.ends))
    # A jumper clears a ramp that rises more slowly than it does.
    meets_foot = highest.y_at(x) < walker.y + min(walker.fall_speed, 0)
    stands_on_it = not walker.airborne and highest.y_at(walker.x) == walker.y
    if meets_foot or (stands_on_it and _floor_ends_here(walker, terrain)):
        _board(walker, highest)


def _ramps_under_foot(walker: Walker, terrain: Terrain, x: int) -> list[Girder]:
    return [
        girder
        for girder in terrain.slopes_near(x)
        if girder.slope is Slope.RAMP
        and girder.left <= x <= girder.right
        and girder.left <= walker.x <= girder.right
        and walker.y <= girder.y_at(walker.x)
    ]


def _floor_ends_here(walker: Walker, terrain: Terrain) -> bool:
    """True on the centre of a socket past which neither tiles nor a flat girder go on."""
    column, row = walker.x // TILE, walker.y // TILE
    if walker.x % TILE != TILE // 2 or walker.y % TILE or (column, row) not in terrain.level.sockets:
        return False
    if (column + walker.facing, row) in _solid_for(walker, terrain):
        return False
    beyond = walker.x + walker.facing
    return not any(
        girder.slope is Slope.FLAT and girder.left_y == walker.y and girder.left < beyond < girder.right
        for girder in terrain.girders_near(walker.x)
    )


def _board(walker: Walker, ramp: Girder) -> None:
    walker.ramp = ramp
    walker.fall_speed = 0
    walker.airborne = False
    walker.sliding = False


def _look_along_ramp(walker: Walker, ramp: Girder, terrain: Terrain, x: int) -> Way | Cell:
    if not ramp.left <= x <= ramp.right:
        return Way.BLOCKED
    y = _ramp_or_floor(walker, ramp, terrain, x)
    foot_row = (y - 1) // TILE
    head_row = (y - WALKER_HEIGHT) // TILE
    if wall := _wall_in_row(walker, terrain, x, foot_row) or _wall_in_row(walker, terrain, x, head_row):
        return wall
    is_at_an_end = x in (ramp.left, ramp.right)
    if is_at_an_end and (x // TILE, y // TILE - 1) in _solid_for(walker, terrain):  # no room to stand on that socket
        return Way.BLOCKED
    for girder in terrain.slopes_near(x):
        if girder.slope is Slope.STEEP and _newly_crosses(girder, walker, x, y):
            return Way.BLOCKED
    return Way.FREE


def _ramp_or_floor(walker: Walker, ramp: Girder, terrain: Terrain, x: int) -> int:
    """The foot's height at x: on the ramp, unless that runs down into a floor other than a socket."""
    y = ramp.y_at(x)
    row = _first_row_below(walker.y)
    if row * TILE < y and _wall_in_row(walker, terrain, x, row):
        return row * TILE
    return y


def _wall_in_row(walker: Walker, terrain: Terrain, x: int, row: int) -> Cell | None:
    """The first solid cell other than a socket that the walker's box at x would overlap in that row."""
    solid = _solid_for(walker, terrain)
    left = (x - HALF_WIDTH) // TILE, row
    right = (x + HALF_WIDTH - 1) // TILE, row
    for cell in left, right:
        if cell in solid and cell not in terrain.level.sockets:
            return cell
    return None


def _follow_ramp(walker: Walker, ramp: Girder, terrain: Terrain) -> None:
    walker.y = _ramp_or_floor(walker, ramp, terrain, walker.x)
    if walker.x in (ramp.left, ramp.right) or walker.y != ramp.y_at(walker.x):
        walker.ramp = None


def _stays_on_the_floor(walker: Walker, terrain: Terrain) -> bool:
    return walker.fall_speed == 0 and walker.y % TILE == 0 and (walker.x // TILE, walker.y // TILE) in terrain.solid


def _rise(walker: Walker, terrain: Terrain, y: int) -> None:
    """Moves the foot up to y, unless the head meets a tile or a girder first."""
    head = walker.y - WALKER_HEIGHT
    wanted_head = y - WALKER_HEIGHT
    new_head = wanted_head
    row = wanted_head // TILE
    if row != head // TILE and _any_in_row(_solid_for(walker, terrain), walker.x, row):
        new_head = (row + 1) * TILE
    for girder in terrain.girders_near(walker.x):
        if extent := girder.extent_near(walker.x):
            _top, underside = extent
            if new_head < underside <= head:
                new_head = underside
    if new_head != wanted_head:
        walker.fall_speed = 0
    walker.y = new_head + WALKER_HEIGHT
    walker.airborne = True
    walker.sliding = False


def _fall(walker: Walker, terrain: Terrain, y: int) -> None:
    """Sweeps the whole way down to y, so that nothing thin is missed at speed."""
    stop = y
    landed = False
    solid = _solid_for(walker, terrain)
    for row in range(_first_row_below(walker.y), y // TILE + 1):
        if _any_in_row(solid, walker.x, row):
            stop = row * TILE
            landed = True
            break
    carrier = None  # the girder on which it lands, if any
    for girder in terrain.girders_near(walker.x):
        surface = _surface(girder, walker)
        if surface is not None and (surface < stop or (surface == stop and not landed)):
            stop = surface
            landed = True
            carrier = girder
    walker.sliding = carrier is not None and carrier.slope is Slope.STEEP
    walker.airborne = walker.sliding or not landed
    if carrier is not None and walker.sliding:
        walker.facing = carrier.downhill
        walker.fall_speed = stop - walker.y
    elif carrier is not None and carrier.slope is Slope.RAMP:
        _board(walker, carrier)
    elif landed:
        walker.fall_speed = 0
    walker.y = stop


def _first_row_below(y: int) -> int:
    """The first row whose top edge is at y or below it."""
    return (y + TILE - 1) // TILE


def _surface(girder: Girder, walker: Walker) -> int | None:
    """The height at which the girder would stop the walker's fall. A ramp stops the foot, others the whole box."""
    if girder.slope is Slope.RAMP:
        above = girder.left < walker.x < girder.right and walker.y <= girder.y_at(walker.x)
        return girder.y_at(walker.x) if above else None
    extent = girder.extent_near(walker.x)
    if extent is None or girder.left == girder.right:  # nobody lands on an upright girder
        return None
    top, _bottom = extent
    return top if walker.y <= top else None


def _newly_crosses(girder: Girder, walker: Walker, x: int, y: int) -> bool:
    """True if the girder would cross the walker's box with its foot at x, y, and does not cross it now."""
    if not girder.crosses_box(x, y - WALKER_HEIGHT, y):
        return False
    return not girder.crosses_box(walker.x, walker.y - WALKER_HEIGHT, walker.y)


def _any_in_row(cells: frozenset[Cell], x: int, row: int) -> bool:
    """True if a walker-wide box centred on x overlaps one of these cells in that row."""
    return ((x - HALF_WIDTH) // TILE, row) in cells or ((x + HALF_WIDTH - 1) // TILE, row) in cells


def _solid_for(walker: Walker, terrain: Terrain) -> frozenset[Cell]:
    return terrain.solid_for_fire if walker.kind is Kind.FIRE else terrain.solid
