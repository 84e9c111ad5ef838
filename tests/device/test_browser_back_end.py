"""The Python side of the browser's back end, which needs no browser."""

import json

import pytest

from spielkiste.device.browser.browser import Stage, painter_size
from spielkiste.device.browser.graphics import PageGraphics
from spielkiste.device.browser.keyboard import Key, translate_key
from spielkiste.device.browser.link import Link
from spielkiste.device.events import KeyDown, KeyUp, TextTyped
from spielkiste.device.protocol import DESIGN_SIZE


@pytest.mark.parametrize(
    ("stage", "pixels"),
    [
        (Stage(1280, 720, 1), (1280, 720)),
        (Stage(1024, 768, 2), (2080, 1560)),
        (Stage(844, 390, 3), (1753, 810)),
        (Stage(3840, 2160, 2), (2560, 1440)),
    ],
)
def test_the_app_fills_the_stage_at_a_scale_of_whole_eighths_and_at_most_two(stage, pixels):
    assert painter_size(stage) == pixels
    assert (8 * min(pixels[0] / DESIGN_SIZE[0], pixels[1] / DESIGN_SIZE[1])).is_integer()


@pytest.mark.parametrize(
    ("code", "key", "name", "stands_in_for"),
    [
        ("KeyY", "z", "Z", None),
        ("Semicolon", "ö", "Ö", None),
        ("Minus", "ß", "ß", None),
        ("Digit1", "&", "1", None),
        ("Numpad4", "ArrowLeft", "Keypad 4", None),
        ("NumpadEnter", "Enter", "Keypad Enter", None),
        ("ArrowUp", "ArrowUp", "Up", None),
        ("KeyP", "з", "З", "P"),
    ],
)
def test_a_key_has_the_name_that_it_has_on_a_desktop(code, key, name, stands_in_for):
    assert next(translate_key(Key(code, key, False, False, False))) == KeyDown(code, name, stands_in_for)


def test_a_letter_is_typed_but_with_command_it_is_let_go_at_once():
    assert list(translate_key(Key("KeyZ", "z", False, False, False)))[1:] == [TextTyped("z")]
    assert list(translate_key(Key("KeyZ", "z", False, False, True)))[1:] == [KeyUp("KeyZ")]


def test_the_page_is_told_in_one_call_to_make_an_image_and_to_free_it_after_its_last_use():
    calls = []

    class Page:
        def run(self, commands):
            calls.append([command[0] for command in json.loads(commands)])

    link = Link(Page())
    graphics = PageGraphics(link)
    kept = graphics.paint((8, 8), lambda painter: painter.draw(graphics.shape((4, 4), []), (0, 0)))
    link.send()
    assert (calls, kept.size) == ([["begin", "shape", "draw", "free", "end"]], (8, 8))
