"""Where a jump or a fall can lead, roughly and very quickly.

A spot is the line between two columns, and the row of the foot: a unicorn there needs two tiles by two.
A set of spots in one row is a number with a bit for each, so that a whole row is moved in one operation.
"""

from collections.abc import Iterator
from functools import cache
from math import sqrt
from typing import NamedTuple

from spielkiste.unicorn.rules import tuning

Spot = tuple[int, int]

OVERHANG = 1.2  # tiles that a jump gains, since a unicorn can stand on the very edge
FLOATING = 0.08  # seconds, at the top of a held jump
ABOVE_THE_ROW = 0.3  # a jump that reaches a row goes this much higher


class Leap(NamedTuple):
    rise: int  # rows; if it is negative, the unicorn has already fallen so many
    speed: float = tuning.RUN_SPEED


class Rows(NamedTuple):
    """Sets of spots, for each row of a level."""

    room: list[int]
    holds: list[int]  # a unicorn may go on from there
    floors: list[int]  # those holds that it cannot fall through
    gates: list[int]  # an arc ends there, so that a way knows its gates


class Arc(NamedTuple):
    """Sets of spots, by their row."""

    passed: dict[int, int]
    ends: dict[int, int]


def arc_from(start: Spot, leap: Leap, rows: Rows) -> Arc:
    """All that is within reach, however the unicorn is steered."""
    arc = Arc({}, {})
    column, start_row = start
    spots = 1 << column
    rising = {}
    top = start_row
    for height in range(max(0, leap.rise) + 1):
        row = start_row - height
        if height:
            spots = _entered(spots, row, rows, arc)
        if not spots:
            break
        top = row
        spots = rising[row] = _spread(spots, _columns_rising(leap, height), row, rows, arc)
    spots = 0
    for row in range(top, len(rows.room)):
        spots = _spread(_entered(spots, row, rows, arc), _columns_falling(leap, start_row - row), row, rows, arc)
        if row in rising:  # a jump may be cut short at any height
            is_the_top = row == start_row - max(0, leap.rise)
            spots |= _spread(rising[row], _columns_at_the_top(leap) if is_the_top else 1, row, rows, arc)
        arc.passed[row] = spots
        if landed := spots & rows.holds[row]:
            arc.ends[row] = arc.ends.get(row, 0) | landed
        spots &= ~rows.floors[row]
        if not spots and row >= start_row:
            break
    return arc


def columns_in(spots: int) -> Iterator[int]:
    while spots:
        column = spots.bit_length() - 1
        spots ^= 1 << column
        yield column


def length_between(one: Spot, other: Spot) -> float:
    """In tiles of running. Falling is nearly free."""
    down = other[1] - one[1]
    return abs(other[0] - one[0]) + (0.3 * down if down > 0 else -down)


def _entered(spots: int, row: int, rows: Rows, arc: Arc) -> int:
    """Those that go on in that row."""
    spots &= rows.room[row]
    if in_a_gate := spots & rows.gates[row]:
        arc.ends[row] = arc.ends.get(row, 0) | in_a_gate
    return spots ^ in_a_gate


def _spread(spots: int, columns: int, row: int, rows: Rows, arc: Arc) -> int:
    for _column in range(columns):
        spots |= _entered(spots << 1 | spots >> 1, row, rows, arc)
    return spots


@cache
def _columns_rising(leap: Leap, height: int) -> int:
    """How many further columns come within reach in the row that is so high above the start."""
    before = _reach_rising(leap, height - 1) if height else 0
    return _reach_rising(leap, height) - before


@cache
def _columns_at_the_top(leap: Leap) -> int:
    top = max(0, leap.rise)
    return _reach_falling(leap, top) - _reach_rising(leap, top)


@cache
def _columns_falling(leap: Leap, height: int) -> int:
    if height >= max(0, leap.rise):
        return 0
    return _reach_falling(leap, height) - _reach_falling(leap, height + 1)


def _reach_rising(leap: Leap, height: int) -> int:
    top = max(0, leap.rise) + ABOVE_THE_ROW
    seconds = _seconds_to_fall(top) - _seconds_to_fall(max(0, top - height - 1)) if leap.rise > 0 else 0
    return int(OVERHANG + leap.speed * seconds)


def _reach_falling(leap: Leap, height: int) -> int:
    if leap.rise > 0:
        top = leap.rise + ABOVE_THE_ROW
        seconds = _seconds_to_fall(top) + FLOATING + _seconds_to_fall(top - height)
    else:
        seconds = _seconds_to_fall(ABOVE_THE_ROW - leap.rise - height) - _seconds_to_fall(-leap.rise)
    return int(OVERHANG + leap.speed * seconds)


def _seconds_to_fall(depth: float) -> float:
    gathering_speed = min(depth, tuning.FALL_SPEED**2 / (2 * tuning.GRAVITY))
    return sqrt(2 * gathering_speed / tuning.GRAVITY) + (depth - gathering_speed) / tuning.FALL_SPEED
