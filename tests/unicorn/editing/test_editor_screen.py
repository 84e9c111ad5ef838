"""The editor's sheet and bars, by every device."""

import pytest

from spielkiste.device import events
from spielkiste.unicorn.play.editing.blank import FLOOR, blank_level
from spielkiste.unicorn.play.editing.changes import Growth, grown
from spielkiste.unicorn.play.editing.draft import Draft
from spielkiste.unicorn.play.editing.toolbox import BRUSHES
from spielkiste.unicorn.play.tiled.reader import CLASSES
from spielkiste.unicorn.rules.level import Patrol, Thing
from spielkiste.unicorn.rules.terrain import Ground
from spielkiste.unicorn.screens.editor.brushes import LOOKS
from spielkiste.unicorn.screens.editor.editor import Editor, EditorWays
from spielkiste.unicorn.screens.routes import Routes
from tools.driver import Driver
from tools.editing import draw, point_of, stroke, take
from tools.hands import Finger, FingerOnPhone, Gamepad, Keyboard, Mouse

LONG = grown(blank_level(), Growth(right=200, top=20))


@pytest.fixture
def edit(start):
    """Opens the editor alone. `driver.kept` and `driver.ways_taken` say what it has asked for."""

    def edit(kind=Driver, level=None):
        driver = start(kind=kind)
        driver.kept, driver.ways_taken = [], []
        ways = [lambda *_part, name=name: driver.ways_taken.append(name) for name in EditorWays._fields]
        driver.open(Routes)
        driver.app.push(Editor(driver.app, Draft(level or blank_level(), driver.kept.append), EditorWays(*ways)))
        driver.wait(1)
        driver.draws = False
        return driver

    return edit


def test_every_class_has_a_picture_and_a_name():
    assert LOOKS.keys() == set(CLASSES)


@pytest.mark.parametrize("kind", [Mouse, Finger, FingerOnPhone, Keyboard, Gamepad])
def test_each_device_alone_paints_drags_a_path_erases_and_undoes(edit, kind):
    driver = edit(kind)
    draw(driver, "gate", (12, 12), (12, 9))
    draw(driver, "hunter", (6, 12), (9, 12))
    draw(driver, "eraser", (12, 9))
    level = driver.kept[-1]
    assert [row for row in range(level.height) if level.ground(12, row) == Ground.GATE] == [10, 11, 12]
    assert level.patrols == (Patrol("hunter", ((6.5, FLOOR), (9.5, FLOOR))),)
    driver.click("undo")
    assert driver.kept[-1] is driver.kept[-3]


def test_a_gamepad_reaches_every_button_and_every_brush(edit):
    driver = edit(Gamepad)
    draw(driver, "platform", (8, 8))
    for widget in driver.scene.usable():
        driver.go_to(widget.name)
    seen = set()
    for _page in range(4):
        seen |= {widget.name for widget in driver.scene.widgets}
        driver.click("more")
    assert seen >= set(BRUSHES)


def test_the_gamepads_back_button_leads_to_the_buttons_first_and_escape_leaves_at_once(edit):
    driver = edit(Gamepad)
    driver.pad("Start", "Select", "B")
    assert (driver.ways_taken, driver.scene.focus.name) == (["play_from_here", "menu"], "play")
    driver.pad("B")
    assert driver.screen == "MainMenu"
    driver = edit(Keyboard)
    driver.keys("Escape")
    assert driver.screen == "MainMenu"


def test_a_second_finger_takes_the_stroke_back_and_pinches(edit):
    driver = edit(Finger)
    tile, cursor = driver.scene.sheet.view.tile, driver.scene.sheet.cursor
    driver.finger_down((500, 300), 1)
    driver.finger_down((600, 300), 2)
    driver.finger_to((400, 300), 1)
    driver.finger_up((400, 300), 1)
    driver.finger_up((600, 300), 2)
    driver.wait(1)
    assert (driver.kept, driver.scene.sheet.cursor) == ([], cursor)
    assert driver.scene.sheet.view.tile > tile
    assert not driver.widget("nearer").enabled


def test_one_finger_pans_with_the_hand_and_jumps_with_the_small_map(edit):
    driver = edit(Finger, LONG)
    view = driver.scene.sheet.view
    left = view.seen.left
    take(driver, "hand")
    driver.drag([(900, 200), (900 - 10 * view.tile, 200)])
    assert view.seen.left == pytest.approx(left + 10, abs=0.1)
    driver.click("map")
    assert view.seen.left < LONG.width / 2 < view.seen.right
    assert driver.kept == []


def test_a_stroke_at_the_edge_scrolls_and_the_level_grows_with_it(edit):
    driver = edit(Finger)
    take(driver, "coin")
    driver.finger_down(point_of(driver, (20, 8)))
    driver.finger_to((1275, point_of(driver, (20, 8))[1]))
    driver.wait(120)
    driver.finger_up((1275, point_of(driver, (20, 8))[1]))
    assert len(driver.kept) == 1
    assert driver.kept[0].cells(Thing.COIN)[-1][0] > 50


@pytest.mark.parametrize("leave", [events.FocusChanged(has_focus=False), events.CloseAsked()])
def test_a_stroke_that_is_cut_short_is_kept(edit, leave):
    driver = edit()
    driver.send(events.PointerPressed(events.MOUSE, driver.in_window(point_of(driver, (8, 8)))))
    driver.send(leave)
    if not driver.app.running:
        driver.app.close()
    assert driver.kept[-1].ground(8, 8) == Ground.GROUND


def test_the_right_button_erases_whatever_the_tool(edit):
    driver = edit()
    driver.click_at(point_of(driver, (12, FLOOR)), secondary=True)
    assert driver.kept[-1].ground(12, FLOOR) == Ground.AIR


def test_what_cannot_be_done_is_shown_on_the_spot_for_a_while(edit):
    driver = edit()
    take(driver, "eraser")
    stroke(driver, (2, FLOOR - 1))
    refusal = driver.scene.sheet.refusal
    assert (refusal.spot, driver.kept) == ((2.5, FLOOR - 0.5), [])
    assert driver.scene.spoken == ["A level needs its start and its goal. You can move them."]
    driver.wait(200)
    assert driver.scene.sheet.refusal is None


def test_the_next_stroke_clears_a_refusal_away(edit):
    driver = edit()
    take(driver, "eraser")
    stroke(driver, (2, FLOOR - 1))
    assert driver.scene.sheet.refusal is not None
    stroke(driver, (12, FLOOR))
    assert driver.scene.sheet.refusal is None


def test_the_advice_makes_way_for_a_tip_from_the_top_bar(edit):
    driver = edit()
    assert driver.scene.spoken == ["Choose a picture below, and draw!"]
    driver.scene.move_focus(driver.scene.widget("check"))
    driver.app.draw()
    assert driver.scene.spoken == []


def test_only_a_part_with_settings_offers_them(edit):
    driver = edit()
    draw(driver, "hunter", (8, 12))
    assert driver.scene.widget("set-up") is None
    driver.click("delete")
    assert driver.kept[-1].patrols == ()
    draw(driver, "geyser", (8, 12))
    driver.click("set-up")
    assert driver.ways_taken == ["set_up"]


@pytest.mark.parametrize("kind", [Finger, Gamepad])
def test_a_stretch_is_copied_and_an_edge_pushed_in(edit, kind):
    driver = edit(kind)
    draw(driver, "ledge", (6, 9), (7, 9))
    take(driver, "hand")
    stroke(driver, (10, -1), (10, 1))
    driver.click("box")
    stroke(driver, (6, 7), (7, 7))
    driver.click("copy")
    stroke(driver, (12, 5))
    level = driver.kept[-1]
    assert (level.height, level.ground(11, 5), level.ground(12, 5)) == (14, Ground.LEDGE, Ground.LEDGE)
    driver.click("copy")
    assert not (driver.scene.toolbox.copied or driver.scene.toolbox.marks)


def test_a_new_sign_asks_what_it_says_but_a_moved_one_does_not(edit):
    driver = edit(Finger)
    for cells in [(8, 12)], [(8, 12), (10, 12)]:
        draw(driver, "sign", *cells)
        driver.wait(2)
        assert driver.ways_taken == ["set_up"]


def test_the_palette_goes_round_both_ways(edit):
    driver = edit(FingerOnPhone)
    driver.click("earlier")
    assert driver.scene.widget(BRUSHES[-1])
    driver.click("more")
    assert driver.scene.widget(BRUSHES[0])


def test_the_floating_buttons_keep_clear_of_the_work(edit):
    driver = edit(Finger, LONG)
    take(driver, "drone")
    driver.click_at((900, 300))
    covered = driver.widget("delete").rect
    driver.click("delete")
    driver.click_at(covered.centre)
    assert driver.widget("delete").rect.left > 640


def test_half_of_the_view_can_be_above_the_level(edit):
    driver = edit(Finger, LONG)
    driver.click("further", "further")
    view = driver.scene.sheet.view
    view.scroll_by(0, 5000)
    assert view.level_origin[1] == pytest.approx(view.area.centre_y, abs=view.tile)
