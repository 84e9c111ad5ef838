import pygame
import pytest

from spielkiste.device import events
from spielkiste.device.protocol import Traits
from spielkiste.shell.widgets.text_field import ScreenKeyboard
from tools.hands import Finger, FingerOnPhone, Mouse


@pytest.fixture
def finger(start):
    return start(kind=Finger)


@pytest.fixture
def mirrors(driver, monkeypatch):
    """All that a device with a screen reader is told."""
    told = []
    monkeypatch.setattr(driver.desktop, "traits", Traits(has_mirror=True, can_quit=False))
    monkeypatch.setattr(driver.desktop, "mirror", told.append)
    driver.app.enter_anew()
    return told


def test_a_near_miss_counts_for_a_finger_on_a_phone_and_not_for_a_mouse(start):
    for kind, screen in ((FingerOnPhone, "Options"), (Mouse, "Shelf")):
        driver = start(kind=kind)
        button = driver.widget("options").rect
        driver.click_at((button.centre_x, button.centre_y - 38))
        assert driver.screen == screen


def test_a_finger_that_the_system_takes_away_presses_nothing(finger):
    finger.finger_down(finger.widget("options").rect.centre)
    finger.send(events.PointerCancelled(1))
    finger.wait(1)
    assert (finger.screen, finger.app.input.busy) == ("Shelf", False)


def test_a_list_follows_a_drag_and_chooses_only_at_a_tap(finger):
    finger.click("Options", "Controls")
    table = finger.widget("actions")
    x, y = table.row_rect(5).centre
    finger.finger_down((x, y))
    finger.finger_to((x, y - 100))
    assert table.row_rect(5).centre_y == pytest.approx(y - 100)
    finger.finger_up((x, y - 100))
    finger.wait(30)
    assert finger.screen == "Bindings"
    finger.click_at(table.rect.centre)
    assert finger.screen == "KeyCatcher"


def test_a_desktops_touch_screen_reports_each_finger_once_and_brings_the_keyboard_on_the_screen(driver):
    driver.click("players", "New player")
    x, y = driver.in_window(driver.widget("name").rect.centre)
    width, height = driver.desktop.window.painter.size
    for kind, as_mouse in ((pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN), (pygame.FINGERUP, pygame.MOUSEBUTTONUP)):
        pygame.event.post(pygame.Event(as_mouse, pos=(x, y), button=1, touch=True))
        pygame.event.post(pygame.Event(kind, finger_id=0, x=x / width, y=y / height))
    reported = list(driver.desktop.take_events())
    assert [(type(event), event.pointer) for event in reported] == [
        (events.PointerPressed, 1),
        (events.PointerReleased, 1),
    ]
    for event in reported:
        driver.send(event)
    assert isinstance(driver.scene, ScreenKeyboard)


def test_a_screen_reader_is_told_the_options_and_can_change_them(driver, mirrors):
    driver.send(events.ElementPressed("options"))
    driver.wait(0)
    elements = {element.label: element for element in mirrors[-1].elements}
    assert (elements["Music"].role, elements["Music"].value) == ("slider", "50")
    assert [(part.label, part.is_on) for part in elements["Language"].parts] == [("Deutsch", False), ("English", True)]
    assert mirrors[-1].words[0] == "Options"

    driver.send(events.ElementEdited("music", "15"))
    driver.send(events.ElementPressed("language", "0"))
    assert (driver.app.settings.music, driver.app.preferences.language) == (15, "de")


def test_a_name_from_the_devices_keyboard_is_cleaned_and_cut_like_a_typed_one(driver, mirrors):
    driver.click("players", "New player")
    driver.send(events.ElementEdited("name", "Mi\ta" + "a" * 30))
    assert driver.widget("name").value == "Mia" + "a" * 17


def test_where_the_app_cannot_quit_that_leads_to_the_toy_chest(driver, mirrors):
    driver.click("girders", "Quit")
    assert (driver.app.running, driver.screen, driver.scene.widget("quit")) == (True, "Shelf", None)
