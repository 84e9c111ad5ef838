"""The boxes of the score pad, and what five dice are worth in each."""

from collections import Counter
from enum import StrEnum
from functools import cache
from itertools import combinations_with_replacement

DICE = 5
Dice = tuple[int, ...]


class Box(StrEnum):
    ONES = "ones"
    TWOS = "twos"
    THREES = "threes"
    FOURS = "fours"
    FIVES = "fives"
    SIXES = "sixes"
    SEVENS = "sevens"
    EIGHTS = "eights"
    THREE_OF_A_KIND = "three-of-a-kind"
    FOUR_OF_A_KIND = "four-of-a-kind"
    FULL_HOUSE = "full-house"
    SMALL_STRAIGHT = "small-straight"
    LARGE_STRAIGHT = "large-straight"
    KNIFFEL = "kniffel"
    CHANCE = "chance"
    STAR_WARS_DAY = "star-wars-day"
    R2D2 = "r2d2"


UPPER = tuple(Box)[:8]  # the box of face n is UPPER[n - 1]
FIXED_POINTS = {Box.FULL_HOUSE: 25, Box.SMALL_STRAIGHT: 30, Box.LARGE_STRAIGHT: 40, Box.KNIFFEL: 50, Box.R2D2: 42}
JOKER_BOXES = (Box.FULL_HOUSE, Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT)
R2D2_DICE = [1, 2, 2, 4, 8]


def points(box: Box, dice: Dice) -> int:
    if box in UPPER:
        face = UPPER.index(box) + 1
        return face * dice.count(face)
    if box is Box.STAR_WARS_DAY:
        return sum(die for die in dice if die in (4, 5))
    if not _qualifies(box, dice):
        return 0
    return FIXED_POINTS.get(box, sum(dice))


@cache
def possible_points(box: Box, sides: int) -> list[int]:
    """Every number of points that the box can hold, from the least to the most."""
    return sorted({points(box, roll) for roll in combinations_with_replacement(range(1, sides + 1), DICE)})


@cache
def points_without_five_alike(box: Box, sides: int) -> set[int]:
    """Every number of points that the box can hold from a roll that is not five alike."""
    rolls = combinations_with_replacement(range(1, sides + 1), DICE)
    return {points(box, roll) for roll in rolls if not are_five_alike(roll)}


def are_five_alike(dice: Dice) -> bool:
    return len(set(dice)) == 1


def _qualifies(box: Box, dice: Dice) -> bool:
    alike = sorted(Counter(dice).values(), reverse=True)
    match box:
        case Box.THREE_OF_A_KIND:
            return alike[0] >= 3
        case Box.FOUR_OF_A_KIND:
            return alike[0] >= 4
        case Box.FULL_HOUSE:
            return alike == [3, 2]
        case Box.SMALL_STRAIGHT:
            return _has_run(dice, 4)
        case Box.LARGE_STRAIGHT:
            return _has_run(dice, 5)
        case Box.KNIFFEL:
            return alike == [DICE]
        case Box.R2D2:
            return sorted(dice) == R2D2_DICE
    return box is Box.CHANCE


def _has_run(dice: Dice, length: int) -> bool:
    return any(all(first + step in dice for step in range(length)) for first in dice)
