import itertools
import os

import pytest

from spielkiste.geometry import Rect
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.screens.routes import Routes
from spielkiste.locale import languages, set_language
from spielkiste.shell.drawing import art
from spielkiste.shell.widgets.button import Button
from spielkiste.shell.widgets.dialogs import Dialog, Message
from spielkiste.shell.widgets.table import Column, Table
from tests.disk_watch import DiskWatch
from tools.gallery import TOURS, visit
from tools.gallery.family import LONG_NAMES
from tools.gallery.girders import ways_from
from tools.hands import FINGERS, HANDS, arrows_from

# A keyboard and a gamepad work the menus alike, so the tours take turns with them.
BY_KEYS = dict(zip(TOURS, itertools.cycle(["keyboard", "gamepad"])))
BY_KEYS |= {"unicorn": "keyboard", "fights": "keyboard"}  # their recordings jump with "up", which a gamepad cannot
WALKS = [
    walk
    for tour in TOURS
    for walk in ((tour, "phone", "de", False), (tour, "mouse", "de", True), (tour, BY_KEYS[tour], "en", True))
]
if os.environ.get("EVERY_WALK"):
    WALKS = list(itertools.product(TOURS, HANDS | FINGERS, languages(), (False, True)))

SIZES = {"phone": (974, 450), "tablet": (800, 600)}
IN_PLAY = "Play", "SmallPlay", "Watch", "Table"


def draw_without_pixels(driver):
    """The scene asks for all its pictures, but none is copied to the screen, which would take most of the time."""
    painter = driver.app.canvas.painter
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(painter, "draw", lambda *arguments: None)
        patch.setattr(painter, "draw_many", list)
        driver.app.draw()


def watch_for_late_pictures(driver, monkeypatch):
    """Returns the set, which fills as the driver plays, of pictures that are loaded in mid-play."""
    late, preparing, ticks = set(), [], itertools.count()
    tick, load, prepare = driver.app.tick, driver.desktop.graphics.load, art.Art.prepare

    def tick_and_draw():
        tick()
        if driver.screen in IN_PLAY and next(ticks) % 17 == 0:
            draw_without_pixels(driver)

    def load_and_note(wanted, loaded):
        if driver.screen in IN_PLAY and not preparing:
            in_notices = ("trophy-", "medal-") if driver.app.notices.showing else ()  # a notice is not waited for
            late.update(picture.name for picture, _scale in wanted if not picture.name.startswith(in_notices))
        load(wanted, loaded)

    def prepare_and_note(*arguments):
        preparing.append(True)
        prepare(*arguments)
        preparing.clear()

    monkeypatch.setattr(art.Art, "prepare", prepare_and_note)
    monkeypatch.setattr(driver.desktop.graphics, "load", load_and_note)
    monkeypatch.setattr(driver.app, "tick", tick_and_draw)
    return late


@pytest.mark.parametrize(("tour", "hand", "language", "large"), WALKS)
def test_one_device_is_enough_all_fits_no_screen_reads_files_and_no_picture_loads_in_mid_play(
    start, home, without_locks, monkeypatch, tour, hand, language, large
):
    set_language(language)
    driver = start(SIZES.get(hand, (800, 450)), kind=(HANDS | FINGERS)[hand])
    driver.app.change_preferences(lambda preferences: setattr(preferences, "large_text", large))
    late = watch_for_late_pictures(driver, monkeypatch) if hand in ("mouse", *FINGERS) else set()
    disk = DiskWatch(home, monkeypatch)
    for shot in visit(tour, driver):
        assert late == set(), shot
        assert disk.offences == set(), shot
        form = driver.scene
        buttons = [
            widget for widget in form.widgets if isinstance(widget, Button) and driver.screen != "ScreenKeyboard"
        ]
        # A child who cannot read knows a button by its icon, or by the number that is its whole label.
        assert [button.name for button in buttons if not (button.icon or button.label.isdigit())] == [], shot
        assert driver.app.canvas.overflowed <= set(LONG_NAMES), shot
        assert [widget.name for widget in form.widgets if widget.rect.height < 44] == [], shot
        assert [element.name for element in form.elements() if not element.label] == [], shot  # for a screen reader
        if not form.hover_only and hand not in FINGERS:  # a level in play has keys of its own instead
            assert set(arrows_from(form)) == {widget.name for widget in form.usable()}, shot


def test_the_watch_notices_a_screen_that_reads_while_it_paints(driver, home, monkeypatch):
    class Nosy(Dialog):
        def paint(self, canvas, between):
            list(home.glob("*.jpg"))

    disk = DiskWatch(home, monkeypatch)
    driver.app.push(Nosy(driver.app))
    driver.wait(0)
    assert disk.offences == {"Form.draw: ."}


def test_a_title_or_a_heading_that_is_cut_is_noticed(driver):
    title, heading = "Title " * 40, "Heading " * 40
    driver.app.push(Message(driver.app, title, ""))
    driver.scene.add(Table(Rect(0, 0, 400, 200), "table", [Column(heading, 1)], 0, list))
    driver.wait(0)
    assert driver.app.canvas.overflowed == {title, heading}


def test_the_hand_gets_from_every_socket_and_mini_of_the_campaign_to_every_other(driver):
    for stage in shipped_packs().stages:
        driver.open(Routes).play(stage)
        play = driver.scene
        targets = play.builder.targets(play.game, play.board.view)
        sockets = {cell: targets[cell] for cell in stage.level.sockets}
        for reachable in (targets, sockets):
            assert all(ways_from(cell, reachable).keys() == reachable.keys() for cell in reachable), stage.name
