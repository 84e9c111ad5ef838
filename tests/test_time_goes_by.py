"""Midnight, and years of stored play."""

import datetime
from types import SimpleNamespace

import pytest

from spielkiste.girders.play.puzzles.puzzle import PuzzleId
from spielkiste.girders.screens import puzzles
from spielkiste.girders.screens.routes import Routes
from spielkiste.kniffel.screens.routes import Routes as KniffelRoutes
from spielkiste.shell import lookout
from spielkiste.storage.disk import FileSlot
from spielkiste.storage.family import Family


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(day=datetime.date(2026, 12, 31))

    class Date(datetime.date):
        @classmethod
        def today(cls):
            return clock.day

    for module in (puzzles, lookout):
        monkeypatch.setattr(module, "datetime", SimpleNamespace(date=Date, timedelta=datetime.timedelta))
    return clock


def test_a_calendar_that_is_left_open_turns_to_the_new_day(clock, start, monkeypatch):
    asked = []
    monkeypatch.setattr(Routes, "play_puzzle", lambda routes, puzzle: asked.append(puzzle))
    driver = start()
    driver.open(Routes).show_puzzles()
    driver.wait(30)
    clock.day = datetime.date(2027, 1, 1)
    driver.click("Today's puzzle")
    driver.wait(25)
    assert driver.app.is_idle
    driver.app.frame(0)  # a sleeping app gets one a second
    driver.click("2027-01-01")
    assert asked == [PuzzleId(clock.day, "easy")] * 2


@pytest.fixture
def files_read(monkeypatch):
    names, read = [], FileSlot.read
    monkeypatch.setattr(FileSlot, "read", lambda slot: names.append(slot.path.name) or read(slot))
    return names


def test_closing_the_options_reads_nothing_and_the_toy_button_stays_filled_behind_them(driver, files_read):
    driver.click("Options")
    shelf = driver.app.scenes[0]
    driver.pick("large_text", 0.9)
    assert shelf.widget("toys")._collection is not None
    files_read.clear()
    driver.click("Back")
    driver.wait(2)
    assert files_read == []


def test_the_launcher_follows_the_language_behind_the_options(driver):
    driver.click("Options")
    driver.pick_option("language", "de")
    assert driver.app.scenes[0].widget("kniffel")._progress == "Noch nicht gespielt"


def test_a_menu_reads_only_what_it_shows(driver, files_read):
    Family(pytest.fail).add("Mia")
    driver.app.family.reload()
    files_read.clear()
    Routes(driver.app).show_menu()
    KniffelRoutes(driver.app).show_menu()
    assert files_read == ["progress.json", "game.json"]
