"""Unicorn's editor, “My levels” and their links."""

import contextlib

from playwright.sync_api import Error, expect

from spielkiste.unicorn.play.codes import decoded
from spielkiste.unicorn.play.inputs import stamp_of
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.play.tiled.writer import TILESET_PICTURE
from spielkiste.unicorn.rules.terrain import Ground
from spielkiste.unicorn.screens.level_tile import time_in_words
from tests.browser.test_storage import STORED_PATHS, kill_all_tabs
from tools.web.editing import begin_a_level, draw, point_of, stroke, take
from tools.web.tablets import Tab

TITLE = "Jörg's <b>gate"
# Ticks of galloping.
TO_THE_LOB = 52
PAST_THE_GATE = 180
STAMP = "from spielkiste.unicorn.play.inputs import stamp_of; str(stamp_of(app.scene.game.level))"


def win_with_the_pad(tab, wait, screen_after):
    """Only gum on the target leads past the gate. Returns the stamp of what was played."""
    play = tab.centre_of("Play")
    with tab.time_stopped():
        tab.tap_at(play)
        tab.run_to(wait)
        right, pink = (tab.centre_of(tab.named(f"pad-{button}")) for button in ("right", "pink"))
        tab.hold({0: right})
        tab.run_to(wait + TO_THE_LOB)
        tab.hold({0: right, 1: pink})
        tab.run_to(wait + TO_THE_LOB + 4)
        tab.hold({0: right})
        tab.run_to(wait + PAST_THE_GATE)
        assert tab.python("len(app.scene.game.world.stuck)") == 1
        stamp = tab.python(STAMP)
    tab.wait_for_screen(screen_after)
    tab.hold({})
    return stamp


def kill(browser, tab):
    tab.page.evaluate(STORED_PATHS)  # this read gets its turn after the writes that have been begun already
    kill_all_tabs(browser)
    with contextlib.suppress(Error):  # until Playwright has heard of it, no tab can be opened
        tab.page.evaluate("0")


def download(tab, name):
    tab.tap("Download")
    with tab.page.expect_download() as arriving:
        tab.tap(tab.named(name))
    return arriving.value


def test_a_level_is_made_by_touch_outlives_a_kill_is_won_and_is_raced_on_a_second_tablet(browser, device, host):
    tablet = device()
    tablet.grant_permissions(["clipboard-read", "clipboard-write"])
    maker = Tab(tablet, host.address).wait_for_start()
    begin_a_level(maker)
    draw(maker, "ground", (16, 7), (24, 7))
    draw(maker, "paparazzi", (17, 6), (20, 6), (23, 6))
    draw(maker, "gate", (14, 12), (14, 7))
    take(maker, "target")
    stroke(maker, (10, 12))
    assert maker.errors == []
    kill(browser, maker)

    maker = Tab(tablet, host.address).wait_for_start()
    maker.tap("Unicorn Bubblegum", "My levels", maker.named("level My level.tmx"), "Edit")
    stamp = win_with_the_pad(maker, wait=31, screen_after="Editor")
    maker.tap("Menu", "Rename", maker.named("name"))
    maker.named("name").fill(TITLE)
    maker.tap("Done", "Send")
    expect(maker.page.locator("#notices")).to_contain_text("The run to race goes with it.")
    link = maker.page.evaluate("navigator.clipboard.readText()")
    assert maker.errors == []
    maker.page.close()

    level, _label, run = decoded(link)
    assert (link.partition("#")[0], str(stamp_of(level))) == (host.address, stamp)
    assert [level.ground(column, 7) for column in (14, 15, 16, 24)] == [Ground.GATE, Ground.AIR, *[Ground.GROUND] * 2]
    assert [patrol.path for patrol in level.patrols] == [((17.5, 7), (23.5, 7))]
    assert [target.cell for target in level.toys] == [(10, 12)]

    friend = Tab(device(), link).wait_for_start()
    friend.wait_for_screen("LevelCard")
    expect(friend.page.get_by_role("dialog")).to_have_accessible_name(TITLE)
    expect(friend.page.locator("#words")).to_contain_text(time_in_words(run.replay().tick))
    assert stamp_of(read_map(download(friend, "map").path()).level) == stamp_of(level)
    assert download(friend, "tiles").path().read_bytes() == TILESET_PICTURE.read_bytes()
    assert win_with_the_pad(friend, wait=1, screen_after="Finish") == stamp
    expect(friend.page.locator("#words")).to_contain_text("You have beaten the ghost!")
    assert friend.errors == []


def test_a_mouse_and_a_trackpad_work_the_editor_and_leave_the_browser_alone(tab):
    def is_ground():
        return tab.python("int(app.scene.draft.level.ground(8, 9))") == Ground.GROUND

    begin_a_level(tab)
    page = tab.page
    page.evaluate("""() => {
        window.leftToTheBrowser = [];
        for (const kind of ["wheel", "contextmenu"]) {
            addEventListener(kind, (event) => event.defaultPrevented || leftToTheBrowser.push(kind));
        }
    }""")
    page.mouse.click(*point_of(tab, (8, 9)))
    page.keyboard.press("Control+z")
    assert not is_ground()
    page.keyboard.press("Control+y")
    assert is_ground()
    page.mouse.click(*point_of(tab, (8, 9)), button="right")
    assert not is_ground()

    tile = tab.python("app.scene.sheet.view.tile")
    for _move in range(4):  # a pinch comes as a wheel with Ctrl, in small steps and with no key
        tab.named("sheet").dispatch_event("wheel", {"deltaY": -10, "ctrlKey": True})
    assert tab.python("app.scene.sheet.view.tile_after(-1)") == tile
    assert page.evaluate("leftToTheBrowser") == []
