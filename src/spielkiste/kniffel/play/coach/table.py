"""The solved tables that ship with the game. Reading them needs no NumPy.

A table is a zip file with one member for each set of filled upper boxes, so that advice unpacks only the few it needs.
A member has a row for each set of filled lower boxes, and a column for each of `live_sums`. Values are whole 128ths of
a point, stored as differences along the row, modulo 2¹⁶: first all low bytes, then all high bytes, column by column.
"""

import io
import zipfile
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path

from spielkiste.kniffel.play.coach.states import State, live_sums
from spielkiste.kniffel.rules.rule_sets import RuleSet

UNITS_PER_POINT = 128


def table_file(rules: RuleSet) -> Path:
    return Path(__file__).parent / "tables" / f"{rules.name}.zip"


def points_to_come(rules: RuleSet, state: State) -> float:
    """Under best play, from the start of a turn. It includes the bonus unless that is earned already."""
    row = _row(rules, state.filled)
    return (
        row[state.upper] if state.upper in row and state.upper < rules.bonus_at else row[rules.bonus_at] - rules.bonus
    )


@lru_cache(maxsize=512)
def _row(rules: RuleSet, filled: int) -> dict[int, float]:
    lower, upper = divmod(filled, 1 << rules.sides)
    sums, member = live_sums(rules, upper), _member(rules, upper)
    cells = member[lower :: len(member) // (2 * len(sums))]
    steps = (low | high << 8 for low, high in zip(cells[: len(sums)], cells[len(sums) :], strict=True))
    return {total: units % 2**16 / UNITS_PER_POINT for total, units in zip(sums, accumulate(steps), strict=True)}


@lru_cache(maxsize=64)
def _member(rules: RuleSet, upper_filled: int) -> bytes:
    return _archive(rules).read(str(upper_filled))


@cache
def _archive(rules: RuleSet) -> zipfile.ZipFile:
    return zipfile.ZipFile(io.BytesIO(table_file(rules).read_bytes()))
