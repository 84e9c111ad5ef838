import datetime
import io
import os

import pytest
from PIL import Image

from spielkiste.storage.family import FIRST, Family
from spielkiste.unicorn.play import album, runs
from spielkiste.unicorn.play.campaign import campaign, find_stage
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.demonstration import demonstration
from spielkiste.unicorn.play.inputs import read_inputs
from spielkiste.unicorn.play.progress import open_progress
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Thing, distance
from spielkiste.unicorn.screens.look import HEADS
from spielkiste.unicorn.screens.routes import Routes
from tests.unicorn.test_career import finish
from tools.art.unicorn.unicorn_poses import heads_as_json
from tools.gallery.unicorn import follow_recording

STAGE = campaign()[0]


@pytest.fixture
def career():
    return Career(Family(pytest.fail))


def test_badges_add_up_over_runs_and_are_never_lost(career):
    finish(career, STAGE, assists=frozenset({Button.SHIELD}))
    assert career.record_of(STAGE).badges == ["par-time"]
    finish(career, STAGE, delay=3000)
    assert career.record_of(STAGE).badges == ["no-hit", "par-time"]


def test_a_hat_is_unlocked_by_badges_and_stays_on(career, driver):
    finish(career, STAGE)
    driver.open(Routes).show_map()
    driver.click("Wardrobe", "party", "crown")
    assert open_progress(FIRST, pytest.fail).value.outfit.hat == "party"


def test_opening_and_painting_the_screens_touches_none_of_the_players_files(career, driver, home, monkeypatch):
    finish(career, STAGE)
    routes = driver.open(Routes)
    touched = []

    def watched(function):
        def call(path, *arguments, **options):
            if str(path).startswith(str(home)):
                touched.append(path)
            return function(path, *arguments, **options)

        return call

    for module, name in [(os, "stat"), (os, "lstat"), (os, "scandir"), (os, "open"), (io, "open")]:
        monkeypatch.setattr(module, name, watched(getattr(module, name)))
    routes.show_map()
    for button in (STAGE.name, "Wardrobe", "Back", "Assists", "Back", "Story", "Skip", "Back", "High scores"):
        driver.click(button)
        driver.app.draw()
    assert (driver.screen, touched) == ("Scores", [])


def test_a_best_run_can_be_watched_from_when_it_is_stored_until_it_is_set_aside():
    career = Career(Family(lambda trouble: None))
    assert career.watchable == set()
    level = finish(career, STAGE).game.level
    assert career.watchable == {STAGE}
    runs.best_file(FIRST, STAGE).write_text("0 fly")
    assert (career.best_run(STAGE, level), career.watchable) == (None, set())


def test_the_places_for_hats_are_those_of_the_drawings():
    assert HEADS.read_text(encoding="utf-8") == heads_as_json()


def test_a_checkpoint_shows_the_lead_over_the_ghost(career, driver):
    finish(career, STAGE, delay=90)
    driver.open(Routes).play(STAGE)
    start = driver.scene.game.checkpoint
    follow_recording(driver, lambda game: game.checkpoint != start)
    assert driver.scene.hud.split == ("−1.5 s", True)


def test_one_press_starts_the_level_again(driver):
    driver.open(Routes).play(STAGE)
    driver.wait(50)
    driver.keys("R")
    assert (driver.screen, driver.scene.game.tick) == ("Play", 0)


def test_show_me_is_offered_after_three_lives_lost_in_one_place_and_leads_back(driver):
    routes = driver.open(Routes)
    routes.play(STAGE)
    play = driver.scene
    driver.keys("T")
    assert driver.scene is play
    routes.career.setbacks[STAGE, play.game.checkpoint] = 3
    driver.keys("T")
    shown = driver.scene.game
    driver.wait_until(lambda: driver.scene is play)
    assert (play.game.tick, shown.checkpoint != play.game.checkpoint, play.run.entry) == (0, True, None)


@pytest.mark.parametrize("name", ["bubble-maze", "windy-heights"])
def test_a_demonstration_passes_each_checkpoint_and_gets_on(name):
    stage = find_stage(name)
    level = read_map(stage.path).level
    for cell in level.cells(Thing.CHECKPOINT):
        game, recording, until = demonstration(read_inputs(stage.solution_path, level), Game(level, cell))
        assert until > game.tick + 60
        gaps = []
        while game.tick < until and game.outcome == "playing":
            gaps.append(distance(game.leader.unicorn.foot, cell))
            recording.step(game)
        assert min(gaps) < 8


@pytest.mark.parametrize("is_paused", [False, True])
def test_the_paparazzis_photos_end_up_in_the_album(driver, is_paused):
    routes = driver.open(Routes)
    routes.play(find_stage("no-photos-please"))
    follow_recording(driver, lambda game: any(e.what.name == "FLASHED" and e.amount > 0.4 for e in game.world.events))
    driver.wait(0)
    if is_paused:
        driver.keys("Escape")
        driver.click("Level select")
    else:
        routes.show_map()
    driver.click("Photo album")
    (photo,) = driver.scene.page.prints
    assert (photo.level, Image.open(io.BytesIO(photo.jpeg)).width > 200) == ("no-photos-please", True)


def test_the_album_keeps_the_newest_leaves_other_files_alone_and_shows_a_damaged_photo(driver, monkeypatch):
    monkeypatch.setattr(album, "MOST_PHOTOS", 2)
    for day in (1, 2, 3):
        album.add_photo(FIRST, pytest.fail, "bullseye", datetime.datetime(2026, 1, day), b"no picture")
        (album.album_folder(FIRST) / "granny.jpg").touch()
    driver.open(Routes).show_map()
    driver.click("Photo album")
    assert [photo.taken.day for photo in album.photos_of(FIRST)] == [3, 2]
    assert len(driver.scene.page.prints) == 2
    assert (album.album_folder(FIRST) / "granny.jpg").exists()


def test_a_scene_without_words_leads_from_a_boss_into_the_next_world(driver):
    driver.open(Routes).play(find_stage("the-van"))
    follow_recording(driver)
    driver.wait_until(lambda: driver.screen == "Finish")
    driver.click("Next level")
    assert driver.screen == "Interlude"
    driver.wait_until(lambda: driver.screen == "Play")
    assert driver.scene.run.stage.name == "chocolate-ferries"
