from itertools import pairwise

import pytest
from pytest import approx

from tests.unicorn.sketch import FLOOR, hunter, level, paparazzi, played, ticks, trace, when

RIVER = "#" * 12 + "~" * 12


def test_three_lives_are_three_tries():
    game = played(level("..U", floor=RIVER), "0 right", 1000)
    assert (game.outcome, game.deaths, game.lives) == ("out-of-lives", 3, 0)


def test_falling_out_of_the_map_costs_a_life():
    assert played(level("..U", floor="####......"), "0 right", 70).lives == 2


def test_touching_an_enemy_costs_a_hit_throws_back_and_leaves_safe_for_a_while():
    where = level("..U", patrols=[hunter(4.5)])
    game = played(where, "0 right", when("HURT", where, "0 right")[0] + 12)
    assert (game.players[0].hits, game.players[0].unicorn.x < 2.5) == (2, True)
    first, second, *_ = when("HURT", level("..U", patrols=[paparazzi(4.5)]))
    assert second - first == 90


def test_landing_on_an_enemy_hurts_too():
    assert played(level("..U", "", "", "", patrols=[hunter(2.5)]), until=20).players[0].hits == 2


def test_a_shot_costs_a_hit_without_a_throw_and_the_third_hit_a_life():
    where = level("..U", patrols=[hunter(8)])
    assert (played(where, until=200).players[0].hits, played(where, until=200).players[0].unicorn.x) == (2, 2.5)
    assert when("DIED", where) == when("HURT", where)[2:3]


def test_a_checkpoint_refills_hits_and_is_where_the_unicorn_comes_back():
    where = level("..U......!", floor=RIVER, patrols=[hunter(1)])
    assert [played(where, "100 right", until).players[0].hits for until in (100, 175)] == [2, 3]
    assert played(where, "100 right;230 -", 290).players[0].unicorn.x == 9.5


def test_a_respawn_resets_enemies_and_gum_but_not_sweets_or_extra_lives():
    where = level("..UB.!..BobL", patrols=[hunter(16), paparazzi(60)])
    game = played(where, "0 right;105 horn;125 pink;126 -;170 retry", 231)
    assert [enemy.alive for enemy in game.world.enemies] == [True] * 3
    assert (game.players[0].blue_gum, game.coins, game.bonbons, game.lives, game.world.blobs) == (1, 1, 1, 3, [])
    assert sorted(thing for _, thing in game.taken) == ["bonbon", "coin", "life"]


def test_the_score_formula():
    game = played(level("..Uoob"), "0 right;60 retry", 90 * 60)
    assert (game.sweets, game.score.total) == (5, 1000 - 150 - 50 + 15)


def test_the_goal_cannot_be_jumped_over():
    assert played(level("..U..G"), "0 right jump", 40).outcome == "finished"


def test_assists_give_endless_lives_and_no_damage_and_mark_the_run():
    game = played(level("..U", floor=RIVER, patrols=[hunter(6)]), "0 right endless shield", 1000)
    assert (game.lives, game.deaths > 3, game.assisted) == (3, True, True)
    assert when("HURT", game.level, "0 right shield") == []


def test_enemies_patrol_at_three_quarters_of_running_speed_and_pass_each_other():
    xs = trace(level("..U", patrols=[hunter(20, 30), hunter(25)]), of=lambda game: game.world.enemies[0].x)
    assert (xs[60] - xs[0], min(xs), max(xs)) == approx((4.5, 20, 30))


def test_enemies_never_walk_off_a_ledge():
    where = level("..U", floor="####..", patrols=[paparazzi(9)])
    assert all(enemy.y == FLOOR and enemy.x >= 6.4 for enemy in played(where).world.enemies)


@pytest.mark.parametrize(("row", "x", "seen"), [("..U", 9.9, True), ("..U", 10.1, False), ("..U..#", 8, False)])
def test_enemies_see_five_unicorn_widths_in_a_line(row, x, seen):
    assert bool(when("SPOTTED", level(row, patrols=[hunter(x)]), until=5)) is seen


def test_paparazzi_start_apart_run_at_the_unicorn_and_return_when_they_lose_it():
    where = level("...............#", "...............#", ".........U.....#", patrols=[paparazzi(3.5, 1, count=3)])
    assert [enemy.x for enemy in played(where, until=1).world.enemies][1:] == approx([2.3, 1.1], abs=0.1)
    xs = trace(where, "0 right shield;120 right jump shield;180 right", 700, lambda game: game.world.enemies[0].x)
    assert max(xs) > 10 > 4 > xs[-1]


def test_flashes_grow_as_paparazzi_near_and_stay_under_three_a_second():
    where = level("..U", patrols=[paparazzi(9.9, count=12)])
    flashes = [
        (game.tick, e.amount) for game, events in ticks(where, "0 shield") for e in events if e.what.name == "FLASHED"
    ]
    assert min(later[0] - earlier[0] for earlier, later in pairwise(flashes)) > 20
    assert flashes[0][1] < 0.1 < 0.7 < flashes[-1][1]


def test_a_hunter_aims_for_a_second_and_waits_three_after_the_shot():
    where = level("..U", patrols=[hunter(9)])
    assert (when("AIMING", where, until=400), when("FIRED", where, until=400)) == ([1, 240], [60, 299])


def test_a_shot_flies_straight_in_any_direction_at_three_quarters_of_running_speed():
    where = level("......==", "", "", "..U", patrols=[hunter(6.5, y=FLOOR - 4)])
    first, later = (played(where, until=until).world.shots[0] for until in (61, 100))
    assert (later.vx, later.vy) == (first.vx, first.vy) == approx((-4.5 / 2**0.5, 4.5 / 2**0.5), abs=0.03)


def test_a_shot_can_be_jumped_and_walls_stop_it():
    game = played(level("#....U", patrols=[hunter(12)]), "120 jump", 230)
    assert (game.players[0].hits, game.world.shots) == (3, [])
