from itertools import pairwise

import pytest

from spielkiste.unicorn.rules.level import Patrol
from spielkiste.unicorn.rules.terrain import Area
from spielkiste.unicorn.rules.toys.flood import Flood
from spielkiste.unicorn.rules.toys.gear import Gear
from spielkiste.unicorn.rules.toys.geyser import Geyser
from spielkiste.unicorn.rules.toys.target import Target
from spielkiste.unicorn.rules.toys.wind import Wind
from tests.unicorn.sketch import FLOOR, height, level, platform, played, trace, when

TAP = "0 pink;1 -"
DOOR = [".........g"] * 5


def test_the_horn_breaks_all_wafer_that_is_joined_and_no_other():
    walled = level("....ww..w", "....w...w", ".U..w...w")
    assert played(walled, "0 right", 60).players[0].unicorn.x == pytest.approx(3.25)
    assert played(walled, "0 horn", 30).world.gone == {(4, 9), (5, 9), (4, 10), (4, 11)}


def test_gum_on_a_target_opens_the_nearest_gate_whole():
    game = played(level(*DOOR, ".U.......g....g", toys=(Target((4, 11), 0),)), TAP)
    assert game.world.gone == {(9, row) for row in range(6, 12)}


def test_a_high_target_needs_a_charged_arc():
    high = level(*DOOR, ".U.......g", toys=(Target((5, 8), 0),))
    assert (bool(when("TOY_ACTED", high, TAP)), bool(when("TOY_ACTED", high, "0 pink;60 -"))) == (False, True)


def test_a_timed_gate_closes_on_time_but_never_on_a_unicorn():
    timed = level(*DOOR, ".U.......g", toys=(Target((4, 11), 3),))
    opened, closed = when("GATE_MOVED", timed, TAP)
    assert closed - opened == 180
    assert len(when("GATE_MOVED", timed, f"{TAP};30 right;110 -")) == 1


def test_gum_floats_on_syrup_for_six_seconds():
    pond = level(".U", floor="###ssssssss")
    (landed,) = when("RAFT", pond, TAP)
    (plunged, *_) = when("PLUNGED", pond, f"{TAP};30 right;60 -")
    assert 360 <= plunged - landed < 380


def test_biscuit_crumbles_after_half_a_second_and_is_back_three_later():
    gone = trace(level(".U", ".k"), "", 300, of=lambda game: (1, 11) in game.world.gone)
    assert (gone.index(True), gone.count(True)) == (30, 270)  # the unicorn stands in its place
    gone = trace(level(".U", ".k"), "40 right", 300, of=lambda game: (1, 11) in game.world.gone)
    assert gone.count(True) == 180


def test_a_platform_stands_still_while_its_gear_is_jammed_and_goes_on_from_there():
    ferry = platform((10, 5), (40, 5))
    works = level(".U", platforms=[ferry], toys=(Gear((4, 11), 2),))
    xs = trace(works, TAP, 300, of=lambda game: game.world.platform_way(ferry)[1][0])
    assert len(xs) - len(set(xs)) == pytest.approx(120, abs=1)
    assert max(later - earlier for earlier, later in pairwise(xs)) < 0.04


def test_a_geyser_lifts_to_its_height():
    assert 6 <= height(level(".U", toys=(Geyser((1.5, FLOOR), 6, 0),)), "") < 7.5


def test_wind_carries_gum_and_a_bubble_but_not_a_unicorn_on_its_hooves():
    def reached(inputs, *winds):
        game = played(level(".UB", toys=winds), inputs, 200)
        return game.players[0].unicorn.x, [blob.x for blob in game.world.blobs]

    wind, flight = Wind(Area(0, 0, 60, 12), 4, "right"), "0 right;10 blue;12 -"
    assert reached(TAP, wind)[0] == reached(TAP)[0]
    assert reached(TAP, wind)[1][0] > reached(TAP)[1][0] + 1
    assert reached(flight, wind)[0] > reached(flight)[0] + 6


def test_a_flood_rises_only_once_a_unicorn_is_in_it():
    cellar = level(".U", toys=(Flood(Area(10, 2, 60, 14), 1),))
    assert when("PLUNGED", cellar, "") == []
    assert len(when("PLUNGED", cellar, "0 right;120 -")) == 1


@pytest.mark.parametrize(("inputs", "alive"), [("30 horn", True), (f"{TAP};30 horn", False)])
def test_the_horn_gets_a_bodyguard_only_when_he_is_glued(inputs, alive):
    game = played(level(".U", patrols=[Patrol("bodyguard", ((4.5, FLOOR),))]), inputs, 90)
    assert (game.world.enemies[0].alive, game.players[0].hits) == (alive, 3)


def test_gum_brings_a_drone_down():
    assert len(when("DRONE_DOWN", level(".U", patrols=[Patrol("drone", ((5.5, FLOOR - 2.2),))]), "0 pink;60 -")) == 1
