"""Floods, rescues and new lives, for whoever turns back, falls or runs out."""

from itertools import pairwise

import pytest

from spielkiste.unicorn.rules.rescue import MOST_IN_ONE_PLACE
from spielkiste.unicorn.rules.terrain import Area
from spielkiste.unicorn.rules.toys.flood import Flood, surface_of
from tests.unicorn.sketch import FIRST_RULES, FLOOR, level, played, ticks, trace

FLOOD = Flood(Area(8, 2, 14, 16), speed=2)
FLOODED = level("..U.................G", toys=(FLOOD,))
RIVER = level("..U", floor="#" * 20 + "~" * 20)


def surfaces(inputs, until=400):
    return trace(FLOODED, inputs, until, of=lambda game: surface_of(FLOOD, game.world))


def test_a_flood_rises_while_somebody_is_in_it_and_then_drains_smoothly():
    heights = surfaces("0 right;80 left;150 -")
    assert min(heights) < 15
    assert heights[-1] == FLOOD.area.bottom
    assert max(abs(after - before) for before, after in pairwise(heights)) == pytest.approx(8 / 60)


def test_a_flood_can_be_tried_again_but_not_under_the_first_rules():
    fled = "0 right;80 left;150 -;900 right"
    assert played(FLOODED, fled, 1200).outcome == "finished"
    assert played(FLOODED, FIRST_RULES + fled, 1200).deaths == 1


def test_a_flood_goes_on_rising_for_as_long_as_one_of_two_is_in_it():
    assert surfaces("0 2:play 2:right;110 2:play", 180)[-1] < 13


def test_a_rescue_waits_for_the_flood_to_drain_and_costs_no_life():
    for game, events in ticks(FLOODED, "0 right rescue;90 rescue", 400):
        if any(event.what.name == "SET_DOWN" for event in events):
            assert surface_of(FLOOD, game.world) > FLOOR + 3
            assert game.deaths == 0
            return
    pytest.fail("nobody was set down")


def test_a_rescue_gives_back_the_blue_gum_of_a_flight_and_no_other():
    with_gum = level("..UB", floor="#" * 20 + "~" * 20)
    flown = "0 right;20 blue;21 -;100 horn;101 -;140 right rescue;330 rescue"
    assert [played(with_gum, flown, until).players[0].blue_gum for until in (200, 450)] == [0, 1]
    assert played(RIVER, "0 right rescue;200 rescue", 400).players[0].blue_gum == 0


def test_whoever_never_gets_away_from_a_place_is_rescued_to_the_checkpoint():
    places = [
        round(event.x)
        for _game, events in ticks(RIVER, "0 right rescue", 900)
        for event in events
        if event.what.name == "SET_DOWN"
    ]
    assert places[: MOST_IN_ONE_PLACE + 1] == [19] * MOST_IN_ONE_PLACE + [2]


def test_a_rescue_does_not_end_on_wafer_that_has_gone():
    bridge = level("............w", "..U.........w", floor="#" * 6 + "w" * 20)
    game = played(bridge, "0 right rescue;110 horn rescue", 400)
    assert game.world.gone
    assert (game.players[0].unicorn.foot, game.deaths) == ((2.5, FLOOR), 0)


def test_continue_gives_three_new_lives_at_the_checkpoint_and_counts_as_an_assist():
    flagged = level("..U.......!", floor="#" * 14 + "~" * 20)
    out = played(flagged, "0 right", 900)
    assert (out.outcome, out.assisted) == ("out-of-lives", False)
    game = played(flagged, f"0 right;{out.tick - 1} continue;{out.tick} -", 900)
    assert (game.outcome, game.lives, game.deaths, game.assisted) == ("playing", 3, 3, True)
    assert game.players[0].unicorn.x == 10.5
