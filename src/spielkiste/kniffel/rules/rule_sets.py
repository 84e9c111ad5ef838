"""The rule sets, as data."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Literal

from spielkiste.kniffel.rules.boxes import UPPER, Box

RulesName = Literal["d6", "d8", "classic", "joker", "family", "kids"]

ROLLS = 3

_USUAL = (
    Box.THREE_OF_A_KIND, Box.FOUR_OF_A_KIND, Box.FULL_HOUSE, Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT,
    Box.KNIFFEL, Box.CHANCE,
)  # fmt: skip


class Further(Enum):
    """What five alike do once the Kniffel box is filled, apart from earning the rule set's `extra`."""

    NOTHING = auto()
    JOKER = auto()  # they count as a full house or a straight, if their upper box is filled too
    FILL = auto()  # they fill any box with the most that it can hold, if the Kniffel box holds 50


@dataclass(frozen=True, eq=False)
class RuleSet:
    name: RulesName
    sides: int
    lower: tuple[Box, ...]
    bonus: int = 35
    further: Further = Further.NOTHING
    extra: int = 0  # for each further Kniffel, while the Kniffel box holds 50

    @cached_property
    def upper(self) -> tuple[Box, ...]:
        return UPPER[: self.sides]

    @cached_property
    def boxes(self) -> tuple[Box, ...]:
        return self.upper + self.lower

    @cached_property
    def bonus_at(self) -> int:
        """Three of each face."""
        return 3 * sum(range(1, self.sides + 1)) if self.bonus else 0


RULE_SETS = {
    rules.name: rules
    for rules in (
        RuleSet("d6", 6, (*_USUAL, Box.STAR_WARS_DAY)),
        RuleSet("d8", 8, (*_USUAL, Box.STAR_WARS_DAY, Box.R2D2)),
        RuleSet("classic", 6, _USUAL),
        RuleSet("joker", 6, _USUAL, further=Further.JOKER, extra=100),
        RuleSet("family", 6, _USUAL, further=Further.FILL, extra=50),
        RuleSet("kids", 6, (), bonus=0),
    )
}
