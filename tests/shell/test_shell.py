import ctypes
from pathlib import Path

import pygame
import pytest

from spielkiste.geometry import Rect
from spielkiste.shell.drawing import text
from spielkiste.shell.drawing.text import Style
from spielkiste.shell.input.controls import Action, Controls


def test_options_act_at_once_and_are_remembered(start):
    driver = start()
    driver.click("Options")
    driver.keys("Left", "Left", "Down", "Down", "Left")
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


def test_keys_are_named_as_they_are_printed_on_the_keyboard(driver):
    heard = driver.app.input.translate(
        pygame.Event(pygame.KEYDOWN, key=ord("ö"), scancode=pygame.KSCAN_SEMICOLON, mod=0)
    )
    assert next(heard).source == "key:Ö"


def test_a_still_screen_sleeps(driver):
    driver.wait(60)
    driver.app.draw()
    assert driver.app.is_idle


@pytest.mark.parametrize("size", [(800, 450), (1000, 900), (1900, 500)])
def test_the_pointer_finds_its_button_after_a_resize(driver, size):
    driver.app.window.resize(size)
    driver.wait(1)
    driver.app.window.follow_size(at_once=True)
    assert driver.app.window.canvas.bounds.encloses(Rect(0, 0, 1280, 720))
    driver.click("Quit")
    assert not driver.app.running


def test_the_games_run_without_an_audio_device(start, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    driver = start()
    driver.click("girders", "Start")
    assert (driver.app.audio.available, driver.screen) == (False, "Play")


def test_a_hairline_shows_wherever_it_lies_in_the_smallest_window(driver):
    canvas = driver.app.window.canvas
    for y in range(8):
        canvas.surface.fill("black")
        canvas.fill(Rect(0, y, 50, 1), "#ffffff")
        assert [canvas.surface.get_at((5, row)).r for row in range(8)].count(255) == 1


def test_a_centred_text_has_no_lone_last_word():
    style = Style()
    width = text.width_of("one two three four five", style) + 1
    assert text.wrap("one two three four five six", style, width) == ("one two three four five", "six")
    assert text.wrap_evenly("one two three four five six", style, width) == ("one two three", "four five six")


def test_only_a_style_for_keys_draws_brackets_as_a_key(driver):
    plain, key = (text.render("[A]", Style(40, keys=keys), 1) for keys in (False, True))
    above_the_letter = plain.width // 2, key.get_bounding_rect().top + 1
    assert (plain.get_at(above_the_letter).a, key.get_at(above_the_letter).a > 100) == (0, True)


def test_the_prompt_for_a_new_key_closes_by_itself_and_changes_nothing(driver):
    driver.click("Options", "Controls")
    driver.pick_row("actions", 0)
    assert driver.screen == "KeyCatcher"
    driver.wait(6 * 60)
    assert (driver.screen, driver.app.preferences.bindings) == ("Bindings", {})


@pytest.mark.parametrize("name", ["Jörg", "Привет", "a\0b", "日本語", "\ud800x", "😀"])
def test_any_name_can_be_drawn(driver, name):
    assert text.render(name, Style(face=text.Face.HEADING), 1).get_bounding_rect().width > 4


def test_wrapped_lines_fit_even_a_word_without_spaces():
    lines = text.wrap("a few words and " + "x" * 90, Style(), 200)
    assert all(text.width_of(line, Style()) <= 200 for line in lines)
    assert "".join(lines).count("x") == 90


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


def pixels_of(words):
    return pygame.image.tobytes(text.render(words, Style(40), 1), "RGBA")


def test_an_umlaut_that_is_split_is_drawn_as_one_letter(driver):
    assert pixels_of("Jo\u0308rg") == pixels_of("Jörg")


def test_an_emoji_that_no_font_has_is_not_a_box(driver):
    box, emoji = pixels_of("\U000f0000"), pixels_of("\U0001faf0")
    assert emoji != box
    assert pixels_of("\U0001faf0\ufe0f\U0001f3fd") == emoji
