import json
import random
import subprocess
import sys
from pathlib import Path
from statistics import mean

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from benchmarks.kniffel import computer_game
from spielkiste.kniffel.play.coach.explain import move_in_words, reason
from spielkiste.kniffel.play.coach.lattice import lattice_of
from spielkiste.kniffel.play.coach.review import review_game
from spielkiste.kniffel.play.coach.states import State, live_sums
from spielkiste.kniffel.play.coach.table import points_to_come, table_file
from spielkiste.kniffel.play.coach.turn import _kept_values, expected_total, options
from spielkiste.kniffel.play.players import Strength
from spielkiste.kniffel.rules.card import Card
from spielkiste.kniffel.rules.game import Game, Roll, Score
from spielkiste.kniffel.rules.rule_sets import RULE_SETS

MEANS = {"d6": 270.0134, "d8": 295.0130, "classic": 245.8708, "joker": 254.5896, "family": 250.7651, "kids": 59.1632}
INDEPENDENT_ANSWERS = Path(__file__).parents[1] / "fixtures" / "yatzy-solver.json"


def random_game(dice, rules, players, turns):
    """Often with many dice alike, so that bonuses and further Kniffels occur."""
    game = Game.start(rules, players)
    while game.turns < turns:
        if game.dice and (not game.rolls_left or dice.random() < 0.4):
            best = max(game.card.open_boxes, key=lambda box: game.card.worth(box, game.dice) * dice.random())
            game = game.play(Score(best))
        else:
            faces = dice.choices(dice.sample(range(1, rules.sides + 1), dice.randint(1, 5)), k=5)
            game = game.play(Roll((faces[0], *(None if game.dice and dice.random() < 0.5 else f for f in faces[1:]))))
    return game


def expected_by_recurrence(card):
    """Worked out from the table's values one turn later."""
    lattice = lattice_of(card.rules.sides)
    return lattice.averaged(lattice.maximised(_kept_values(card, points_to_come)[-1]))[0]


@pytest.mark.parametrize("name", MEANS)
def test_the_shipped_table_starts_at_the_known_mean_and_obeys_the_recurrence(name):
    rules, dice = RULE_SETS[name], random.Random(name)
    assert expected_total(Card(rules)) == approx(MEANS[name], abs=0.005)
    for _ in range(60):
        card = random_game(dice, rules, 1, dice.randrange(len(rules.boxes))).card
        assert expected_total(card) == approx(expected_by_recurrence(card), abs=0.008)


def ask_the_independent_solver():
    """About 500 random states. It takes seconds to build, and its answers never change, so they are kept in a file."""
    yatzy = pytest.importorskip("yatzy_solver", reason="comes with the dev extra")
    rules, dice = RULE_SETS["joker"], random.Random(1)
    masks = [dice.randrange(2**13 - 1) for _ in range(500)]
    sums = [int(dice.choice(live_sums(rules, mask % 64)[:-1] or [0])) for mask in masks]
    armed = [bool(mask >> 11 & 1) and dice.random() < 0.5 for mask in masks]
    solver = yatzy.Solver.build(yatzy.Variant("american"))
    values = solver.state_values(np.array(masks, np.uint32), np.array(sums, np.uint16), np.array(armed))
    answers = {"masks": masks, "sums": sums, "armed": armed, "values": values.tolist()}
    INDEPENDENT_ANSWERS.write_text(json.dumps(answers) + "\n")


def test_the_joker_table_agrees_with_an_independent_solver():
    if not INDEPENDENT_ANSWERS.exists():
        ask_the_independent_solver()
    theirs = json.loads(INDEPENDENT_ANSWERS.read_text())
    ours = [
        points_to_come(RULE_SETS["joker"], State(mask | fifty << 13, upper))
        for mask, upper, fifty in zip(theirs["masks"], theirs["sums"], theirs["armed"], strict=True)
    ]
    assert ours == approx(theirs["values"], abs=0.005)


def test_solving_from_nothing_reaches_the_published_mean(spielkiste):
    printed = spielkiste("kniffel", "solve", "--rules", "joker").stdout.split()[-1]
    assert float(printed) == approx(MEANS["joker"], abs=0.001)


def test_the_tables_are_small_and_advice_needs_no_numpy():
    assert sum(table_file(rules).stat().st_size for rules in RULE_SETS.values()) < 7_000_000
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "spielkiste",
        "kniffel",
        "advise",
        "11666",
        "--rolls-left",
        "2",
    ]
    assert "numpy" not in subprocess.run(command, capture_output=True, text=True, check=True).stderr


def test_advise_lists_every_legal_move_best_first(spielkiste):
    listed = spielkiste("kniffel", "advise", "61616", "--rolls-left", 2, "--rules", "joker", "--json").json
    assert listed[0] == {"move": "keep 666", "expected": approx(265.12, abs=0.01)}
    assert (len(listed), "keep" in [entry["move"] for entry in listed]) == (13 + 11, True)


@pytest.mark.parametrize("filled", [["ones=7"], ["r2d2=0"], ["ones"], ["ones=1", "ones=2"], ["full-house=24"]])
def test_advise_refuses_an_impossible_card(spielkiste, filled):
    assert (
        spielkiste(
            "kniffel", "advise", "12345", "--rolls-left", 0, *(f"--filled={entry}" for entry in filled)
        ).returncode
        == 2
    )


def test_advice_gives_the_chance_in_plain_words():
    card, dice = Card(RULE_SETS["d8"]), (1, 2, 2, 4, 7)
    move = options(card, dice, 1)[0].move
    assert (move_in_words(move, card, dice), reason(move, card, dice, 1)) == ("Keep 1, 2, 2, 4", "R2D2: one in 8")


@settings(max_examples=25)
@given(st.integers(0, 2**32), st.sampled_from(list(RULE_SETS.values())))
def test_every_piece_of_advice_has_a_reason(seed, rules):
    chance = random.Random(seed)
    card = Card(rules, dict.fromkeys(chance.sample(rules.boxes, chance.randrange(len(rules.boxes))), 0))
    dice = tuple(chance.choices(range(1, rules.sides + 1), k=5))
    assert all(reason(option.move, card, dice, 2) for option in options(card, dice, 2))


@settings(max_examples=12)
@given(st.integers(0, 2**32), st.sampled_from(list(RULE_SETS.values())))
def test_luck_choices_and_the_starting_mean_add_up_to_the_score(seed, rules):
    game = random_game(random.Random(seed), rules, 2, 2 * len(rules.boxes))
    for card, review in zip(game.cards, review_game(game), strict=True):
        assert review.expected[0] + review.luck + review.choices == approx(card.total) == review.expected[-1]
        assert (review.choices < 0, len(review.expected), len(review.costliest())) == (True, len(rules.boxes) + 1, 3)


def test_each_stronger_computer_gives_away_fewer_points_and_the_perfect_one_none():
    def given_away(strength):
        games = [computer_game(RULE_SETS["d6"], strength, random.Random(seed)) for seed in range(5)]
        return -mean(review_game(game)[0].choices for game in games)

    easy, good, perfect = map(given_away, Strength)
    assert easy > 60 > 25 > good > perfect == 0
