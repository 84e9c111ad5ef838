import pytest

from spielkiste.girders.rules.walker import State
from tests.girders.sketch import foot, played, trail

RAMP = "________ _____SWW M_______ WWSWWWWW", "0 build 2,3 5,1", "0 wake 0,2"


def test_a_mini_sleeps_until_woken_then_walks_right_at_125_px_a_second():
    assert foot(played("M_____D", "60 wake 0,0", until=60).walkers[0]) == (25, 50)
    assert foot(played("M_____D", "60 wake 0,0", until=180).walkers[0]) == (275, 50)


@pytest.mark.parametrize("rows", ["M__", "M__W_", "M__S_", "M__d_", "M__B_"])
def test_the_border_and_every_solid_tile_turn_a_mini(rows):
    feet = trail(rows, "0 wake 0,0", until=101)
    assert max(x for x, _ in feet) == 129
    assert feet[-1][0] == 25


def test_a_fall_is_a_tenth_of_gravity_and_goes_on_across():
    mini = played("M___ " + "____ " * 11, "0 wake 0,0", until=60).walkers[0]
    assert foot(mini) == (150, round(50 + 981 / 2))


@pytest.mark.parametrize("height", range(180, 198))
def test_a_fall_stops_on_the_floor_however_fast(height):
    game = played("M " + "_ " * height + "W _", until=400)
    assert foot(game.walkers[0]) == (25, (height + 1) * 50)


def test_a_thin_girder_catches_the_fastest_fall():
    game = played("_M_ " + "___ " * 190 + "S_S ___ ___", "0 build 0,191 2,191", until=400)
    assert foot(game.walkers[0]) == (75, 191 * 50)


@pytest.mark.parametrize("height", range(180, 190))
def test_no_fall_skips_a_trap(height):
    assert played("M " + "_ " * height + "X _ _ _").lost == 1


def test_a_one_tile_gap_swallows():
    assert max(y for _, y in trail("M____ WW_WW WW_WW", "0 wake 0,0")) == 150


def test_a_mini_walks_up_a_ramp_and_on_and_comes_down_again():
    feet = trail(*RAMP, until=330)
    assert (200, 100) in feet[:100]
    assert (350, 50) in feet
    assert (200, 100) in feet[200:]
    assert feet[-1][1] == 150


def test_a_wall_on_a_ramp_sends_the_mini_back_down():
    feet = trail("________ ____WS__ M_______ WWSWWWWW", *RAMP[1:], until=140)
    assert max(x for x, _ in feet) < 200
    assert feet[-1][1] == 150


def test_a_ramp_does_not_carry_a_mini_into_a_ceiling():
    feet = trail("WWWWWWW _______ M_____S WSWWWWW", "0 build 1,3 6,2", "0 wake 0,2") + trail(
        "__WWW__ ______S M______ WSWWWWW", "0 build 1,3 6,1", "0 wake 0,2"
    )
    assert all(y - 46 >= 50 for x, y in feet if 80 < x < 270)


def test_a_ramp_end_without_room_turns_the_mini():
    feet = trail("_____S__ _____S__ M_______ WWSWWWWW", *RAMP[1:], until=300)
    assert max(x for x, _ in feet) < 275
    assert any(y == 150 for _, y in feet[200:])


def test_a_falling_mini_lands_on_a_ramp_and_walks_on_it():
    feet = trail("_M______ ________ ______S_ ________ _S______", "0 build 1,4 6,2", "0 wake 1,0", until=130)
    assert (200, 150) in feet


def test_a_mini_falls_when_its_ramp_is_cleared():
    assert foot(played(*RAMP, "84 clear 5,1", until=110).walkers[0])[1] == 150


def test_a_mini_whose_foot_is_in_a_socket_stands_on_it_when_the_ramp_goes():
    assert foot(played(*RAMP, "110 clear 2,3", until=111).walkers[0])[1] == 50


def test_on_a_ramp_other_ramps_are_ignored():
    rows = "______D _S___SW MR_____ WSWWSWW"
    game = played(rows, "0 wake 0,2", "10 build 1,3 5,1", "30 build 1,1 4,3")
    assert (game.saved, len(game.terrain.girders)) == (1, 2)


def test_a_steep_girder_turns_a_mini_on_a_ramp():
    feet = trail("____S___ ______S_ MR______ WSWWSWWW", "0 wake 0,2", "10 build 1,3 6,1", "10 build 4,0 4,3")
    assert max(x for x, _ in feet) <= 205


@pytest.mark.parametrize(("top", "walkable"), [(4, False), (5, True)])
def test_exactly_45_degrees_is_a_wall(top, walkable):
    rows = f"_______ {'_' * top}S{'_' * (6 - top)} _______ M______ WSWWWWW"
    assert (min(y for _, y in trail(rows, f"0 build 1,4 {top},1", "0 wake 0,3")) == 50) is walkable


def test_the_underside_of_a_ramp_is_a_wall():
    feet = trail("_S_____ _______ M______ WWWWWSW", "0 build 1,0 5,3", "0 wake 0,2")
    assert max(x for x, _ in feet) < 200
    assert {y for _, y in feet} == {150}


def test_at_a_fork_the_highest_way_wins():
    rows = "______ _____S MR____ WWS__S ______ _____S"
    up, level, down = "20 build 2,3 5,1", "20 build 2,3 5,3", "20 build 2,3 5,5"
    heights = [
        foot(played(rows, "0 wake 0,2", *ways, until=84).walkers[0])[1]
        for ways in ([down, level, up], [down, level], [down])
    ]
    assert heights == [100, 150, 200]


def test_a_falling_ramp_that_runs_into_a_floor_is_left_there():
    feet = trail("M________ WS_______ _________ WWWWWWWWW ______S__", "0 build 1,1 6,4", "0 wake 0,0", until=170)
    assert feet[-1] == (379, 150)


def test_a_mini_slides_off_a_steep_girder_facing_downhill():
    mini = played("__M__ _____ ____S _____ _____ _S___ _____", "0 build 1,5 4,2", until=200).walkers[0]
    assert (mini.facing, mini.state) == (-1, State.ASLEEP)
    assert foot(mini)[1] == 250


def test_a_girder_built_through_a_mini_does_not_bury_it():
    assert played("__S__ _____ __M_D WWSWW", "0 build 2,0 2,3", "0 wake 2,2").saved == 1


def test_a_sleeper_blocks_and_stays_asleep():
    walker, sleeper = played("M__M_", "0 wake 0,0", until=70).walkers
    assert (walker.facing, sleeper.state, foot(sleeper)) == (-1, State.ASLEEP, (175, 50))


@pytest.mark.parametrize("delay", range(4, 30, 5))
def test_minis_in_single_file_never_pass_each_other(delay):
    moves = "0 wake 0,0", "0 wake 1,0", f"{delay} wake 2,0"
    feet = [trail("MMM___", *moves, walker=index) for index in range(3)]
    assert all(one[0] + 40 <= two[0] and two[0] + 40 <= three[0] for one, two, three in zip(*feet, strict=True))


def test_a_trampoline_throws_127_px_high_and_only_once():
    feet = trail("________ ________ ________ M_T_____", "0 wake 0,3", until=150)
    assert min(y for _, y in feet) == 200 - 127
    assert [y for _, y in feet[100:]] == [200] * 50


def test_a_ceiling_ends_a_jump():
    assert min(y for _, y in trail("WWWWW _____ M_T__", "0 wake 0,2", until=90)) == 96


def test_a_wall_ends_a_jump_and_turns():
    feet = trail("___ ___ ___ M_T", "0 wake 0,3", until=90)
    assert min(y for _, y in feet) > 100
    assert feet[-1][0] < 100


def test_the_underside_of_a_girder_is_a_ceiling():
    assert min(y for _, y in trail("_______ S_____S _______ M_T____", "0 build 0,1 6,1", "0 wake 0,3", until=90)) == 96


def test_a_walker_that_lands_on_a_sunken_trampoline_bounces_from_its_top():
    assert max(y for _, y in trail("_________ _________ _________ M________ WT_TWWWWW", "0 wake 0,3", until=200)) == 200
