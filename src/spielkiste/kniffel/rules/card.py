"""One player's column of the score pad."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from spielkiste.kniffel.rules.boxes import FIXED_POINTS, JOKER_BOXES, UPPER, Box, Dice, points, possible_points
from spielkiste.kniffel.rules.rule_sets import Further, RuleSet


@dataclass(frozen=True)
class Card:
    rules: RuleSet
    filled: Mapping[Box, int] = field(default_factory=dict)
    extra: int = 0  # for further Kniffels

    def __hash__(self) -> int:
        return hash((self.rules.name, frozenset(self.filled.items()), self.extra))

    @property
    def open_boxes(self) -> list[Box]:
        return [box for box in self.rules.boxes if box not in self.filled]

    @property
    def upper_sum(self) -> int:
        return sum(self.filled.get(box, 0) for box in self.rules.upper)

    @property
    def lower_sum(self) -> int:
        return sum(self.filled.get(box, 0) for box in self.rules.lower) + self.extra

    @property
    def bonus(self) -> int:
        return self.rules.bonus if self.upper_sum >= self.rules.bonus_at else 0

    @property
    def bonus_in_reach(self) -> bool:
        most = sum(5 * face for face, box in enumerate(self.rules.upper, 1) if box not in self.filled)
        return self.rules.bonus > 0 and self.upper_sum + most >= self.rules.bonus_at

    @property
    def total(self) -> int:
        return self.upper_sum + self.bonus + self.lower_sum

    def worth(self, box: Box, dice: Dice) -> int:
        """What the dice would put into the box."""
        if self._is_further_kniffel(dice):
            match self.rules.further:
                case Further.JOKER if box in JOKER_BOXES and UPPER[dice[0] - 1] in self.filled:
                    return FIXED_POINTS[box]
                case Further.FILL if self.filled[Box.KNIFFEL]:
                    return possible_points(box, self.rules.sides)[-1]
        return points(box, dice)

    def scoring(self, box: Box, dice: Dice) -> "Card":
        extra = self.rules.extra if self._is_further_kniffel(dice) and self.filled[Box.KNIFFEL] else 0
        return Card(self.rules, {**self.filled, box: self.worth(box, dice)}, self.extra + extra)

    def entering(self, box: Box, points: int) -> "Card":
        return Card(self.rules, {**self.filled, box: points}, self.extra)

    def _is_further_kniffel(self, dice: Dice) -> bool:
        return Box.KNIFFEL in self.filled and len(set(dice)) == 1
