"""Who leads, what gates do for two, and what only two can get."""

from spielkiste.unicorn.rules.toys.plate import Plate
from spielkiste.unicorn.rules.toys.target import Target
from tests.unicorn.sketch import FIRST_RULES, FLOOR, level, played, trace, when

MEADOW = level("." * 50 + "U" + "." * 65 + "G")
WALL = ["." * 16 + "g"] * 11


def places(game):
    return [round(player.unicorn.x) for player in game.players]


def test_the_second_leads_when_it_goes_forward_and_the_first_is_brought_along():
    game = played(MEADOW, "0 2:play 2:right;400 2:play", 600)
    first, second = places(game)
    assert (game.leader.seat, second) == (1, 89)
    assert abs(first - second) < 20


def test_under_the_first_rules_the_second_is_pulled_back():
    assert places(played(MEADOW, FIRST_RULES + "0 2:play 2:right;400 2:play", 600))[0] == 50


def test_of_two_that_run_apart_the_one_toward_the_goal_leads():
    assert min(places(played(MEADOW, "0 left 2:play 2:right", 400))) > 60
    assert min(places(played(MEADOW, "0 right 2:play 2:left", 400))) > 60


def test_whoever_wanders_back_does_not_drag_the_one_who_waits():
    game = played(MEADOW, "0 right 2:play 2:right;300 left 2:play;600 2:play", 700)
    assert places(game)[1] == 79


def test_a_leader_who_has_left_the_room_lets_the_other_go_back():
    game = played(MEADOW, "0 2:play 2:right;300 2:play;1000 left 2:play", 1400)
    assert game.leader.seat == 0
    assert max(places(game)) < 50


def test_the_lead_does_not_flicker_between_two_that_run_side_by_side():
    leaders = trace(MEADOW, "0 right 2:play 2:right", 500, of=lambda game: game.leader.seat)
    assert set(leaders[70:]) == {0}


def test_the_first_stays_where_it_is_when_a_second_that_leads_leaves():
    assert places(played(MEADOW, "0 2:play 2:right;100 -", 200)) == [50]


def test_a_timed_gate_waits_for_the_second_and_so_nobody_is_carried_through_it():
    gated = level(*WALL, ".....U..........g", toys=(Target((8, 11), 3),))
    one_goes = "0 pink 2:play;1 2:play;20 right 2:play;180 2:play"
    assert played(gated, one_goes, 600).world.gone
    assert not played(gated, one_goes + ";600 2:play 2:right", 800).world.gone


def test_two_plates_open_their_gate_for_good_but_only_together():
    room = level(*WALL, ".....U..........g", toys=(Plate((4, FLOOR)), Plate((12, FLOOR))))
    assert when("GATE_MOVED", room, "0 left;15 right") == []
    both = "0 right 2:play;65 2:play;200 left 2:play 2:left"
    assert len(when("GATE_MOVED", room, both)) == 1
    assert len(played(room, both, 900).world.gone) == 12


def test_a_gift_is_five_bonbons_and_none_of_the_levels_sweets():
    game = played(level(".U.o.$"), "0 right", 100)
    assert (game.bonbons, game.sweets, game.sweets_found, game.level.sweets) == (5, 16, 1, 1)


def test_a_secret_exit_finishes_the_level():
    doors = level(".?...U...G")
    ends = [played(doors, inputs, 100) for inputs in ("0 left", "0 right")]
    assert [(game.outcome, game.left_by_secret_exit) for game in ends] == [("finished", True), ("finished", False)]


def test_blue_gum_grows_back_for_a_second_who_has_long_been_without():
    inputs = "0 2:play;400 right 2:play;520 2:play;1200 2:right 2:play;1340 2:play"
    assert [player.blue_gum for player in played(level("..U.......B"), inputs, 1400).players] == [1, 1]


def test_whoever_bounces_from_pad_to_pad_goes_forward():
    pads = level("..U..." + "^" * 60)
    assert min(places(played(pads, "0 2:play 2:right", 500))) > 30
