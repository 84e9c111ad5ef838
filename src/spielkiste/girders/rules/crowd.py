"""Walkers meeting each other, found through a grid so that the cost grows with their number and not its square."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from spielkiste.girders.rules.level import Cell
from spielkiste.girders.rules.tuning import HALF_WIDTH, TILE, WALKER_HEIGHT
from spielkiste.girders.rules.walker import Walker

_WIDTH = 2 * HALF_WIDTH
_MOST_WITHOUT_GRID = 8  # for so few walkers it is quicker to try every pair
_BAND_HEIGHT = 3 * TILE  # of a cell of the grid: more than a walker's height and the fastest fall of one tick


def close_pairs(walkers: Sequence[Walker]) -> list[tuple[Walker, Walker]]:
    """Every pair that could touch within this tick, in a fixed order."""
    if len(walkers) <= _MOST_WITHOUT_GRID:
        return [(one, other) for one, other in combinations(walkers, 2) if abs(one.x - other.x) < TILE]
    return list(_pairs_in_grid(walkers))


def _pairs_in_grid(walkers: Sequence[Walker]) -> Iterator[tuple[Walker, Walker]]:
    grid: dict[Cell, list[Walker]] = {}
    for walker in walkers:
        column = walker.x // TILE
        band = walker.y // _BAND_HEIGHT
        for near_column in (column - 1, column, column + 1):
            for near_band in (band - 1, band, band + 1):
                for other in grid.get((near_column, near_band), ()):
                    yield other, walker
        grid.setdefault((column, band), []).append(walker)


def stop_bumping(pairs: list[tuple[Walker, Walker]], steps: dict[Walker, int]) -> list[Walker]:
    """Cancels each step that would take a walker into another of its kind, and returns those walkers."""
    side_by_side = []  # the left one first; those that overlap already may pass through each other
    for one, other in pairs:
        if one.kind is other.kind and abs(one.x - other.x) >= _WIDTH and abs(one.y - other.y) < WALKER_HEIGHT:
            side_by_side.append((one, other) if one.x < other.x else (other, one))
    stopped: list[Walker] = []
    # One who stops may be in the way of the one behind, so look again until nobody stops.
    while bumping := _bumping(side_by_side, steps):
        for walker in bumping:
            if steps[walker]:  # it may have bumped into two
                steps[walker] = 0
                stopped.append(walker)
    return stopped


def _bumping(side_by_side: list[tuple[Walker, Walker]], steps: dict[Walker, int]) -> list[Walker]:
    """The walkers that step toward a neighbour, and would overlap it after this tick."""
    bumping = []
    for left, right in side_by_side:
        distance = (right.x + steps[right]) - (left.x + steps[left])
        if distance < _WIDTH:
            if steps[left] > 0:
                bumping.append(left)
            if steps[right] < 0:
                bumping.append(right)
    return bumping
