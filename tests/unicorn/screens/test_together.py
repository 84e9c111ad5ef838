import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

from spielkiste.device.events import GamepadUnplugged
from spielkiste.geometry import Vector
from spielkiste.shell.widgets.layout import SCREEN
from spielkiste.storage.family import Family
from spielkiste.unicorn.play.campaign import campaign, find_stage
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.screens.camera import Camera
from spielkiste.unicorn.screens.look import TILE
from spielkiste.unicorn.screens.routes import Routes
from tests.unicorn.rules.test_two import random_play
from tests.unicorn.screens.two_gamepads import LIBRARIES
from tools.gallery.unicorn import follow_recording


@pytest.fixture
def playing(start):
    Family(pytest.fail).add("Mia")
    driver = start()
    driver.app.switch_player("first")
    routes = driver.open(Routes)
    routes.play(campaign()[0])
    return driver


def join(driver, who="Mia"):
    driver.keys("J")
    driver.click(who)
    driver.wait(2)


def xs(driver):
    return [round(player.unicorn.x, 1) for player in driver.scene.game.players]


def test_two_gamepads_join_unplug_and_rejoin_in_a_real_window(desktop):
    if not LIBRARIES:
        pytest.skip("the virtual gamepad needs the SDL library of the Linux wheel")
    environment = desktop.screen.environment | {"SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
    command = [sys.executable, "-m", "tests.unicorn.screens.two_gamepads"]
    printed = subprocess.run(command, env=environment, cwd=Path(__file__).parents[3], capture_output=True, text=True)
    *stations, window = [line.split() for line in printed.stdout.splitlines()[-5:]]
    assert [station[1] for station in stations] == ["Join", "Play", "Unplugged", "Play"], printed.stderr
    assert len({station[2] for station in stations}) == 1  # the first has not moved since
    assert (int(stations[3][3]) - int(stations[1][3]), window) == (2, ["x11"])


def test_two_at_one_keyboard_steer_a_unicorn_each_and_the_second_can_leave(playing):
    join(playing)
    first, second = xs(playing)
    playing.key_down("L")
    playing.wait(30)
    assert (xs(playing)[0], xs(playing)[1] > second + 2) == (first, True)
    playing.keys("Escape")
    playing.click("Go on alone")
    playing.wait(2)
    assert xs(playing) == [first]


def test_a_jump_and_a_landing_show_on_the_unicorn_that_made_them_though_the_other_is_as_near(playing):
    join(playing)
    first, second = (player.unicorn for player in playing.scene.game.players)
    second.x = first.x
    effects = playing.scene.effects
    playing.keys("I")
    playing.wait_until(lambda: second.mode == "air")
    assert effects.squashes[0] == 0 > effects.squashes[1]
    playing.wait_until(lambda: second.mode == "ground")
    assert effects.squashes[0] == 0 < effects.squashes[1]


def test_no_key_serves_both_even_after_rebinding(playing):
    controls = playing.app.input.controls
    assert controls.rebound("unicorn.2-horn", "key:A") == {
        "unicorn.2-horn": ["key:A"],
        "unicorn.horn": ["key:U", "pad:X"],
    }


def test_a_player_alone_can_change_to_a_gamepad(playing):
    playing.keys("Right")
    playing.pad("A")
    playing.click("It is only me")
    playing.pad("A")
    playing.wait(3)
    assert [player.unicorn.mode for player in playing.scene.game.players] == ["air"]


def test_a_gamepad_that_is_unplugged_in_a_menu_is_asked_for_and_can_be_left_out(playing):
    playing.keys("Right")
    playing.pad("A")
    playing.click("Guest")
    playing.keys("Escape")
    playing.send(GamepadUnplugged(0))
    playing.click("Resume game")
    playing.wait(1)
    playing.click("Go on alone")
    playing.wait(2)
    assert len(xs(playing)) == 1


def test_one_press_asks_for_the_bubble_and_a_jump_gets_down(playing):
    join(playing)
    playing.keys("N")
    playing.wait(200)
    assert playing.scene.game.players[1].unicorn.mode == "carried"
    playing.keys("I")
    playing.wait(60)
    assert playing.scene.game.players[1].unicorn.mode == "ground"


def test_assists_are_each_players_own(playing):
    join(playing)
    playing.keys("Escape")
    playing.click("Assists")
    playing.pick("seat", 0.9)
    playing.pick("no_damage", 0.9)
    playing.click("Back", "Resume game")
    playing.wait(1)
    assert ["shield" in player.held for player in playing.scene.game.players] == [False, True]


def test_a_run_for_two_unlocks_for_both_and_leaves_the_solo_records_alone(playing):
    stage = campaign()[0]
    playing.keys("J")
    playing.click("Mia")
    follow_recording(playing, lambda game: game.tick == 1, let_go=False)
    playing.keys("N")
    follow_recording(playing, let_go=False)
    playing.wait_until(lambda: playing.screen == "Finish")
    playing.wait(1)
    for member in playing.app.family.members:
        career = Career(Family(pytest.fail, member.id))
        assert (career.is_unlocked(campaign()[1]), career.record_of(stage), career.has_best_run(stage)) == (
            True,
            None,
            False,
        )
        (entry,) = career.top_ten_for_two(stage.name)
        assert entry.players == tuple(each.id for each in playing.app.family.members)
    playing.click("Level select", stage.name, "Best run")
    playing.wait(5)
    assert (playing.screen, len(xs(playing))) == ("Watch", 2)
    playing.keys("Escape")
    playing.click("Back", "High scores")
    playing.pick("players", 0.9)
    assert playing.widget("top").count == 1


@pytest.mark.parametrize("name", ["first-gallop", "down-the-mine", "soda-fountains", "gummed-up-works", "the-airship"])
def test_the_camera_keeps_both_in_sight_and_does_not_jerk(name):
    camera, path, unseen = None, [], [0, 0]
    for game in random_play(read_map(find_stage(name).path).level, name, 4000):
        if (
            camera is None
            or any(event.what.name == "RESPAWNED" for event in game.world.events)
            or game.world.clock == 0
        ):
            camera, path = Camera(game, SCREEN), []
        camera.follow(game)
        path = [*path[-2:], camera.centre]
        if len(path) == 3 and not game.is_solo:
            before, after = (later - earlier for earlier, later in pairwise(path))
            assert (after - before).length < 0.05, game.tick
        for seat, player in enumerate(game.players):
            x, y = (Vector(*player.unicorn.centre) - camera.centre) * TILE + Vector(*SCREEN.centre)
            is_missed = player.unicorn.is_standing and not SCREEN.contains((x, y))
            unseen[seat] = unseen[seat] + 1 if is_missed else 0
            assert unseen[seat] < 30, game.tick


def test_a_second_player_who_keeps_pressing_to_run_and_then_jumps_is_in(playing):
    playing.keys("L", "L", "L", "L", "I")
    playing.wait(2)
    assert len(xs(playing)) == 2


def test_a_sign_that_was_run_past_stays_until_it_could_be_read(playing):
    playing.key_down("Right")
    playing.wait(10)
    welcome = playing.scene.notice
    while playing.scene.game.leader.unicorn.x < 10:
        playing.wait(1)
    playing.key_up("Right")
    playing.wait(20)
    assert playing.scene.notice == welcome is not None
    playing.wait(200)
    assert playing.scene.notice is None
