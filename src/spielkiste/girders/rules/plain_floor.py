"""Plain floor, where nothing can happen to a walker. Most walkers are on it most of the time.

This is a shortcut and no rule: within these stretches `walking` would find the way free and the height unchanged,
and nothing is there to be touched. When in doubt, a place is not plain.
"""

from spielkiste.girders.rules.girder import Girder, Slope
from spielkiste.girders.rules.terrain import Terrain
from spielkiste.girders.rules.tuning import HALF_WIDTH, TILE, WALKER_HEIGHT
from spielkiste.girders.rules.walker import Walker

_NOWHERE = 0, 0


def stays_on_plain_floor(walker: Walker, terrain: Terrain, step: int) -> bool:
    """True if the walker is on plain floor both before this step and after it."""
    if walker.airborne or walker.ramp is not None or walker.trampoline is not None:
        return False
    place = walker.x // TILE, walker.y
    stretch = terrain.known_plain_floor.get(place)
    if stretch is None:
        stretch = _survey(terrain, *place)
        terrain.known_plain_floor[place] = stretch
    left, right = stretch
    return left <= walker.x < right and left <= walker.x + step < right


def _survey(terrain: Terrain, column: int, y: int) -> tuple[int, int]:
    """From where to where, within this column, a foot at this height is on plain floor."""
    row = y // TILE
    left = column * TILE
    right = left + TILE
    if y % TILE or not _is_clear(terrain, column, row):
        return _NOWHERE
    # A locked door is no floor to count on: somebody may unlock it within the tick.
    has_floor = (column, row) in terrain.solid and (column, row) not in terrain.locked
    for girder in terrain.girders_near(left):
        if girder.slope is Slope.FLAT:
            has_floor = has_floor or girder.left_y == y
        elif _is_in_the_way(girder, left, y):
            return _NOWHERE
    if not has_floor:
        return _NOWHERE
    if not _is_clear(terrain, column - 1, row):
        left += HALF_WIDTH
    if not _is_clear(terrain, column + 1, row):
        right -= HALF_WIDTH
    return left, right


def _is_clear(terrain: Terrain, column: int, row: int) -> bool:
    """True if one who stands on top of this cell is in nothing solid, and meets no thing."""
    above = column, row - 1
    level = terrain.level
    return above not in terrain.solid and above not in level.things and (column, row) not in level.trampolines


def _is_in_the_way(girder: Girder, left: int, y: int) -> bool:
    """True if the girder touches a walker at this height anywhere in the column that begins at `left`."""
    places = left, left + TILE // 2, left + TILE  # boxes that overlap, and so cover all between them
    return any(girder.crosses_box(x, y - WALKER_HEIGHT, y + 1) for x in places)
