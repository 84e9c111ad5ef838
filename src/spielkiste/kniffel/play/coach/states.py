"""All of a card that matters to the rest of the game, in two small numbers."""

from functools import cache
from typing import NamedTuple

from spielkiste.kniffel.rules.boxes import DICE, Box
from spielkiste.kniffel.rules.card import Card
from spielkiste.kniffel.rules.rule_sets import RuleSet


class State(NamedTuple):
    filled: int  # a bit for each box in the rule set's order; and one for a Kniffel of 50, where that matters
    upper: int  # the upper sum, up to where the bonus is earned


def state_of(card: Card) -> State:
    rules = card.rules
    filled = sum(1 << rules.boxes.index(box) for box in card.filled)
    if card.filled.get(Box.KNIFFEL):
        filled |= fifty_bit(rules)
    return State(filled, min(card.upper_sum, rules.bonus_at))


def fifty_bit(rules: RuleSet) -> int:
    """The bit that says that the Kniffel box holds 50. It is 0 in a rule set in which that does not matter."""
    return 1 << len(rules.boxes) if rules.extra else 0


def state_bits(rules: RuleSet) -> int:
    return len(rules.boxes) + 1 if rules.extra else len(rules.boxes)


@cache
def live_sums(rules: RuleSet, upper_filled: int) -> list[int]:
    """The upper sums that can occur and can still reach the bonus, and last the one that has reached it.

    Where the bonus is earned or lost, the rest of the game is the same, so the last entry stands for both.
    """
    sums = {0}
    most_to_come = 0
    for face in range(1, rules.sides + 1):
        if upper_filled & (1 << (face - 1)):
            sums = {total + count * face for total in sums for count in range(DICE + 1)}
        else:
            most_to_come += DICE * face
    undecided = [total for total in sums if total < rules.bonus_at <= total + most_to_come]
    return [*sorted(undecided), rules.bonus_at]
