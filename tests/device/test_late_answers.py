"""The app on a device that answers later, as a browser does."""

import pytest

from spielkiste.girders.play.codes import code_of
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.screens.routes import Routes as Girders
from spielkiste.unicorn.play.album import photos_of
from spielkiste.unicorn.play.campaign import find_stage
from spielkiste.unicorn.screens.routes import Routes as Unicorn
from tools.driver import Driver
from tools.gallery.unicorn import follow_recording


class Delaying:
    """Passes every call on, but holds back those that take a callback."""

    CALLS = ("load", "decode", "encode", "copy_text", "paste_text")

    def __init__(self, real, waiting):
        self._real = real
        self._waiting = waiting

    def __getattr__(self, name):
        found = getattr(self._real, name)
        if name in self.CALLS:
            return lambda *arguments: self._waiting.append(lambda: found(*arguments))
        return Delaying(found, self._waiting) if name == "graphics" else found


class Slow(Driver):
    def device_for_the_app(self):
        self.waiting = []
        self.now = 0
        return Delaying(self.desktop, self.waiting)

    def answer(self):
        while self.waiting:
            self.waiting.pop(0)()

    def frames(self, count, answering=True):
        for _frame in range(count):
            self.now += 1 / 60
            self.app.frame(self.now)
            if answering:
                self.answer()


@pytest.fixture
def slow(start):
    driver = start(kind=Slow)
    driver.frames(60)
    return driver


def test_a_level_neither_runs_nor_shows_until_its_pictures_are_there(slow):
    launcher = slow.picture()
    slow.open(Unicorn).play(find_stage("first-gallop"))
    slow.frames(100, answering=False)
    assert (slow.scene.game.tick, slow.picture(), slow.app.is_idle) == (0, launcher, False)
    slow.answer()
    slow.frames(20)
    assert (slow.scene.game.tick, slow.picture() == launcher) == (20, False)


@pytest.mark.parametrize("clicks", [(), ("girders", "levels"), ("kniffel", "start", "start"), ("unicorn", "Options")])
def test_a_screen_ends_up_as_it_is_on_a_device_that_answers_at_once(start, monkeypatch, tmp_path, clicks):
    slow = start(kind=Slow)
    slow.frames(3)
    for name in clicks:
        slow.click(name)
        slow.frames(60)
    slow.frames(60)
    assert slow.app.is_idle
    late = slow.picture()

    monkeypatch.setenv("SPIELKISTE_HOME", str(tmp_path / "another"))
    quick = start()
    for name in clicks:
        quick.click(name)
        quick.wait(60)
    quick.wait(60)
    assert quick.picture() == late


def test_a_pasted_level_arrives_later_but_not_on_another_screen(slow):
    level = shipped_packs().stages[3].level
    slow.desktop.copy_text(code_of(level), print)
    slow.open(Girders).edit(None)
    slow.keys("V", control=True)
    slow.keys("Escape")
    left_to = slow.screen
    slow.answer()
    assert slow.screen == left_to != "Editor"

    slow.open(Girders).edit(None)
    slow.keys("V", control=True)
    assert slow.scene.draft.level != level
    slow.answer()
    assert slow.scene.draft.level == level


def test_a_device_with_a_picker_of_its_own_gets_to_use_it(slow, own_map):
    def pick_file(suffixes, picked):
        slow.waiting.append(lambda: picked(own_map))
        return own_map.suffix in suffixes

    slow.app.device.pick_file = pick_file
    slow.open(Unicorn).show_map()
    slow.click("my-levels")
    slow.answer()
    slow.click("file")
    assert slow.screen == "MyLevels"
    slow.answer()
    slow.click("play")
    assert slow.screen == "Play"


def test_a_photo_is_stored_and_shown_when_the_device_has_it_ready(slow):
    routes = slow.open(Unicorn)
    routes.play(find_stage("no-photos-please"))
    slow.frames(2)
    follow_recording(slow, lambda game: any(e.what.name == "FLASHED" and e.amount > 0.4 for e in game.world.events))
    slow.wait(0)
    routes.show_map()
    assert photos_of(slow.app.family.current) == []
    slow.frames(2)
    slow.click("Photo album")
    decode = slow.waiting.pop(0)
    slow.frames(60)
    undeveloped = slow.picture()
    decode()
    slow.frames(1)
    assert slow.picture() != undeveloped
