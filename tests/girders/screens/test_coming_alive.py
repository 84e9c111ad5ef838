import math

import pytest

from spielkiste.girders.play.figures import Motion, Puff, Spot
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.girders.screens.board import Board
from spielkiste.girders.screens.board_layout import usual_layout
from spielkiste.girders.screens.coming_alive import TICKS, ComingAlive, comes_alive
from spielkiste.girders.screens.figure_motion import MOTIONS, PUFFS, SECONDS, Moment, pose_at, pose_of
from spielkiste.girders.screens.look import THEME
from spielkiste.girders.screens.view import ZOOMED_TILE, View
from spielkiste.shell.drawing.sheets import pictures_in

ALIVE = [stage for stage in shipped_packs().stages if comes_alive(stage)]
ROCKET = shipped_packs().named("toy-rocket")
every_stage = pytest.mark.parametrize("stage", ALIVE, ids=lambda stage: stage.name)


def show(driver, stage, tile=None):
    """Returns a list that grows each time that the scene says it is done."""
    view = View(stage.level, usual_layout().area, driver.app.canvas, ZOOMED_TILE)
    if tile:
        view = view.with_tile(tile)
    game = Timeline(stage.level, stage.solution()).run_out()
    calls = []
    driver.app.push(
        ComingAlive(driver.app, stage, game, Board(view, stage.look, stage.figure), lambda: calls.append("done"))
    )
    return calls


def test_the_whole_nursery_comes_alive():
    assert [stage for stage in shipped_packs().stages if stage.look == "nursery"] == ALIVE


def test_the_tables_know_every_motion_and_puff():
    assert set(MOTIONS) == set(Motion)
    assert set(PUFFS) == set(Puff)
    assert {name for puffing in PUFFS.values() for name in puffing.spray.pictures} <= pictures_in(THEME.pictures).keys()


@every_stage
def test_a_figure_has_its_pictures_and_its_sound(stage):
    assert {part.picture for part in stage.figure.parts} <= pictures_in(THEME.pictures).keys()
    assert (THEME.sounds / f"{stage.figure.sound}.ogg").is_file()


@every_stage
def test_a_figure_starts_as_the_board_showed_it(stage):
    figure = stage.figure
    for part in figure.parts:
        pose = pose_of(figure, part, Moment(0))
        if figure.is_seen_at_rest(part):
            assert (pose.pivot, pose.angle, pose.size) == (pytest.approx(part.pivot), 0, 1)
        else:
            assert pose.size == pytest.approx(0)


def test_the_rocket_takes_its_pilot_along_and_a_calm_one_gets_less_far():
    figure = ROCKET.figure
    assert pose_at(figure, figure.minis, Moment(SECONDS)).pivot == pytest.approx((700, 250 - 520))
    assert pose_at(figure, figure.minis, Moment(SECONDS, is_calm=True)).pivot == pytest.approx((700, 250 - 208))


def test_a_rider_swings_round_the_pivot_of_its_carrier():
    teapot = shipped_packs().named("the-teapot").figure
    x, y = teapot.part("pot").pivot
    pot = pose_of(teapot, teapot.part("pot"), Moment(SECONDS))
    rider = pose_at(teapot, Spot((x - 100, y), "pot"), Moment(SECONDS))
    assert pot.angle == rider.angle == -13
    assert math.dist(pot.pivot, rider.pivot) == pytest.approx(100)
    assert rider.pivot[1] - pot.pivot[1] == pytest.approx(22.5, abs=0.1)


def test_the_scene_ends_by_itself_and_says_so_once(driver):
    calls = show(driver, ROCKET)
    driver.wait(TICKS - 1)
    assert calls == []
    driver.wait(30)
    driver.keys("Space")
    assert calls == ["done"]


@pytest.mark.parametrize(
    "press",
    [lambda driver: driver.keys("X"), lambda driver: driver.pad("A"), lambda driver: driver.finger_down((300, 300))],
    ids=["key", "gamepad", "finger"],
)
def test_any_press_skips_it_after_half_a_second(driver, press):
    calls = show(driver, ROCKET)
    driver.wait(28)
    press(driver)
    driver.finger_up((300, 300))
    assert calls == []
    driver.wait(3)
    press(driver)
    assert calls == ["done"]


def test_a_level_that_was_zoomed_in_on_is_shown_whole(driver):
    pictures = []
    for tile in (None, ZOOMED_TILE):
        show(driver, ROCKET, tile)
        driver.wait(60)
        pictures.append(driver.picture().tobytes())
    assert pictures[0] == pictures[1]


def test_a_board_asks_for_the_parts_that_it_shows(driver):
    castle = shipped_packs().named("the-castle")
    board = Board(View(castle.level, usual_layout().area, driver.app.canvas), castle.look, castle.figure)
    art = driver.app.art_of(THEME)
    for needs in (board.needs(art), board.needs_unplayed(art)):
        parts = [need.name for need in needs if need.name.startswith("figure-")]
        assert parts == ["figure-the-castle-castle", "figure-the-castle-flag"]
