"""Walkers meeting each other, found through a grid so that the cost grows with their number and not its square."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from spielkiste.girders.rules.level import Cell
from spielkiste.girders.rules.tuning import HALF_WIDTH, TILE, WALKER_HEIGHT
from spielkiste.girders.rules.walker import Walker

_WIDTH = 2 * HALF_WIDTH


def close_pairs(walkers: Sequence[Walker]) -> list[tuple[Walker, Walker]]:
    """Every pair that could touch within this tick, in a fixed order."""
    if len(walkers) <= 8:
        return [(one, other) for one, other in combinations(walkers, 2) if abs(one.x - other.x) < TILE]
    return list(_pairs_in_grid(walkers))


def _pairs_in_grid(walkers: Sequence[Walker]) -> Iterator[tuple[Walker, Walker]]:
    grid: dict[Cell, list[Walker]] = {}
    for walker in walkers:
        # Cells are three tiles high: more than a walker's height and the fastest fall of one tick.
        column, band = walker.x // TILE, walker.y // (3 * TILE)
        for near_column in (column - 1, column, column + 1):
            for near_band in (band - 1, band, band + 1):
                for other in grid.get((near_column, near_band), ()):
                    yield other, walker
        grid.setdefault((column, band), []).append(walker)


def stop_bumping(pairs: list[tuple[Walker, Walker]], steps: dict[Walker, int]) -> list[Walker]:
    """Cancels each step that would take a walker into another of its kind, and returns those walkers."""
    facing_off = [
        (one, other) if one.x < other.x else (other, one)
        for one, other in pairs
        if one.kind is other.kind and abs(one.x - other.x) >= _WIDTH and abs(one.y - other.y) < WALKER_HEIGHT
    ]
    stopped: list[Walker] = []
    # One who stops may be in the way of the one behind, so look again until nobody stops.
    while bumping := [
        walker
        for left, right in facing_off
        if right.x + steps[right] - left.x - steps[left] < _WIDTH
        for walker, toward in ((left, 1), (right, -1))
        if steps[walker] * toward > 0
    ]:
        for walker in dict.fromkeys(bumping):
            steps[walker] = 0
            stopped.append(walker)
    return stopped
