"""The four rule sets, as data."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from spielkiste.kniffel.rules.boxes import UPPER, Box

RulesName = Literal["d6", "d8", "classic", "joker"]

ROLLS = 3
BONUS = 35
EXTRA_KNIFFEL = 100

_USUAL = (
    Box.THREE_OF_A_KIND, Box.FOUR_OF_A_KIND, Box.FULL_HOUSE, Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT,
    Box.KNIFFEL, Box.CHANCE,
)  # fmt: skip


@dataclass(frozen=True, eq=False)
class RuleSet:
    name: RulesName
    sides: int
    lower: tuple[Box, ...]
    joker: bool = False

    @cached_property
    def upper(self) -> tuple[Box, ...]:
        return UPPER[: self.sides]

    @cached_property
    def boxes(self) -> tuple[Box, ...]:
        return self.upper + self.lower

    @cached_property
    def bonus_at(self) -> int:
        """Three of each face."""
        return 3 * sum(range(1, self.sides + 1))


RULE_SETS = {
    rules.name: rules
    for rules in (
        RuleSet("d6", 6, (*_USUAL, Box.STAR_WARS_DAY)),
        RuleSet("d8", 8, (*_USUAL, Box.STAR_WARS_DAY, Box.R2D2)),
        RuleSet("classic", 6, _USUAL),
        RuleSet("joker", 6, _USUAL, joker=True),
    )
}
