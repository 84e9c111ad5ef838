"""Gamepads that SDL has no mapping for."""

import pygame
import pytest

from tests.shell.virtual_gamepads import UNKNOWN, VirtualGamepads


@pytest.fixture
def gamepads(driver):
    driver.draws = False
    with VirtualGamepads(driver) as gamepads:
        yield gamepads


def held(driver):
    return sorted(press.source for press in driver.app.input.held)


def test_an_unknown_gamepad_is_named_in_a_notice_that_says_what_to_do(driver, gamepads):
    gamepads.plug_in("Retro {Pad}", UNKNOWN)
    (notice,) = driver.app.notices.showing
    assert "“Retro {Pad}”" in notice
    assert "Options, Controls" in notice


def test_an_unknown_gamepad_starts_a_game_and_pauses_it_when_it_is_unplugged(driver, gamepads):
    driver.click("girders")
    gamepad = gamepads.plug_in("Retro Pad", UNKNOWN)
    gamepads.press(gamepad, 0)
    assert (driver.screen, driver.scene.paused) == ("Play", False)
    gamepads.unplug(gamepad)
    assert driver.scene.paused
    assert gamepad in driver.app.input.gamepads.unplugged


@pytest.mark.parametrize(
    ("part", "index", "value", "sources"),
    [
        ("Axis", 0, -32768, ["pad:left"]),
        ("Axis", 1, 32767, ["pad:down"]),
        ("Axis", 2, 32767, []),
        ("Hat", 0, pygame.HAT_RIGHTUP, ["pad:right", "pad:up"]),
        ("Button", 9, 1, ["pad:Start"]),
        ("Button", 14, 1, []),
    ],
)
def test_an_unknown_gamepad_has_the_usual_layout(driver, gamepads, part, index, value, sources):
    gamepad = gamepads.plug_in("Retro Pad", UNKNOWN, hats=1)
    gamepads.set(gamepad, part, index, value)
    assert held(driver) == sources
    gamepads.set(gamepad, part, index, 0)
    assert held(driver) == []


def test_an_axis_that_rests_at_its_end_holds_no_direction(driver, gamepads):
    gamepad = gamepads.plug_in("Wheel", UNKNOWN, axes=1)
    for value in (1.0, 0.0, 1.0):  # posted, since every virtual axis rests in the middle
        pygame.event.post(pygame.Event(pygame.JOYAXISMOTION, instance_id=gamepad, axis=1, value=value))
    driver.wait(1)
    assert held(driver) == []


def test_a_device_without_buttons_is_no_gamepad(driver, gamepads):
    gamepads.plug_in("Tilt sensor", UNKNOWN, axes=3, buttons=0)
    assert not driver.app.notices.showing


def test_a_known_gamepad_gets_no_notice_and_each_press_counts_once(driver, gamepads):
    gamepad = gamepads.plug_in("Good Pad")
    gamepads.set(gamepad, "Button", pygame.CONTROLLER_BUTTON_RIGHTSHOULDER, 1)
    assert held(driver) == ["pad:RB"]
    assert not driver.app.notices.showing
