import ctypes
from pathlib import Path
from unittest import mock

import pygame
import pytest

from spielkiste.device.events import KeyDown
from spielkiste.geometry import Rect
from spielkiste.shell.input.controls import Action, Controls
from spielkiste.shell.widgets.layout import REST, SCREEN, Panel, columns, grid_of


def test_options_act_at_once_and_are_remembered(start):
    driver = start()
    driver.click("Options")
    driver.keys("Left", "Left")
    driver.pick_option("language", "de")
    assert driver.widget("Back").label == "Zurück"
    settings = start().app.settings
    assert (settings.music, settings.language) == (40, "de")


def test_a_rebound_key_works_and_its_old_owner_gets_the_old_key(start):
    driver = start()
    driver.click("girders", "Options", "Controls")
    driver.click_at(driver.widget("actions").row_rect(2).centre)
    driver.keys("F")
    driver = start()
    driver.click("girders", "Start")
    driver.keys("F")
    driver.wait(1)
    driver.keys("F")  # the first press let the time run
    assert driver.scene.paused
    assert driver.app.key_cap("girders.fast") == "[P]"


def test_a_new_action_does_not_share_a_key_that_the_player_gave_to_another():
    actions = [Action("a.old", "", ("P",)), Action("a.new", "", ("M",), ("X",)), Action("b.other", "", ("M",))]
    controls = Controls(actions, {"a.old": ["key:M"], "gone": ["pad:X"], "back": ["key:M"]})
    assert (controls.actions_of("key:M"), controls.actions_of("pad:X")) == ({"a.old", "b.other"}, {"a.new"})


@pytest.mark.parametrize(
    ("letter", "place", "expected"),
    [
        ("ö", pygame.KSCAN_SEMICOLON, ("Ö", None)),
        ("ß", pygame.KSCAN_MINUS, ("ß", None)),
        ("з", pygame.KSCAN_P, ("З", "P")),
    ],
)
def test_keys_are_named_as_they_are_printed_on_the_keyboard(driver, letter, place, expected):
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=ord(letter), scancode=place, mod=0))
    (key,) = [event for event in driver.desktop.take_events() if isinstance(event, KeyDown)]
    assert (key.name, key.stands_in_for) == expected


@pytest.mark.parametrize(
    ("pasted", "name"), [("Jörg\r\n", "Jörg"), (" Oma\tInge\n", "Oma Inge"), ("x" * 500, "x" * 20), ("", "")]
)
def test_a_name_is_pasted_as_one_line(driver, pasted, name):
    driver.click("players", "New player")
    driver.write("name", "")
    with mock.patch.object(pygame.scrap, "get_text", return_value=pasted):
        driver.keys("V", control=True)
    assert driver.widget("name").value == name


def test_a_layout_shares_out_what_is_left():
    assert [(rect.left, rect.width) for rect in columns(SCREEN, 100, REST, REST, gap=10)] == [
        (0, 100),
        (110, 580),
        (700, 580),
    ]
    assert [rect.top_left for rect in grid_of(2, 2, SCREEN, gap=0)] == [(0, 0), (640, 0), (0, 360), (640, 360)]
    assert Panel.around(300, 200).body.size == (300, 200)


def test_a_still_screen_sleeps(driver):
    driver.wait(60)
    driver.app.draw()
    assert driver.app.is_idle


@pytest.mark.parametrize("size", [(800, 450), (1000, 900), (1900, 500)])
def test_the_pointer_finds_its_button_after_a_resize(driver, size):
    driver.desktop.window.resize(size)
    driver.wait(1)
    driver.desktop.window.follow_size(at_once=True)
    driver.wait(0)
    assert driver.app.canvas.bounds.encloses(Rect(0, 0, 1280, 720))
    at = driver.in_window(driver.widget("Quit").rect.centre)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        pygame.event.post(pygame.Event(kind, pos=at, button=pygame.BUTTON_LEFT))
    driver.receive_all()
    assert not driver.app.running


def test_the_games_run_without_an_audio_device(start, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    driver = start()
    driver.click("girders", "Start")
    assert (driver.desktop.sound.is_available, driver.screen) == (False, "Play")


def test_a_hairline_shows_wherever_it_lies_in_the_smallest_window(driver):
    canvas = driver.app.canvas
    for y in range(8):
        canvas.fill(canvas.bounds, "#000000")
        canvas.fill(Rect(0, y, 50, 1), "#ffffff")
        assert [driver.picture().getpixel((5, row))[0] for row in range(8)].count(255) == 1


def test_the_prompt_for_a_new_key_closes_by_itself_and_changes_nothing(driver):
    driver.click("Options", "Controls")
    driver.pick_row("actions", 0)
    assert driver.screen == "KeyCatcher"
    driver.wait(6 * 60)
    assert (driver.screen, driver.app.preferences.bindings) == ("Bindings", {})


def test_a_gamepad_can_be_plugged_in_unplugged_and_plugged_in_again(driver):
    libraries = list(Path(pygame.__file__).parents[1].glob("pygame_ce.libs/libSDL2-2*"))
    if not libraries:
        pytest.skip("the virtual gamepad needs the SDL library of the Linux wheel")
    sdl = ctypes.CDLL(str(libraries[0]))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")

    def plug_in_and_press(button):
        index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        driver.wait(2)
        for down in (1, 0):
            sdl.SDL_JoystickSetVirtualButton(ctypes.c_void_p(sdl.SDL_JoystickOpen(index)), button, down)
            driver.wait(2)
        return index

    driver.click("girders")
    index = plug_in_and_press(pygame.CONTROLLER_BUTTON_A)
    assert (driver.screen, driver.scene.paused) == ("Play", False)
    sdl.SDL_JoystickDetachVirtual(index)
    driver.wait(2)
    assert driver.scene.paused
    index = plug_in_and_press(pygame.CONTROLLER_BUTTON_START)
    assert not driver.scene.paused
    sdl.SDL_JoystickDetachVirtual(index)
