import random

import pytest

from spielkiste.unicorn.play.campaign import campaign
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules import soap, space, tuning
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Thing
from spielkiste.unicorn.rules.unicorn import HALF
from tests.unicorn.sketch import FLOOR, hunter, level, played, ticks, trace, when

RIVER = level("....U", floor="########~~~~~~~~")
CHANCES = {"right": 0.6, "left": 0.2, "jump": 0.5, "up": 0.1, "down": 0.1, "horn": 0.2, "pink": 0.2, "blue": 0.2}


def random_play(level, seed, ticks=1500):
    """From a checkpoint. Yields the game after each tick."""
    dice = random.Random(seed)
    game = Game(level, dice.choice(level.cells(Thing.CHECKPOINT)))

    def buttons(*always):
        chances = CHANCES | {"carry": 0.04}
        return frozenset(map(Button, [*always, *(name for name, chance in chances.items() if dice.random() < chance)]))

    while game.tick < ticks and game.outcome == "playing":
        if game.tick % 20 == 0:
            held = buttons("endless"), buttons(*["play"] * (dice.random() > 0.02))
        game.step(*held)
        yield game


@pytest.mark.parametrize("stage", campaign(), ids=lambda stage: stage.name)
def test_random_play_leaves_no_unicorn_in_the_ground_far_away_or_carried_for_ever(stage):
    overdue = [0, 0]
    for game in random_play(read_map(stage.path).level, stage.name):
        leader = game.leader.unicorn
        for seat, player in enumerate(game.players):
            unicorn = player.unicorn
            if unicorn.is_in_play:
                assert not space.in_ground(game.world.terrain, *unicorn.foot, HALF - 0.01), game.tick
                assert abs(unicorn.x - leader.x) <= tuning.LEASH_ACROSS + 1
            could_get_down = Button.CARRY not in player.held and soap.stands_safely(leader, game.world)
            overdue[seat] = overdue[seat] + could_get_down if unicorn.mode == "carried" else 0
            assert overdue[seat] < 2 * tuning.SECOND


def test_one_that_dies_comes_back_at_no_cost_and_only_both_cost_a_life():
    one = played(RIVER, "0 2:play 2:right;70 2:play", 300)
    assert (one.lives, one.deaths, one.players[1].unicorn.mode) == (3, 0, "ground")
    assert played(RIVER, "0 right 2:play 2:right;70 2:play", 300).lives == 2


@pytest.mark.parametrize(
    ("button", "happenings"),
    [
        ("jump", {"JUMPED", "LANDED"}),
        ("right", {"COIN", "PLUNGED"}),
        ("pink", {"CHARGING", "SPAT", "SPLAT"}),
        ("horn", {"DASHED"}),
    ],
)
@pytest.mark.parametrize("seat", [0, 1])
def test_an_event_says_whose_it_is(button, happenings, seat):
    word = f"2:{button}" if seat else button
    inputs = f"0 2:play;5 2:play {word};80 2:play"
    bank = level("....U.o", floor="#########~~~" if button == "right" else "")
    told = {(event.what.name, event.seat) for _game, events in ticks(bank, inputs, 150) for event in events}
    assert {(name, whose) for name, whose in told if name in happenings} == {(name, seat) for name in happenings}


def test_the_first_takes_over_the_unicorn_of_a_leader_who_leaves():
    game = played(level("....U"), "0 2:play;5 carry 2:play 2:right;100 -", 101)
    assert [(player.seat, player.unicorn.mode) for player in game.players] == [(0, "ground")]


def test_either_finishes_for_both():
    assert played(level("....U....G"), "0 2:play 2:right").outcome == "finished"


def test_the_second_is_fetched_when_the_first_is_twenty_tiles_away():
    gaps = trace(
        level("....U"), "0 right 2:play", of=lambda game: game.players[0].unicorn.x - game.players[1].unicorn.x
    )
    assert 20 < max(gaps) < 22


def test_the_second_leads_while_the_first_asks_to_be_carried():
    game = played(level("....U"), "0 2:play;5 carry 2:play 2:right;500 2:play", 600)
    assert (game.players[0].unicorn.mode, game.players[0].unicorn.x > 50) == ("ground", True)


def test_a_shield_protects_only_the_one_who_has_it():
    game = played(level("....U", patrols=[hunter(9)]), "0 shield 2:play;1 shield 2:play 2:right;25 shield 2:play", 500)
    assert (game.players[0].hits, game.players[1].hits < 3) == (3, True)


def test_one_bounces_off_the_other_higher_than_it_jumps():
    inputs = "0 2:play;5 2:play 2:jump 2:right;18 2:play 2:jump"
    assert when("LEAPFROG", level("....U"), inputs)
    assert FLOOR - min(trace(level("....U"), inputs, 120, of=lambda game: game.players[1].unicorn.y)) > 5


def test_one_rides_along_under_the_others_bubble():
    inputs = "0 right 2:play;10 blue 2:play 2:right;32 2:play;70 up 2:play;90 up 2:play 2:jump;130 right 2:play"
    game = played(level("....UB"), inputs, 300)
    assert (game.players[1].unicorn.mode, game.players[1].unicorn.x) == ("hanging", game.players[0].unicorn.x)


def test_the_rescue_bubble_lifts_a_unicorn_alone_out_of_a_fall():
    game = played(RIVER, "0 right rescue;70 rescue", 300)
    assert (game.deaths, game.assisted, game.players[0].unicorn.mode, game.players[0].unicorn.y) == (
        0,
        True,
        "ground",
        FLOOR,
    )
