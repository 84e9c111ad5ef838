import os
import sys

import pytest
from PIL import ImageStat

from spielkiste.device.events import FocusChanged
from spielkiste.geometry import Rect
from spielkiste.storage.family import FIRST
from spielkiste.unicorn.play import runs
from spielkiste.unicorn.play.campaign import campaign, find_stage, worlds
from spielkiste.unicorn.play.progress import open_progress
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.level import Thing
from spielkiste.unicorn.screens.ending import Lesson
from spielkiste.unicorn.screens.routes import Routes
from tests.unicorn.test_maps import STROLL, TILES, csv, gids, tmx
from tools.gallery.unicorn import follow_recording


@pytest.fixture
def playing(driver):
    driver.click("unicorn", "Start game", "Skip", "Start game")
    return driver


def stroll(driver, dawdle=0):
    driver.wait(dawdle)
    driver.key_down("Right")
    driver.wait_until(lambda: driver.screen == "Finish")
    driver.key_up("Right")


def test_the_first_level_played_by_keys_is_scored_named_and_unlocks_the_second(playing, start):
    game = playing.scene.game
    follow_recording(playing)
    playing.wait_until(lambda: playing.screen == "Finish")
    playing.type("Jörg")
    playing.click("Level select")
    (entry,) = open_progress(FIRST, pytest.fail).value.finished[campaign()[0].name].top
    assert (entry.name, entry.score, entry.assisted) == ("Jörg", game.score.total, False)
    driver = start()
    driver.click("unicorn", "Start game")
    assert [driver.widget(stage.name).enabled for stage in campaign()[:3]] == [True, True, False]


def test_the_opening_runs_into_level_select_by_itself(driver):
    driver.click("unicorn", "Start game")
    assert driver.screen == "Opening"
    driver.wait_until(lambda: driver.screen == "WorldMap")


def test_a_tap_between_two_ticks_jumps(playing):
    playing.keys("Space")
    playing.wait(2)
    assert playing.scene.game.players[0].unicorn.mode == "air"


def test_no_key_sticks_after_losing_the_focus_and_resuming_does_not_jump(playing):
    unicorn = playing.scene.game.players[0].unicorn
    playing.key_down("Right")
    playing.wait(10)
    playing.send(FocusChanged(False))
    playing.send(FocusChanged(True))
    assert playing.screen == "PauseMenu"
    playing.key_down("Space")
    playing.wait(12)
    assert (playing.screen, unicorn.vx, unicorn.mode) == ("Play", 0, "ground")


def test_level_select_keeps_the_run_paused(playing):
    play = playing.scene
    playing.wait(30)
    playing.keys("Escape")
    playing.click("Level select")
    playing.wait(30)
    playing.click("Back", "Resume game")
    assert (playing.scene, play.game.tick) == (play, 30)


def test_going_to_the_checkpoint_costs_a_life_and_the_last_starts_the_level_afresh(playing):
    for _ in range(3):
        playing.pad("Start")
        playing.click("To the checkpoint", "Yes")
        playing.wait(70)
    playing.click("Try again")
    assert (playing.screen, playing.scene.game.lives, playing.scene.game.tick) == ("Play", 3, 0)


def test_the_fastest_run_becomes_the_ghost_and_every_run_is_kept(driver, own_map):
    driver.drop(own_map)
    for dawdle in (20, 0, 40):
        stroll(driver, dawdle)
        driver.click("Try again")
    driver.wait(50)
    assert driver.scene.ghost.game.outcome == "finished"
    assert len(list(runs.best_file(FIRST, find_stage(own_map)).parent.iterdir())) == 4


def test_a_ghost_from_another_version_is_set_aside_and_the_score_stays(driver, own_map):
    driver.drop(own_map)
    stroll(driver)
    own_map.write_text(tmx(csv(gids(STROLL.replace(".o", "oo"))), objects=""))
    driver.click("Try again")
    assert driver.scene.ghost is None
    assert any("another version" in notice for notice in driver.app.notices.showing)
    assert len(open_progress(FIRST, pytest.fail).value.finished["own:stroll"].top) == 1


def test_a_friends_recording_opens_its_level_as_a_race(driver):
    driver.drop(campaign()[1].solution_path)
    driver.wait(60)
    assert driver.scene.run.stage == campaign()[1]
    assert driver.scene.ghost.game.players[0].unicorn.x > driver.scene.game.players[0].unicorn.x + 3


def test_slow_motion_halves_the_ticks_and_marks_the_score(driver, own_map):
    driver.drop(own_map)
    driver.keys("Escape")
    driver.click("Assists")
    driver.pick("speed", 0.1)
    driver.click("Back", "Resume game")
    driver.wait(40)
    assert driver.scene.game.tick == 20
    stroll(driver)
    assert open_progress(FIRST, pytest.fail).value.finished["own:stroll"].top[0].assisted


def test_a_changed_map_is_reloaded_and_a_broken_one_reported(driver, own_map):
    driver.drop(own_map)
    for stamp, text in enumerate(["<map", tmx(csv(gids(STROLL.replace(".o", "oo"))), objects="")]):
        own_map.write_text(text)
        os.utime(own_map, (stamp, stamp))
        driver.wait(31)
    assert (driver.scene.game.coins, len(driver.app.notices.showing)) == (1, 2)


def test_the_t_rex_learns_only_by_letting_go_in_time(driver):
    driver.open(Routes).show_ending()
    ending = driver.scene
    driver.keys(*["B"] * 6)
    for ticks, lesson in [(30, Lesson.BLOW), (180, Lesson.BURST), (130, Lesson.LEARNT)]:
        driver.wait(120)
        driver.key_down("B")
        driver.wait(ticks)
        driver.key_up("B")
        driver.wait(1)
        assert ending.lesson is lesson
    driver.wait_until(lambda: driver.screen == "Credits")
    driver.keys("Return")
    assert driver.screen == "MainMenu"


def test_a_gamepad_can_skip_the_ending(driver):
    driver.open(Routes).show_ending()
    driver.pad("B", "A")
    assert driver.screen == "Ending"
    driver.pad("Start")
    assert driver.screen == "Credits"


def test_the_way_from_a_level_to_the_buttons_below_does_not_choose_another_level(playing):
    follow_recording(playing)
    playing.wait_until(lambda: playing.screen == "Finish")
    playing.click("Level select")
    playing.pad("left", "down", "down", "up", "up")
    assert (playing.scene.selected, playing.scene.focus.name) == (campaign()[0], campaign()[0].name)


def test_the_high_scores_turn_to_the_level_that_the_arrows_point_at(playing):
    follow_recording(playing)
    playing.wait_until(lambda: playing.screen == "Finish")
    playing.click("Level select", "Back", "High scores")
    counts = [playing.widget("top").count]
    playing.keys("Down")
    assert [*counts, playing.widget("top").count] == [1, 0]


@pytest.mark.parametrize("name", ["first-gallop", "down-the-mine", "bubble-maze"])
def test_no_pixel_of_the_last_frame_shows_through_where_the_distance_is_left_out(driver, name):
    driver.open(Routes).play(find_stage(name))
    canvas = driver.app.canvas
    for tick in range(100, 3000, 170):
        follow_recording(driver, lambda game, tick=tick: game.tick >= tick, let_go=False)
        driver.app.draw()  # a large image is drawn in another way the first time, which rounds differently
        frames = []
        for colour in ("#000000", "#ffffff"):
            canvas.fill(canvas.bounds, colour)
            driver.app.draw()
            frames.append(driver.picture())
        assert frames[0] == frames[1], tick


@pytest.mark.parametrize("size", [(800, 450), (800, 600), (800, 640), (1200, 450)])
def test_each_stop_of_the_map_is_in_sight_and_in_its_own_land(start, size):
    driver = start(size)
    driver.click("unicorn", "Start game", "Skip")
    canvas = driver.app.canvas
    land_width = 1280 / len(worlds()) * canvas.covering("map-backdrop").zoom
    left = 640 - land_width * len(worlds()) / 2
    for land, world in enumerate(worlds()):
        for stage in world.stages:
            stop = driver.widget(stage.name).rect
            assert (stop.centre_x - left) // land_width == land, stage.name
            assert canvas.bounds.encloses(stop), stage.name


def test_the_map_and_the_reader_follow_a_campaign_of_another_shape(driver, tmp_path, monkeypatch):
    for order, (name, levels) in enumerate([("moon", ["a", "b", "c"]), ("mars", ["d"])]):
        listed = [
            f'[[level]]\nname = "{level}"\ntitle = "{level}"\nstop = [{100 + 200 * place}, 300]'
            for place, level in enumerate(levels)
        ]
        (tmp_path / name).mkdir()
        (tmp_path / name / "world.toml").write_text(
            "\n".join([f'title = "{name}"', f"order = {order}", f'theme = "{name}"', *listed])
        )
    (tmp_path / "moon/a.tmx").write_text(tmx())
    monkeypatch.setattr("spielkiste.unicorn.play.campaign.LEVELS", tmp_path)
    cached = worlds()
    shipped = list(cached)  # put back afterwards, since other tests hold these very stages
    cached[:] = worlds.__wrapped__()
    try:
        driver.open(Routes).show_map()
        assert [round(driver.widget(name).rect.centre_x) for name in "abcd"] == [100, 300, 500, 740]
        assert read_map(tmp_path / "moon/a.tmx").level.theme == "moon"
    finally:
        cached[:] = shipped


def test_saving_only_the_tileset_reloads_the_map(driver, tmp_path):
    (tmp_path / "set.tsx").write_text(f"<tileset>{TILES}</tileset>")
    (tmp_path / "a.tmx").write_text(tmx(csv(gids(STROLL)), "", '<tileset firstgid="1" source="set.tsx"/>'))
    driver.drop(tmp_path / "a.tmx")
    (tmp_path / "set.tsx").write_text(f"<tileset>{TILES.replace('coin', 'bonbon')}</tileset>")
    os.utime(tmp_path / "set.tsx", (1, 1))
    driver.wait(31)
    assert driver.scene.game.level.cells(Thing.BONBON) == [(3, 2)]


@pytest.mark.parametrize("obstacle", ["in the air", "resting"])
def test_a_horn_press_just_too_early_counts_and_the_recording_agrees(playing, obstacle):
    run = playing.scene.run
    unicorn = run.game.players[0].unicorn
    playing.keys("Space" if obstacle == "in the air" else "A")
    playing.wait(2)
    playing.wait_until(lambda: unicorn.horn_cooldown == 5 or (unicorn.mode == "air" and unicorn.vy > 6))
    playing.keys("A")
    playing.wait(11)
    assert unicorn.mode == "dashing"
    assert run.recording.replay(run.game.tick).players[0].unicorn == unicorn


def test_turning_the_ghost_off_acts_at_once(driver):
    driver.drop(campaign()[1].solution_path)
    play = driver.scene
    driver.keys("Escape")
    driver.click("assists")
    shown = []
    for share in (0.1, 0.9):
        driver.pick("ghost", share)
        shown.append(play.ghost is not None)
    assert shown == [False, True]


def test_a_skipped_finish_screen_signs_nothing_but_offers_the_last_name(driver, own_map):
    driver.drop(own_map)
    for dawdle, sign in [(0, lambda: driver.type("Mia")), (60, lambda: None), (120, lambda: driver.click("last-name"))]:
        stroll(driver, dawdle)
        sign()
        driver.click("again")
    assert [entry.name for entry in open_progress(FIRST, pytest.fail).value.finished["own:stroll"].top] == [
        "Mia",
        "",
        "Mia",
    ]


def test_without_lives_the_assists_are_offered(playing):
    playing.scene.game.lives = 1
    playing.pad("Start")
    playing.click("retry", "yes")
    playing.wait(70)
    playing.click("assists")
    playing.pick("endless_lives", 0.9)
    playing.click("back")
    playing.wait(1)
    playing.click("again")
    playing.wait(1)
    assert "endless" in playing.scene.game.players[0].held


def test_the_hud_lets_a_unicorn_on_the_bottom_row_show_through(driver, tmp_path):
    rows = " ".join(["." * 40] * 19 + [".U".ljust(38, ".") + "G.", "#" * 40])
    (tmp_path / "low.tmx").write_text(tmx(csv(gids(rows)), "", attributes='width="40" height="21"'))
    driver.drop(tmp_path / "low.tmx")
    driver.wait(30)
    canvas = driver.app.canvas
    x, y = driver.scene.camera.origin(canvas, 0)
    body = driver.picture(Rect(x + 52, y + 20 * 48 - 34, 30, 16))
    assert min(ImageStat.Stat(body).mean) > 130  # its white coat, not the dark plate


def test_a_map_whose_name_is_not_utf_8_is_scored(driver, own_map):
    if sys.platform != "linux":
        pytest.skip("only Linux has such names")
    driver.drop(own_map.rename(own_map.with_name(os.fsdecode(b"gr\xfcn.tmx"))))
    stroll(driver)
    assert list(open_progress(FIRST, pytest.fail).value.finished) == ["own:gr\\xfcn"]
