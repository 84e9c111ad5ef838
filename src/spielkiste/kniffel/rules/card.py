"""One player's column of the score pad."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from spielkiste.kniffel.rules.boxes import (
    DICE,
    FIXED_POINTS,
    JOKER_BOXES,
    UPPER,
    Box,
    Dice,
    are_five_alike,
    points,
    points_without_five_alike,
    possible_points,
)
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
        open_faces = [face for face, box in enumerate(self.rules.upper, 1) if box not in self.filled]
        highest_upper_sum = self.upper_sum + DICE * sum(open_faces)
        return self.rules.bonus > 0 and highest_upper_sum >= self.rules.bonus_at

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
                    return max(possible_points(box, self.rules.sides))
        return points(box, dice)

    def richest_box(self, dice: Dice) -> Box:
        """The open box into which the dice would put most; among equals, the first."""
        return max(self.open_boxes, key=lambda box: self.worth(box, dice))

    @property
    def extra_on_offer(self) -> int:
        """What five alike would earn now, beside the points of their box."""
        return self.rules.extra if self.filled.get(Box.KNIFFEL) else 0

    def could_be_five_alike(self, box: Box, entered: int) -> bool:
        faces = range(1, self.rules.sides + 1)
        return any(self.worth(box, (face,) * DICE) == entered for face in faces)

    def must_be_five_alike(self, box: Box, entered: int) -> bool:
        return entered not in points_without_five_alike(box, self.rules.sides)

    def scoring(self, box: Box, dice: Dice) -> "Card":
        return self.entering(box, self.worth(box, dice), are_five_alike(dice))

    def entering(self, box: Box, entered: int, five_alike: bool) -> "Card":
        extra = self.extra_on_offer if five_alike else 0
        return Card(self.rules, {**self.filled, box: entered}, self.extra + extra)

    def _is_further_kniffel(self, dice: Dice) -> bool:
        return Box.KNIFFEL in self.filled and are_five_alike(dice)
