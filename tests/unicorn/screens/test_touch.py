import re
import shutil

import pytest

from spielkiste.device.events import FocusChanged, PointerCancelled
from spielkiste.device.protocol import Traits
from spielkiste.geometry import Rect
from spielkiste.unicorn.play.campaign import LEVELS, campaign, find_stage
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.demonstration import SETBACKS_BEFORE_OFFER
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.screens.pad_layout import PadLayout
from spielkiste.unicorn.screens.routes import Routes
from spielkiste.unicorn.screens.thumbs import Thumbs
from tools.driver import Driver
from tools.gallery.unicorn import follow_recording
from tools.hands import FingerOnPhone

PHONE = Rect(-139, 0, 1558, 720)


class Hybrid(FingerOnPhone):
    """A touch screen with keys and a gamepad beside it."""

    send = Driver.send


@pytest.fixture
def playing(start):
    driver = start(kind=Hybrid)
    driver.draws = False
    driver.routes = driver.open(Routes)
    driver.routes.play(campaign()[0])
    return driver


def middle_of(driver, label):
    return driver.widget(label).rect.centre


def held_next(driver):
    driver.wait(1)
    return set(driver.scene.game.players[0].held)


def test_three_fingers_hold_three_buttons_and_a_cancelled_one_lets_go(playing):
    for finger, label in enumerate(["Right", "Jump", "Pink gum"], 1):
        playing.finger_down(middle_of(playing, label), finger)
    playing.wait(2)
    assert held_next(playing) == {Button.RIGHT, Button.JUMP, Button.PINK}
    playing.send(PointerCancelled(2))
    assert held_next(playing) == {Button.RIGHT, Button.PINK}


def test_a_tap_shorter_than_a_tick_counts_once_also_when_it_brings_up_the_pad(playing):
    jump = middle_of(playing, "Jump")
    playing.keys("Left")
    playing.wait(1)
    assert playing.scene.widget("pad-jump") is None
    playing.click_at(jump)
    assert [held_next(playing), held_next(playing)] == [{Button.JUMP}, set()]
    assert playing.scene.widget("pad-jump")


def test_after_a_pause_nothing_is_held_until_the_resting_thumb_moves_and_then_only_until_it_lifts(playing):
    right, jump = middle_of(playing, "Right"), middle_of(playing, "Jump")
    playing.finger_down(right, 5)
    playing.finger_down(jump, 6)
    playing.wait(1)
    playing.send(FocusChanged(False))
    playing.send(FocusChanged(True))
    playing.click("Resume game")
    assert held_next(playing) == set()
    playing.finger_to(right, 5)
    playing.finger_to(jump, 6)
    assert held_next(playing) == {Button.RIGHT}
    playing.finger_up(right, 5)
    assert held_next(playing) == set()


def test_a_thumb_lands_on_one_button_holds_two_as_it_rolls_and_keeps_the_last_if_it_slips_off():
    layout = PadLayout(PHONE, 81)
    thumbs = Thumbs(layout)
    jump, pink = layout.places[Button.JUMP], layout.places[Button.PINK]
    thumbs.land(1, jump.moved(-4, 0).left_middle)
    held = [thumbs.held(is_flying=False)]
    for point in pink.moved(-4, 0).right_middle, pink.centre, (640, 360):
        thumbs.slide(1, point)
        held.append(thumbs.held(is_flying=False))
    assert held == [{Button.JUMP}, {Button.JUMP, Button.PINK}, {Button.PINK}, {Button.PINK}]


def test_a_thumb_that_strays_upward_counts_only_in_flight():
    layout = PadLayout(PHONE, 81)
    thumbs = Thumbs(layout)
    thumbs.land(1, layout.places[Button.LEFT].centre)
    thumbs.slide(1, layout.cross.top_right)
    assert thumbs.held(is_flying=False) == {Button.RIGHT}
    assert thumbs.held(is_flying=True) == {Button.RIGHT, Button.UP}


@pytest.mark.parametrize(
    ("bounds", "fingertip"), [(PHONE, 81), (Rect(0, -120, 1280, 960), 41), (Rect(0, -1000, 1280, 2720), 144)]
)
def test_every_button_is_a_fingertip_large_on_the_screen_and_clear_of_the_others(bounds, fingertip):
    layout = PadLayout(bounds, fingertip)
    for button, place in layout.places.items():
        assert place.width >= fingertip
        assert bounds.encloses(place)
        gaps = [layout.gap_to(other, place.centre) for other in layout.places if other is not button]
        assert min(gaps) * layout.unit >= place.width / 2, button


@pytest.mark.parametrize("press", [lambda driver: driver.keys("J"), lambda driver: driver.pad("left")])
def test_the_pad_stays_when_a_second_player_joins_and_has_a_button_to_be_carried(playing, press):
    press(playing)
    playing.click("Guest")
    playing.wait(2)
    press(playing)
    playing.wait(1)
    playing.click("Be carried")
    playing.wait(2)
    assert Button.CARRY in held_next(playing)


def test_a_sign_names_no_key_and_the_offer_of_help_is_a_button(playing):
    play = playing.scene
    assert play.spoken[-1] == "Welcome! Run with Left and Right, and collect the coins."
    playing.routes.career.setbacks[play.run.stage, play.game.checkpoint] = SETBACKS_BEFORE_OFFER
    playing.wait(1)
    playing.click("Stuck? Tap here to see how.")
    assert (playing.screen, playing.scene.spoken[-1]) == ("ShowMe", "Watch!")


def test_every_widget_has_a_label_and_every_level_on_the_map_is_a_fingertip_large(playing):
    def unlabelled():
        return [widget.name for widget in playing.scene.widgets if not widget.element().label]

    assert unlabelled() == []
    playing.routes.show_map()
    assert min(playing.widget(stage.name).rect.width for stage in campaign()) >= min(playing.app.fingertip, 90)
    for way in [], ["Wardrobe"], ["Back", "Assists"], ["Back", "Back", "High scores"]:
        playing.click(*way)
        assert unlabelled() == [], playing.screen


def picked(folder, source):
    """As a browser hands a file over."""
    folder.mkdir()
    return shutil.copy(source, folder)


def test_a_copy_of_a_map_finds_its_tileset_beside_it_or_else_in_the_kit(driver, tmp_path):
    stage = campaign()[0]
    alone = find_stage(picked(tmp_path / "alone", stage.path))
    assert Career(driver.app.family, has_folders=False).read(alone).level.rows == read_map(stage.path).level.rows
    tileset = (LEVELS / "kit" / "candy.tsx").read_text(encoding="utf-8")
    alone.path.with_name("candy.tsx").write_text(re.sub('"coin"', '"bonbon"', tileset), encoding="utf-8")
    assert not Career(driver.app.family, has_folders=False).read(alone).counts.get("coin")


def test_without_folders_a_map_outlives_its_folder_and_its_ghost_is_found_again_and_downloaded(
    driver, own_map, tmp_path
):
    driver.draws = False
    driver.desktop.traits = Traits(has_folders=False)
    downloads = []
    driver.desktop.download = downloads.append
    driver.open(Routes)
    driver.drop(picked(tmp_path / "monday", own_map))
    shutil.rmtree(tmp_path / "monday")
    driver.keys("R")
    driver.hold("unicorn.right")
    driver.wait_until(lambda: driver.screen == "Finish")
    driver.click("Save ghost")
    assert list(driver.app.notices.showing) == ["A new toy for you: Rocking unicorn!"]
    driver.open(Routes)
    driver.drop(picked(tmp_path / "tuesday", own_map))
    assert driver.scene.ghost
    assert [file.name for file in downloads if file.is_file()] == ["best.inputs"]


def test_fingers_alone_finish_a_level_whose_best_run_can_then_be_downloaded(playing):
    playing.desktop.traits = Traits(has_folders=False)
    downloads = []
    playing.desktop.download = downloads.append
    follow_recording(playing)
    playing.routes.show_map()
    playing.click(campaign()[0].name, "Best run", "Download")
    assert downloads == [playing.routes.career.runs_folder / campaign()[0].name / "best.inputs"]
