import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from spielkiste.unicorn.cli import describe
from spielkiste.unicorn.rules import space
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.game import Game
from tests.unicorn.sketch import FLOOR, height, hunter, level, paparazzi, platform, played, trace, when

OPEN = level("..U")
CLIFF = level("..U", "#####", "#####")
LEAVES_CLIFF = 35  # the first tick in the air, holding right


def speed(level, inputs, at):
    xs = trace(level, inputs, at + 30)
    return (xs[-1][0] - xs[at - 1][0]) * 2


def test_running_reaches_six_tiles_a_second_in_a_tenth():
    assert speed(OPEN, "0 right", 6) == approx(6)


def test_the_sides_of_the_map_are_walls():
    assert played(OPEN, "0 left", 60).players[0].unicorn.x == 0.75


@pytest.mark.parametrize("button", ["jump", "up"])
def test_a_held_jump_is_high_and_a_tapped_one_low(button):
    assert (height(OPEN, f"0 {button}"), height(OPEN, f"0 {button};1 -")) == (
        approx(3.3, abs=0.1),
        approx(1.2, abs=0.15),
    )
    assert when("LANDED", OPEN, f"0 {button}") == [approx(49, abs=2)]


def test_the_unicorn_steers_while_falling_and_its_abilities_do_nothing():
    game = played(level("..UB"), "0 right;9 jump right;20 right jump horn pink blue", 50)
    assert (
        game.players[0].unicorn.mode,
        game.players[0].blue_gum,
        game.players[0].unicorn.horn_cooldown,
        game.players[0].unicorn.vx,
    ) == ("air", 1, 0, 6)


@pytest.mark.parametrize(("late", "jumps"), [(0, 1), (5, 1), (8, 0)])
def test_a_jump_just_after_a_ledge_still_counts(late, jumps):
    assert trace(CLIFF, "0 right", LEAVES_CLIFF + 1, lambda game: game.players[0].unicorn.mode)[-3:] == [
        "ground",
        "air",
        "air",
    ]
    assert len(when("JUMPED", CLIFF, f"0 right;{LEAVES_CLIFF + late} right jump", 44)) == jumps


@pytest.mark.parametrize(
    ("where", "inputs"),
    [
        (OPEN, "0 jump;10 -"),
        (CLIFF, "0 right"),
        (level("..UB"), "0 right;9 blue;10 -;150 horn;151 -"),
        (level("..U", patrols=[hunter(3.4)]), "0 -"),
    ],
    ids=["jump", "ledge", "popped bubble", "knock-back"],
)
def test_an_early_jump_counts_from_every_airborne_state(where, inputs):
    landing = when("LANDED", where, inputs)[0]
    held = inputs.split()[-1].strip("-")
    assert landing + 1 in when("JUMPED", where, f"{inputs};{landing - 6} jump {held}")


def test_a_corner_nudges_a_jump_past_it():
    assert height(level("##", "", "..U"), "0 jump") > 3


def test_a_ledge_is_jumped_through_and_stood_on():
    assert played(level(".===", "..U"), "0 jump", 90).players[0].unicorn.y == FLOOR - 2


@pytest.mark.parametrize("where", [level("..U..^"), level("..U", floor="#####^")], ids=["standing", "sunk"])
def test_a_jump_pad_throws_seven_high(where):
    assert height(where, "0 right") == approx(7, abs=0.2)


@pytest.mark.parametrize("end", [(12.5, 10), (2.5, 4), (9, 5)])
def test_a_platform_carries_its_rider_to_and_fro(end):
    lift = platform((2.5, 10), end, speed=5)
    feet = trace(level("..U", "", "", platforms=[lift]), until=600)
    assert feet[5:] == [approx(lift.at(tick / 60), abs=0.1) for tick in range(6, 601)]


@pytest.mark.parametrize("tick", range(70, 76))
def test_a_rider_can_jump_as_the_platform_reverses(tick):
    where = level("..U", "", "", platforms=[platform((2.5, 10), (2.5, 4), speed=5)])
    assert when("JUMPED", where, f"{tick} jump") == [tick + 1]


def test_a_rising_platform_never_crushes():
    where = level("######", "", "", "", "..U", "", "", platforms=[platform((2.5, 10), (2.5, 2))])
    game = played(where, until=200)
    assert (game.deaths, game.players[0].unicorn.y) == (0, FLOOR)


def random_level(dice):
    rows = ["".join(dice.choices("." * 70 + "#" * 9 + "===~^BBRo!", k=24)) for _ in range(7)]
    rows[-2:] = [start + row[5:] for start, row in zip((".....", "..U.."), rows[-2:], strict=True)]
    spot = lambda: (dice.uniform(0, 24), dice.uniform(4, 13))  # noqa: E731
    return level(
        *(row.replace("!", ".") for row in rows),
        patrols=[hunter(dice.uniform(26, 30), 8), paparazzi(30, 4)],
        platforms=[platform(spot(), spot(), speed=dice.uniform(1, 12)) for _ in range(3)],
    )


@settings(max_examples=25)
@given(st.integers(0, 2**32))
def test_random_input_never_puts_the_unicorn_in_the_ground_and_a_copy_plays_alike(seed):
    dice = random.Random(seed)
    game = Game(random_level(dice))
    for _ in range(90):
        held = frozenset(dice.sample([*list(Button)[:8], Button.RIGHT, Button.JUMP], dice.randint(0, 3))) | {
            Button.ENDLESS
        }
        twin, length = game.copy(), dice.randint(1, 25)
        for _ in range(length):
            game.step(held)
            assert not space.in_ground(game.level.terrain, game.players[0].unicorn.x, game.players[0].unicorn.y, 0.75)
        for _ in range(length):
            twin.step(held)
        assert describe(twin) == describe(game)
