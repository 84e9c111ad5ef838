"""The solved tables that ship with the game. Reading them needs no NumPy.

A table is a zip file with one member for each set of filled upper boxes, so that advice unpacks only the few it needs.
A member has a row for each set of filled lower boxes, and a column for each of `live_sums`. Values are whole 128ths of
a point, stored as differences along the row, modulo 2¹⁶: first all low bytes, then all high bytes, column by column.
"""

import io
import zipfile
from functools import cache, lru_cache
from pathlib import Path

from spielkiste.kniffel.play.coach.states import State, live_sums
from spielkiste.kniffel.rules.rule_sets import RuleSet

UNITS_PER_POINT = 128


def table_file(rules: RuleSet) -> Path:
    return Path(__file__).parent / "tables" / f"{rules.name}.zip"


def points_to_come(rules: RuleSet, state: State) -> float:
    """Under best play, from the start of a turn. It includes the bonus unless that is earned already."""
    row = _row(rules, state.filled)
    if state.upper in row and state.upper < rules.bonus_at:
        return row[state.upper]
    return row[rules.bonus_at] - rules.bonus  # the bonus is earned or lost, so it is not to come


@lru_cache(maxsize=512)
def _row(rules: RuleSet, filled: int) -> dict[int, float]:
    """The points to come with these boxes filled, by the upper sum."""
    lower_filled, upper_filled = divmod(filled, 1 << rules.sides)
    sums = live_sums(rules, upper_filled)
    member = _member(rules, upper_filled)
    row_count = len(member) // (2 * len(sums))
    row_bytes = member[lower_filled::row_count]  # the member is stored column by column
    low_bytes = row_bytes[: len(sums)]
    high_bytes = row_bytes[len(sums) :]
    row = {}
    units = 0
    for total, low, high in zip(sums, low_bytes, high_bytes, strict=True):
        units = (units + low + 256 * high) % 2**16
        row[total] = units / UNITS_PER_POINT
    return row


@lru_cache(maxsize=64)
def _member(rules: RuleSet, upper_filled: int) -> bytes:
    return _archive(rules).read(str(upper_filled))


@cache
def _archive(rules: RuleSet) -> zipfile.ZipFile:
    return zipfile.ZipFile(io.BytesIO(table_file(rules).read_bytes()))
