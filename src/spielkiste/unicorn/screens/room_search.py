"""Finds what is indoors, from the tiles alone: tunnels, shafts and rooms, but not the air under a flying island.

The search pauses often, so that the editor can make it in slices.
"""

import re
from bisect import bisect_right
from collections.abc import Generator, Iterator
from typing import NamedTuple

from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.terrain import PASSING, Ground
from spielkiste.unicorn.screens.pockets import pockets_of
from spielkiste.unicorn.screens.rooms import Rooms
from spielkiste.work import Work

HIGHEST_MOUTH = 6  # what lies before a higher opening is only an overhang, unless the hollow is very long
THINNEST_ROOF = 3  # of a tunnel, where it is thickest; a thinner one is a flying ledge
WIDEST_SHAFT = 8
SHALLOWEST_SHAFT = 6
LENGTH_BY_HEIGHT = 4.5  # of the shortest tunnel that is open at both ends

_GROUND = bytes([Ground.GROUND])
_NOT_GROUND = re.compile(b"[^%b]+" % _GROUND)
_NARROW = re.compile(b"%b([^%b]{1,%d})(?=%b)" % (_GROUND, _GROUND, WIDEST_SHAFT, _GROUND))
_HATCH = re.compile(b"[%b]{2,}" % bytes(PASSING))
_OPEN = Ground.AIR, Ground.LEDGE


class _Gap(NamedTuple):
    """Tiles one above the other, down to a floor, from a roof or from the rim of a shaft."""

    column: int
    top: int
    bottom: int  # the row of its floor


def rooms_of(level: Level) -> Rooms:
    return Work(search_rooms(level)).result()


def search_rooms(level: Level) -> Generator[None, None, Rooms]:
    if level.look.walls == "none":
        return Rooms()
    return (yield from _Search(level).steps())


class _Search:
    def __init__(self, level: Level) -> None:
        self._level = level
        # Each of these has an entry for every column.
        self._columns: list[bytes] = []
        self._gaps: list[list[_Gap]] = []
        self._indoors = [bytearray(level.height) for _column in range(level.width)]

    def steps(self) -> Generator[None, None, Rooms]:
        level = self._level
        rims = yield from _rims_of(level)
        tiles = b"".join(level.rows)
        for column in range(level.width):
            self._columns.append(tiles[column :: level.width])
            self._gaps.append(list(self._gaps_in(column, rims[column])))
            self._mark(self._gaps[column], True)
            yield
        for hollow in (yield from self._hollows()):
            yield from self._cut_back(hollow)
        for hollow in (yield from self._hollows()):
            if not (yield from self._is_a_room(hollow)):
                self._mark(hollow, False)
        by_column = bytearray().join(self._indoors)
        rows = []
        for row in range(level.height):
            rows.append(by_column[row :: level.height])
            yield
        for column, row in (yield from pockets_of(level, rows, WIDEST_SHAFT)):
            rows[row][column] = True
        return Rooms(tuple(map(bytes, rows)))

    def _holds(self, column: int, row: int) -> bool:
        return 0 <= column < self._level.width and 0 <= row < self._level.height and self._indoors[column][row] == 1

    def _mark(self, gaps: list[_Gap], is_indoors: bool) -> None:
        for column, top, bottom in gaps:
            self._indoors[column][top:bottom] = bytes([is_indoors]) * (bottom - top)

    def _gaps_in(self, column: int, rims: list[int]) -> Iterator[_Gap]:
        """The top row is no roof, since some authors paint a frame round their map."""
        for run in _NOT_GROUND.finditer(self._columns[column]):
            top, bottom = run.span()
            if bottom == self._level.height:
                return
            if top > 1:
                yield _Gap(column, top, bottom)
            elif rims and rims[0] < bottom:
                yield _Gap(column, rims[0], bottom)

    def _beside(self, gap: _Gap) -> Iterator[_Gap]:
        """Those that touch it and still count as indoors."""
        for column in (gap.column - 1, gap.column + 1):
            if 0 <= column < self._level.width:
                gaps = self._gaps[column]
                index = bisect_right(gaps, gap.top, key=lambda other: other.bottom)
                while index < len(gaps) and gaps[index].top < gap.bottom:
                    if self._holds(column, gaps[index].top):
                        yield gaps[index]
                    index += 1

    def _hollows(self) -> Generator[None, None, list[list[_Gap]]]:
        """The gaps that hang together."""
        hollows = []
        seen = set()
        for first in (gap for gaps in self._gaps for gap in gaps):
            if first not in seen and self._holds(first.column, first.top):
                seen.add(first)
                hollow = [first]
                for gap in hollow:  # it grows on the way
                    fresh = [other for other in self._beside(gap) if other not in seen]
                    seen.update(fresh)
                    hollow += fresh
                    yield
                hollows.append(hollow)
        return hollows

    def _mouths_of(self, gap: _Gap) -> list[int]:
        """For its left and right side, through how many tiles it is open to the outdoors."""
        rows = [row for row in range(gap.top, gap.bottom) if self._columns[gap.column][row] in _OPEN]
        return [
            sum(self._level.ground(column, row) in _OPEN and not self._holds(column, row) for row in rows)
            for column in (gap.column - 1, gap.column + 1)
        ]

    def _cut_back(self, hollow: list[_Gap]) -> Iterator[None]:
        """From each mouth that is too high, to where the roof is low enough."""
        highest = max(HIGHEST_MOUTH, _length_of(hollow) / LENGTH_BY_HEIGHT)
        doubtful = list(hollow)
        while doubtful:
            gap = doubtful.pop()
            if self._holds(gap.column, gap.top) and max(self._mouths_of(gap)) > highest:
                self._mark([gap], False)
                doubtful += self._beside(gap)
            yield

    def _is_a_room(self, hollow: list[_Gap]) -> Generator[None, None, bool]:
        """It must be long or deep beside its mouths. With a single mouth it is a niche, which may be short."""
        mouths = []
        for gap in hollow:
            mouths += self._mouths_of(gap)
            yield
        mouths.sort()
        depth = max(gap.bottom - gap.top for gap in hollow)
        extent = max(_length_of(hollow), depth)
        widest, second = mouths[-1], mouths[-2]
        if second == 0:
            return extent >= widest
        is_long = extent >= LENGTH_BY_HEIGHT * (widest + second) / 2
        return is_long and any(map(self._has_thick_roof, hollow))

    def _has_thick_roof(self, gap: _Gap) -> bool:
        return self._columns[gap.column].endswith(_GROUND * THINNEST_ROOF, 0, gap.top)


def _length_of(hollow: list[_Gap]) -> int:
    return max(hollow).column - min(hollow).column + 1


def _rims_of(level: Level) -> Generator[None, None, list[list[int]]]:
    """For each column, the rows in which a deep shaft begins or a hatch lies, from the top down."""
    rims: list[list[int]] = [[] for _column in range(level.width)]
    narrow: list[list[range]] = []
    in_narrow: list[set[int]] = []
    for tiles in level.rows:
        narrow.append([range(*run.span(1)) for run in _NARROW.finditer(tiles)])
        in_narrow.append({column for span in narrow[-1] for column in span})
        yield

    def is_shaft(span: range, row: int) -> bool:
        middle = span[len(span) // 2]
        rows = range(row, row + SHALLOWEST_SHAFT)
        is_deep = rows[-1] < level.height and all(middle in in_narrow[below] for below in rows)
        return is_deep and level.ground(middle, rows[-1]) in _OPEN

    def is_hatch(span: range, row: int) -> bool:
        """It lies between two walls. A bridge close over a river is none."""
        ends = [(level.ground(column, row), level.ground(column, row - 1)) for column in (span[0] - 1, span[-1] + 1)]
        return all(Ground.GROUND in end for end in ends) and any(
            level.ground(column, row + 3) in _OPEN for column in span
        )

    for row, tiles in enumerate(level.rows):
        lids = [range(*run.span()) for run in _HATCH.finditer(tiles)]
        shafts = [span for span in narrow[row] if is_shaft(span, row)]
        hatches = [span for span in lids if is_hatch(span, row)]
        for span in shafts + hatches:
            for column in span:
                rims[column].append(row)
        yield
    return rims
