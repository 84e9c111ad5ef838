import pytest
from pytest import approx

from tests.unicorn.sketch import FLOOR, hunter, level, paparazzi, played, trace, when

OPEN = level("..U")
WITH_BLUE = level("..UB")
TAKE_OFF = "1 blue;2 -"


@pytest.mark.parametrize(("held", "widths"), [(1, 2), (30, 3.5), (60, 5), (200, 5)])
def test_pink_gum_flies_two_to_five_unicorn_widths_and_stays_lying(held, widths):
    game = played(OPEN, f"0 pink right;{held} -", 900)
    assert [(blob.x - 2.5, blob.y) for blob in game.world.blobs] == [(approx(widths * 1.5, abs=0.2), FLOOR)]
    assert game.players[0].unicorn.x == 2.5


def test_a_longer_charge_gives_a_higher_arc():
    def top(held):
        return min(
            trace(OPEN, f"0 pink;{held} -", 150, lambda game: min([FLOOR, *(b.y for b in game.world.flying_gum)]))
        )

    assert top(60) < top(1) - 1


def test_pink_gum_cools_down_for_a_second_from_release():
    assert when("CHARGING", OPEN, "0 pink;20 -;21 pink") == [1, 81]


def test_the_ninth_blob_removes_the_oldest():
    inputs = "0 pink;60 -;" + ";".join(f"{200 + 70 * n} pink;{201 + 70 * n} -" for n in range(8))
    assert [round(blob.x) for blob in played(OPEN, inputs, 900).world.blobs] == [6] * 8


def test_glue_lasts_five_seconds_falling_to_one_at_three_enemy_widths():
    where = level("..U", patrols=[hunter(x) for x in (5, 6.35, 7.8, 8.1)])
    game = played(where, "0 pink;1 -", when("GLUED", where, "0 pink;1 -")[0])
    assert [enemy.glued for enemy in game.world.enemies] == [299, approx(180, abs=8), approx(62, abs=8), 0]


def test_a_glued_enemy_neither_moves_nor_shoots_nor_flashes_but_still_hurts():
    where = level("..U", patrols=[hunter(5), paparazzi(7.5)])
    glued = when("GLUED", where, "0 pink;1 -")[0]
    assert not [t for what in ("FIRED", "FLASHED") for t in when(what, where, "0 pink;1 -", glued + 58) if t > glued]
    assert len(set(trace(where, "0 pink;1 -", glued + 58, lambda game: game.world.enemies[1].x)[glued:])) == 1
    assert played(where, "0 pink;1 -;40 right", 70).players[0].hits == 2


def test_lying_gum_blocks_enemies():
    game = played(level("..U", patrols=[paparazzi(16, 8)]), "0 pink;1 -")
    assert (game.players[0].hits, min(enemy.x for enemy in game.world.enemies)) == (3, approx(6.6, abs=0.2))


def test_a_glued_enemy_blocks_others():
    where = level("..U", patrols=[hunter(5), paparazzi(16, 8)])
    assert min(enemy.x for enemy in played(where, "0 pink;1 -", 250).world.enemies[1:]) >= 6


def test_lying_gum_is_jumped_over_stood_on_or_cleared_by_the_horn():
    spit = "0 pink;1 -;50 right"
    assert played(OPEN, spit, 200).players[0].unicorn.x < 4.5
    assert played(OPEN, spit + ";100 right jump", 200).players[0].unicorn.x > 8
    assert played(OPEN, spit + ";100 right jump;101 right;112 -", 200).players[0].unicorn.y == FLOOR - 0.5
    assert played(OPEN, spit + ";100 horn", 200).world.blobs == []


def test_blue_gum_is_needed_chewed_for_a_second_and_flies_for_ten():
    assert when("CHEWING", OPEN, TAKE_OFF) == []
    assert [when(what, WITH_BLUE, TAKE_OFF) for what in ("CHEWING", "LIFTED", "POPPED")] == [[2], [62], [662]]
    game = played(WITH_BLUE, TAKE_OFF, 300)
    assert (FLOOR - game.players[0].unicorn.y, game.players[0].blue_gum) == (approx(1, abs=0.15), 0)


@pytest.mark.parametrize(("button", "way"), [("right", (4.5, 0)), ("up", (0, -4.5))])
def test_flight_is_three_quarters_of_running_speed(button, way):
    (x0, y0), *_, (x1, y1) = trace(WITH_BLUE, f"{TAKE_OFF};100 {button}", 171)[110:]
    assert (x1 - x0, y1 - y0) == approx(way)


def test_the_top_of_the_map_is_a_ceiling_and_walls_do_not_pop_the_bubble():
    unicorn = played(WITH_BLUE, f"{TAKE_OFF};70 up left", 500).players[0].unicorn
    assert (unicorn.mode, unicorn.x, unicorn.y) == ("flying", 0.75, approx(1.4))


@pytest.mark.parametrize("button", ["horn", "pink", "blue"])
def test_a_fresh_press_of_any_ability_pops_the_bubble(button):
    assert when("POPPED", WITH_BLUE, f"1 blue;150 -;160 {button}") == [161]


def test_a_hit_pops_the_bubble():
    where = level("..UB", patrols=[hunter(8)])
    assert when("POPPED", where, TAKE_OFF) == when("HURT", where, TAKE_OFF)[:1]


def test_blue_gum_grows_back_after_five_seconds_on_the_ground_without_any():
    inputs = f"{TAKE_OFF};100 horn;101 -"
    assert when("BLUE_GUM", WITH_BLUE, inputs)[1] == when("LANDED", WITH_BLUE, inputs)[0] + 300


def test_the_mane_shows_the_active_gum():
    manes = trace(level("..UB.R"), f"{TAKE_OFF};80 right down", 200, lambda game: game.players[0].unicorn.mane)
    assert list(dict.fromkeys(manes)) == ["pink", "blue", "rainbow"]


def test_the_horn_dashes_two_unicorn_widths_stops_at_walls_and_rests_three_seconds():
    assert (
        played(OPEN, "0 horn", 15).players[0].unicorn.x
        == played(OPEN, "0 horn", 100).players[0].unicorn.x
        == approx(5.5)
    )
    assert played(level("..U..#"), "0 horn", 100).players[0].unicorn.x == 4.25
    assert when("DASHED", OPEN, "0 horn;1 -;178 horn;179 -;180 horn") == [1, 181]


@pytest.mark.parametrize(("row", "alive"), [("..U", [False, False, True]), ("..U...#", [False, True, True])])
def test_the_horn_takes_those_within_three_widths_too_but_not_through_walls(row, alive):
    game = played(level(row.replace("U", "."), row, patrols=[hunter(x) for x in (5.4, 7.5, 8.6)]), "0 horn", 20)
    assert ([enemy.alive for enemy in game.world.enemies], game.players[0].hits) == (alive, 3)


def test_rainbow_gum_is_faster_spears_and_shrugs_off_shots_for_ten_seconds():
    game = played(level("..UR", patrols=[paparazzi(15), hunter(30)]), "0 right", 600)
    assert (game.players[0].unicorn.vx, game.players[0].hits, any(enemy.alive for enemy in game.world.enemies)) == (
        9,
        3,
        False,
    )
    assert played(level("..UR"), "0 right", 610).players[0].unicorn.vx == 6
    assert played(level("..UR", patrols=[hunter(8)]), until=590).players[0].hits == 3


def test_a_second_rainbow_restarts_the_timer_and_chocolate_still_kills():
    assert played(level("..UR.......R"), "0 right", 100).players[0].unicorn.rainbow > 550
    assert played(level("..UR", floor="######~~~~~~~"), "0 right", 80).deaths == 1
