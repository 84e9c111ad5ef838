from collections import Counter
from itertools import product
from math import comb, factorial

import pytest

from spielkiste.kniffel.rules.boxes import Box, points
from spielkiste.kniffel.rules.card import Card
from spielkiste.kniffel.rules.rule_sets import RULE_SETS


def dice(digits):
    return tuple(map(int, digits))


def small_straights(sides):
    """By the set of faces shown: four of them can fall in 240 ways, and five in 120."""
    runs_of_four, runs_of_five = sides - 3, sides - 4
    return 240 * runs_of_four + 120 * (runs_of_four * (sides - 4) - runs_of_five)


@pytest.mark.parametrize("name", ["d6", "d8"])
def test_as_many_rolls_score_in_each_box_as_combinatorics_says(name):
    rules = RULE_SETS[name]
    n = rules.sides
    four_or_more = n * (5 * (n - 1) + 1)
    expected = dict.fromkeys(rules.upper, n**5 - (n - 1) ** 5) | {
        Box.THREE_OF_A_KIND: four_or_more + n * comb(5, 3) * (n - 1) ** 2,
        Box.FOUR_OF_A_KIND: four_or_more,
        Box.FULL_HOUSE: n * (n - 1) * comb(5, 3),
        Box.SMALL_STRAIGHT: small_straights(n),
        Box.LARGE_STRAIGHT: (n - 4) * factorial(5),
        Box.KNIFFEL: n,
        Box.CHANCE: n**5,
        Box.STAR_WARS_DAY: n**5 - (n - 2) ** 5,
    }
    if n == 8:
        expected[Box.R2D2] = factorial(5) // 2
    rolls = Counter(tuple(sorted(roll)) for roll in product(range(1, n + 1), repeat=5))
    assert rolls.total() == {6: 7776, 8: 32768}[n]
    assert {box: sum(ways for roll, ways in rolls.items() if points(box, roll)) for box in rules.boxes} == expected


@pytest.mark.parametrize(
    ("box", "roll", "worth"),
    [
        ("small-straight", "13342", 30),
        ("large-straight", "84657", 40),
        ("three-of-a-kind", "71727", 24),
        ("four-of-a-kind", "22622", 14),
        ("full-house", "55555", 0),
        ("full-house", "18181", 25),
        ("kniffel", "88888", 50),
        ("star-wars-day", "45142", 13),
        ("r2d2", "18242", 42),
        ("sevens", "77178", 21),
        ("eights", "87878", 24),
    ],
)
def test_what_a_box_gives(box, roll, worth):
    assert points(Box(box), dice(roll)) == worth


@pytest.mark.parametrize(
    ("name", "boxes", "bonus_at"), [("d6", 14, 63), ("d8", 17, 108), ("classic", 13, 63), ("joker", 13, 63)]
)
def test_the_bonus_comes_at_three_of_each_face(name, boxes, bonus_at):
    rules = RULE_SETS[name]
    threes = {box: 3 * face for face, box in enumerate(rules.upper, 1)}
    assert (len(rules.boxes), Card(rules, threes).total) == (boxes, bonus_at + 35)
    assert Card(rules, threes | {Box.ONES: 2}).total == bonus_at - 1


@pytest.mark.parametrize(
    ("name", "filled", "gain"),
    [
        ("joker", {Box.KNIFFEL: 50, Box.FOURS: 8}, 140),
        ("joker", {Box.KNIFFEL: 50}, 100),
        ("joker", {Box.KNIFFEL: 0, Box.FOURS: 8}, 40),
        ("joker", {Box.FOURS: 8}, 0),
        ("classic", {Box.KNIFFEL: 50, Box.FOURS: 8}, 0),
    ],
)
def test_a_further_kniffel_as_a_large_straight(name, filled, gain):
    card = Card(RULE_SETS[name], filled)
    assert card.scoring(Box.LARGE_STRAIGHT, dice("44444")).total - card.total == gain
