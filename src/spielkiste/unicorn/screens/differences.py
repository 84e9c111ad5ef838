"""Finds where two versions of a level differ, quickly enough for every tile of a stroke."""

from collections.abc import Collection, Iterable, Sequence
from itertools import zip_longest

from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.terrain import Area, Cell, Ground


def set_bits(number: int) -> range:
    """From its lowest to its highest. It must not be 0."""
    lowest = number & -number
    return range(lowest.bit_length() - 1, number.bit_length())


def columns_that_differ(one: bytes, other: bytes) -> range:
    """From the first to the last. The shorter row counts as filled up with zeros."""
    difference = int.from_bytes(one, "little") ^ int.from_bytes(other, "little")
    if not difference:
        return range(0)
    bits = set_bits(difference)
    return range(bits[0] // 8, bits[-1] // 8 + 1)


def tiles_that_differ(one: Sequence[bytes], other: Sequence[bytes]) -> list[Area]:
    """One area round them all, or none."""
    ends = []
    if one is not other:
        for row, (old, new) in enumerate(zip_longest(one, other, fillvalue=b"")):
            if old != new and (columns := columns_that_differ(old, new)):
                ends += [(columns[0], row), (columns[-1], row)]
    return area_round(ends)


def area_round(cells: Collection[Cell]) -> list[Area]:
    """One, or none if there are no tiles."""
    if not cells:
        return []
    columns, rows = zip(*cells, strict=True)
    return [Area(min(columns), min(rows), max(columns) + 1, max(rows) + 1)]


def widened(areas: Iterable[Area], sideways: float, up: float, down: float) -> list[Area]:
    return [Area(left - sideways, top - up, right + sideways, bottom + down) for left, top, right, bottom in areas]


def has_changed_any(one: Level, other: Level, grounds: Collection[Ground]) -> bool:
    """Whether a tile of one of these kinds has come or gone. It may also say so if the size has changed."""
    if one.height != other.height:
        return True
    changed = [(old, new) for old, new in zip(one.rows, other.rows, strict=True) if old != new]
    for ground in grounds:
        only_that = bytes(ground) + b"\1" + bytes(255 - ground)
        for old, new in changed:
            is_there = ground in old or ground in new
            if is_there and old.translate(only_that).rstrip(b"\0") != new.translate(only_that).rstrip(b"\0"):
                return True
    return False
