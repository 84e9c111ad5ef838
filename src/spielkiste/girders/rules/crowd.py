"""Walkers meeting each other, found so that the cost grows with their number and not with its square."""

from bisect import bisect_left
from collections import defaultdict
from itertools import combinations, product
from operator import attrgetter

from spielkiste.girders.rules.tuning import FIRE_SPEED, HALF_WIDTH, MINI_SPEED, TILE, WALKER_HEIGHT
from spielkiste.girders.rules.walker import Kind, Walker

Pair = tuple[Walker, Walker]

_WIDTH = 2 * HALF_WIDTH
_REACH = _WIDTH + 2 * max(MINI_SPEED, FIRE_SPEED)  # two who are this far apart cannot meet within a tick
_BAND_HEIGHT = 3 * TILE  # of a patch: more than a walker's height and the fastest fall of one tick
_FEW = 8  # for so few walkers it is quicker to try every pair. Replays depend on it: see `_in_order`.
_x_of = attrgetter("x")


def stop_bumping(walkers: list[Walker], steps: dict[Walker, int]) -> list[Walker]:
    """Cancels each step that would take a walker into another of its kind, and returns those walkers."""
    side_by_side = _side_by_side(walkers)
    stopped: list[Walker] = []
    # One who stops may be in the way of the one behind, so look again until nobody stops.
    while side_by_side and (bumps := _bumps(side_by_side, steps)):
        for left, right in _in_order(bumps, walkers):
            if steps[left] > 0:
                steps[left] = 0
                stopped.append(left)
            if steps[right] < 0:
                steps[right] = 0
                stopped.append(right)
    return stopped


def minis_near_fires(walkers: list[Walker]) -> list[Pair]:
    """Every Mini and fire, in that order, that could touch within this tick."""
    if len(walkers) > _FEW:
        return _in_order(_minis_in_patches_near_fires(walkers), walkers)
    pairs = []
    for one, other in combinations(walkers, 2):
        if one.kind is not other.kind and abs(one.x - other.x) < _REACH:
            pairs.append((one, other) if one.kind is Kind.MINI else (other, one))
    return pairs


def _side_by_side(walkers: list[Walker]) -> list[Pair]:
    """Two of a kind who nearly touch, the left one first. Those that overlap already may pass through each other."""
    candidates = combinations(walkers, 2) if len(walkers) <= _FEW else _neighbours_in_rows(walkers)
    pairs = []
    for one, other in candidates:
        nearly_touch = _WIDTH <= abs(one.x - other.x) < _REACH and abs(one.y - other.y) < WALKER_HEIGHT
        if nearly_touch and one.kind is other.kind:
            pairs.append((one, other) if one.x < other.x else (other, one))
    return pairs


def _bumps(side_by_side: list[Pair], steps: dict[Walker, int]) -> list[Pair]:
    """The pairs that would overlap after this tick."""
    return [(left, right) for left, right in side_by_side if right.x + steps[right] - left.x - steps[left] < _WIDTH]


def _neighbours_in_rows(walkers: list[Walker]) -> list[Pair]:
    """Sorting along x lets each walker skip all whom it overlaps already. In a packed crowd those are many."""
    pairs = []
    for row in _by_row(walkers).values():
        row.sort(key=_x_of)
        xs = [walker.x for walker in row]
        for walker in row:
            ahead = bisect_left(xs, walker.x + _WIDTH)
            if ahead == len(row):  # nobody is beyond this one, nor then beyond the rest
                break
            while ahead < len(row) and xs[ahead] < walker.x + _REACH:
                pairs.append((walker, row[ahead]))
                ahead += 1
    return pairs


def _by_row(walkers: list[Walker]) -> dict[int, list[Walker]]:
    """The walkers in each row of tiles. One who is between two rows is in both."""
    rows = defaultdict(list)
    for walker in walkers:
        head_row = (walker.y - WALKER_HEIGHT) // TILE
        rows[head_row].append(walker)
        if walker.y > (head_row + 1) * TILE:
            rows[head_row + 1].append(walker)
    return rows


def _minis_in_patches_near_fires(walkers: list[Walker]) -> list[Pair]:
    """Each Mini with the fires in its own patch and in the eight around it."""
    fires_near = defaultdict(list)
    minis = []
    for walker in walkers:
        if walker.kind is Kind.MINI:
            minis.append(walker)
        else:
            column, band = _patch_of(walker)
            for patch in product((column - 1, column, column + 1), (band - 1, band, band + 1)):
                fires_near[patch].append(walker)
    return [(mini, fire) for mini in minis for fire in fires_near.get(_patch_of(mini), ())]


def _patch_of(walker: Walker) -> tuple[int, int]:
    return walker.x // TILE, walker.y // _BAND_HEIGHT


def _in_order(pairs: list[Pair], walkers: list[Walker]) -> list[Pair]:
    """The order in which pairs meet. It is a rule, since it decides the order of events, and who is burnt first.

    Among few walkers, it is that in which they were tried. In a crowd, it goes by the walker whose home comes later
    in reading order, then by the other's patch, then by the other's home.
    """
    return pairs if len(walkers) <= _FEW else sorted(pairs, key=_rank_in_a_crowd)


def _rank_in_a_crowd(pair: Pair) -> tuple[tuple[int, int], ...]:
    earlier, later = sorted(pair, key=_reading_order)
    return _reading_order(later), _patch_of(earlier), _reading_order(earlier)


def _reading_order(walker: Walker) -> tuple[int, int]:
    column, row = walker.home
    return row, column
