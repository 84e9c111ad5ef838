"""Boxes against the tiles. A box is given by its foot (the middle of its bottom edge) and half its width."""

from math import ceil, floor

from spielkiste.unicorn.rules.level import distance
from spielkiste.unicorn.rules.terrain import Cell, Ground, Point, Terrain
from spielkiste.unicorn.rules.tuning import HEIGHT, UNICORN_WIDTH

EPSILON = 1e-6  # more than any rounding error
HAIR = 0.01  # the size of a box that stands for a single point
CHOCOLATE_SURFACE = 0.3  # how far below the top of its tile the river flows

# Plain numbers, which the innermost loops look up faster than members of an enum.
_SOLID = int(Ground.GROUND)
_LEDGE = int(Ground.LEDGE)
_CHOCOLATE = int(Ground.CHOCOLATE)


def tiles_between(low: float, high: float) -> range:
    return range(floor(low + EPSILON), ceil(high - EPSILON))


def in_ground(terrain: Terrain, x: float, y: float, half: float) -> bool:
    rows = tiles_between(y - HEIGHT, y)
    for column in tiles_between(x - half, x + half):
        for row in rows:
            if terrain.ground(column, row) == _SOLID:
                return True
    return False


def slide(terrain: Terrain, x: float, y: float, half: float, dx: float) -> float:
    """Where a step of less than a tile ends."""
    if not dx or not in_ground(terrain, x + dx, y, half):
        return x + dx
    if dx > 0:  # with its right side against the wall
        return floor(x + dx + half) - half
    return ceil(x + dx - half) + half


def floor_between(
    terrain: Terrain, x: float, half: float, top: float, bottom: float, ledges: bool = True
) -> float | None:
    """The first floor that a foot meets on its way down."""
    for row in range(ceil(top - EPSILON), floor(bottom + EPSILON) + 1):
        for column in tiles_between(x - half, x + half):
            ground = terrain.ground(column, row)
            if ground == _SOLID or (ledges and ground == _LEDGE):
                return float(row)
    return None


def in_chocolate(terrain: Terrain, x: float, y: float, half: float) -> bool:
    rows = tiles_between(y - HEIGHT + CHOCOLATE_SURFACE, y - CHOCOLATE_SURFACE)
    for column in tiles_between(x - half, x + half):
        for row in rows:
            if terrain.ground(column, row) == _CHOCOLATE:
                return True
    return False


def is_solid_at(terrain: Terrain, x: float, y: float) -> bool:
    return terrain.ground(floor(x), floor(y)) == _SOLID


def in_line_of_sight(terrain: Terrain, one: Point, other: Point) -> bool:
    """It looks for solid ground at three points in each tile of the way."""
    steps = int(distance(one, other) * 3) + 1
    dx, dy = (other[0] - one[0]) / steps, (other[1] - one[1]) / steps
    for step in range(1, steps):
        if terrain.ground(floor(one[0] + dx * step), floor(one[1] + dy * step)) == _SOLID:
            return False
    return True


def standing_room(terrain: Terrain, cell: Cell) -> Point | None:
    """Where the unicorn appears on a tile: centred, or shifted off a wall beside it, since it is wider than a tile."""
    half = UNICORN_WIDTH / 2
    for x in (cell[0] + 0.5, cell[0] + half, cell[0] + 1 - half):
        if not in_ground(terrain, x, cell[1] + 1, half):
            return x, cell[1] + 1.0
    return None
