import re

from playwright.sync_api import expect

from spielkiste.unicorn.play.campaign import campaign
from spielkiste.unicorn.play.inputs import read_inputs
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.buttons import PLAYED, Button
from tools.web.tablets import Tab


def win_girders(tab):
    tab.win_the_first_girders_level()
    tab.tap("Save high score", "Main menu", "High scores")
    with tab.page.expect_download() as download:
        tab.tap("Download")
    assert download.value.suggested_filename.endswith("Highscore.txt")
    assert download.value.path().read_text().endswith(",1/1\n")
    tab.tap("Back", "Toy chest")


def finish_kniffel(tab):
    tab.tap("Kniffel", "Start game", tab.named("count").get_by_role("radio").first)
    tab.tap(tab.named("rules").get_by_role("radio").last, "Start game")
    for box in ("ones", "twos", "threes", "fours", "fives", "sixes"):
        tab.tap("Roll")
        tab.wait_until("not app.scene.dice.tumbling")
        tab.tap(tab.named(box))
        if tab.python("type(app.scene).__name__") == "Message":  # it gives no points
            tab.tap("Yes")
    tab.wait_for_screen("Podium")
    tab.tap(tab.named("menu"), "Toy chest")


def finish_unicorn(tab):
    """The thumbs keep to the level's recording."""
    stage = campaign()[0]
    level = read_map(stage.path).level
    recording = read_inputs(stage.solution_path, level)
    tab.tap("Unicorn Bubblegum", "Start game", "Skip")
    tab.wait_for_screen("WorldMap")
    start = tab.centre_of("Start game")
    with tab.time_stopped():
        tab.tap_at(start)
        tab.run_to(1)
        # A recording may jump with “up”, which on the pad only flies.
        places = {button: tab.centre_of(tab.named(f"pad-{button}")) for button in PLAYED if button is not Button.UP}
        places[Button.UP] = places[Button.JUMP]
        for change in recording.changes:
            tab.run_to(change.tick)
            tab.hold({finger: places[button] for finger, button in enumerate(PLAYED) if button in change.held[0]})
        tab.run_to(recording.replay().tick)
        tab.hold({})
    tab.wait_for_screen("Finish")


def test_a_tablet_plays_all_three_games_by_touch_and_finds_them_again_offline(device, host):
    tablet = device(service_workers="allow")
    asked_for = []
    tablet.on("request", lambda request: asked_for.append(request.url))
    tab = Tab(tablet, host.address).wait_for_start()
    win_girders(tab)
    finish_kniffel(tab)
    finish_unicorn(tab)
    tab.page.wait_for_function("navigator.serviceWorker.controller", polling=100)

    host.is_down = True
    tablet.set_offline(True)
    tab.page.reload()
    tab.wait_for_start()
    for game, progress in (
        ("Girders", "1 level ·"),
        ("Kniffel", "Your best"),
        ("Unicorn Bubblegum", "1 level finished"),
    ):
        expect(tab.button(game)).to_have_attribute("aria-description", re.compile(progress))
    tab.tap("Kniffel", "Show high scores")
    expect(tab.page.get_by_role("option")).to_have_count(1)
    assert tab.errors == []
    assert [address for address in asked_for if not address.startswith((host.address, "blob:"))] == []
