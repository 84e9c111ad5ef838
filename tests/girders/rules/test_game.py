import pytest

from spielkiste.girders.rules.girder import girder_between
from spielkiste.girders.rules.moves import Refusal
from spielkiste.girders.rules.walker import State
from tests.girders.sketch import foot, played, points, timeline, trail


@pytest.mark.parametrize(("offset", "cost"), [((5, 0), 4), ((0, 3), 2), ((5, 3), 5), ((1, 1), 1), ((4, 3), 4)])
def test_a_girder_costs_the_tiles_between_its_sockets(offset, cost):
    assert girder_between((0, 0), offset).cost == cost


def test_a_game_starts_with_500_points_and_5_resources_and_loses_a_point_a_second():
    assert [(game.score, game.resources) for game in (played("M_D", until=n) for n in (59, 60))] == [(500, 5), (499, 5)]


def test_building_costs_ten_points_and_clearing_refunds_only_resources():
    moves = "0 build 0,1 2,1", "0 build 2,1 6,1", "5 clear 2,1"
    built, cleared = (played("M______ S_S___S", *moves, until=until) for until in (4, 5))
    assert (built.resources, built.score, len(built.terrain.girders)) == (1, 480, 2)
    assert (cleared.resources, cleared.score, len(cleared.terrain.girders)) == (5, 480, 0)


def test_a_game_remembers_each_different_girder_that_was_built_and_a_rewind_forgets_it():
    moves = "1 build 0,1 2,1", "2 clear 0,1", "3 build 2,1 0,1", "4 build 2,1 6,1", "5 clear 2,1"
    line = timeline("M______ S_S___S", *moves)
    assert line.run_out(9).built == {girder_between((0, 1), (2, 1)), girder_between((2, 1), (6, 1))}
    line.seek(0)
    assert line.game.built == frozenset()


@pytest.mark.parametrize(
    ("move", "refusal"),
    [
        ("build 0,1 9,1", Refusal.TOO_DEAR),
        ("build 0,1 1,1", Refusal.TOO_CLOSE),
        ("build 3,1 1,1", Refusal.ALREADY_BUILT),
        ("build 0,0 3,1", Refusal.NO_SOCKET),
        ("clear 9,1", Refusal.NOTHING_TO_CLEAR),
        ("wake 5,0", Refusal.NO_SLEEPER),
    ],
)
def test_a_refused_move_changes_nothing(move, refusal):
    line = timeline("M_________ SS_S_____S", "0 build 1,1 3,1", f"0 {move}")
    assert (line.refused, line.game.resources, line.game.score) == ({1: refusal}, 4, 490)


def test_the_game_ends_when_the_last_mini_is_gone():
    moves = "0 wake 0,0", "200 wake 3,0"
    assert not played("M_DM_X", *moves, until=200).over
    game = played("M_DM_X", *moves)
    assert (game.over, game.saved, game.total, points(game)) == (True, 1, 2, 500)


def test_points_can_be_negative():
    assert points(played("MXMX", "0 wake 0,0", "0 wake 2,0")) == -500


def test_quitting_ends_the_game_without_penalty():
    game = played("M_D", "130 quit")
    assert (game.over, game.tick, game.score) == (True, 130, 498)


def test_fire_sets_off_to_the_left_at_100_px_a_second():
    assert foot(played("MW____F", until=60).walkers[1]) == (225, 50)


def test_fire_destroys_a_mini_and_walks_on():
    game = played("_M_FWM", until=80)
    assert [walker.state for walker in game.walkers] == [State.LOST, State.WALKING, State.ASLEEP]
    assert (game.walkers[1].facing, points(game)) == (-1, 0)


def test_two_fires_turn_each_other():
    assert [walker.facing for walker in played("F____FWM", until=70).walkers[:2]] == [-1, 1]


def test_spikes_destroy_fire_for_100_points():
    assert points(played("X_FWM", until=100)) == 600


def test_fire_collects_nothing_and_turns_at_doors():
    game = played("DCRPKFWM", until=200)
    assert (len(game.things), game.walkers[0].facing, game.walkers[0].state) == (5, 1, State.WALKING)


def test_fire_uses_ramps_and_trampolines():
    assert min(y for _, y in trail("_______M _S_____W ______F_ WWWWWSWW", "0 build 1,1 5,3", walker=1)) == 50
    assert min(y for _, y in trail("_____M _____W ______ ___T_F", walker=1, until=100)) == 73


def test_a_cannon_fires_every_five_seconds_left_first():
    shots = [
        [bullet.facing for bullet in played("___B___ WWWWWWW M______", until=n).bullets] for n in (299, 300, 600, 900)
    ]
    assert shots == [[], [-1], [1], [-1]]


def test_a_blocked_shot_takes_its_turn():
    assert [len(played("WB___ WWWWW M____", until=n).bullets) for n in (300, 600)] == [0, 1]


@pytest.mark.parametrize("thing", "WSDdXTCRPK")
def test_a_bullet_flies_level_and_dies_on_anything(thing):
    rows = f"___{thing}__B WWWW__W M______"
    assert played(rows, until=320).bullets[0].row == 0
    game = played(rows, until=340)
    assert (game.bullets, len(game.things)) == ([], thing not in "WS")


def test_bullets_die_on_girders_and_on_each_other():
    assert played("_S____ _____B WSWWWW M_____", "0 build 1,0 1,2", until=375).bullets == []
    apart = "B" + "_" * 20 + "B"
    assert len(played(f"{apart} {'W' * 22} M{'_' * 21}", until=605).bullets) == 2
    assert played(f"{apart} {'W' * 22} M{'_' * 21}", until=700).bullets == []


def test_a_bullet_destroys_a_mini_or_a_fire():
    assert (played("M__B").lost, points(played("F__BWM", until=400))) == (1, 600)


def test_pickups_act_once_and_vanish():
    game = played("MCR_", "0 wake 0,0", until=600)
    assert (points(game), game.resources, game.things) == (1000, 8, {})


def test_a_star_beats_fire_and_bullets_but_not_spikes():
    game = played("MP___F_B", "0 wake 0,0", until=1000)
    assert (game.lost, points(game), game.walkers[0].has_star) == (0, 600, True)
    assert played("MPX", "0 wake 0,0").lost == 1


def test_only_the_mini_with_the_key_opens_a_locked_door_which_then_stays_open():
    rows = "MK_d__M"
    assert played(rows, "0 wake 6,0").saved == 0
    game = played(rows, "0 wake 0,0", "0 wake 6,0")
    assert (game.saved, game.terrain.locked) == (2, frozenset())


def test_a_copy_of_a_game_lacks_nothing():
    game = played("M_D", until=1)
    assert vars(game.copy()).keys() == vars(game).keys()
