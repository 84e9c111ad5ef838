"""What differs between the versions of the rules. A recording names its version, and so plays as it always did.

A change that could alter a replay adds a field here, and a row.
"""

from typing import NamedTuple


class Edition(NamedTuple):
    version: int
    floods_drain: bool  # once nobody is in them
    rescue_finds_a_way_on: bool  # and does more than go back to the last firm ground
    gum_regrows_again: bool  # for as long as a unicorn has none, and not only once
    lead_changes: bool  # otherwise the first player always has it
    gates_wait_for_both: bool
    yards_choose_attacks: bool  # otherwise each boss has one trick, and the first rows of its table


FIRST = Edition(
    version=1,
    floods_drain=False,
    rescue_finds_a_way_on=False,
    gum_regrows_again=False,
    lead_changes=False,
    gates_wait_for_both=False,
    yards_choose_attacks=False,
)
NEWEST = Edition(
    version=2,
    floods_drain=True,
    rescue_finds_a_way_on=True,
    gum_regrows_again=True,
    lead_changes=True,
    gates_wait_for_both=True,
    yards_choose_attacks=True,
)
EDITIONS = {edition.version: edition for edition in (FIRST, NEWEST)}
