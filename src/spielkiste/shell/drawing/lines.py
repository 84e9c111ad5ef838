"""Makes the image of one line of text."""

import math
import re

from spielkiste.device.protocol import Graphics, Image, Outline, Painter, Pixel, PixelSize, Writing
from spielkiste.device.shapes import RoundedBox
from spielkiste.geometry import Rect
from spielkiste.shell.drawing.text import Style, drawn_letters, lettering, width_of

_KEY = re.compile(r"\[.+?](?!])")

# As shares of the text's size.
_IMAGE_HEIGHT = 1.4
_HALF_A_CAPITAL = 0.355
_OUTLINE = 0.085
_OUTLINE_DROP = 0.05
_CAP_HEIGHT = 1.32
_CAP_ABOVE_BASELINE = 0.96


def margin(style: Style, scale: float) -> int:
    """The real pixels that the image of a line has to spare on each side."""
    return math.ceil(style.size * scale * (0.16 if style.outline else 0.08))


def line_image(graphics: Graphics, text: str, style: Style, scale: float) -> Image:
    """The middle of a capital letter lies at half its height."""
    style = style.suited_to(text)
    text = drawn_letters(text)
    edge = margin(style, scale)
    width = math.ceil(width_of(text, style) * scale) + 2 * edge
    height = round(style.size * scale * _IMAGE_HEIGHT) + 2 * edge
    baseline = round(height / 2 + style.size * scale * _HALF_A_CAPITAL)
    if style.keys and _KEY.search(text):
        return _line_with_keys(graphics, text, style, scale, (width, height), (edge, baseline))
    return lettering().write(_writing(text, style, scale), (width, height), (edge, baseline))


def _writing(text: str, style: Style, scale: float) -> Writing:
    size = style.size * scale
    outline = None
    if style.outline:
        outline = Outline(style.outline, max(1.5, size * _OUTLINE), int(size * _OUTLINE_DROP))
    return Writing(text, style.face.file, size, style.colour, outline)


def _line_with_keys(graphics: Graphics, text: str, style: Style, scale: float, size: PixelSize, start: Pixel) -> Image:
    """A key's cap takes the room of its name and its brackets."""
    edge, baseline = start

    def left_of(index: int) -> int:
        return round(width_of(text[:index], style) * scale)

    def write(painter: Painter, first: int, end: int) -> None:
        painter.draw(line_image(graphics, text[first:end], style.without_keys(), scale), (left_of(first), 0))

    def paint(painter: Painter) -> None:
        done = 0
        for key in _KEY.finditer(text):
            write(painter, done, key.start())
            cap = _key_cap(graphics, left_of(key.end()) - left_of(key.start()), style, scale)
            painter.draw(cap, (edge + left_of(key.start()), baseline - round(style.size * scale * _CAP_ABOVE_BASELINE)))
            write(painter, key.start() + 1, key.end() - 1)
            done = key.end()
        write(painter, done, len(text))

    return graphics.paint(size, paint)


def _key_cap(graphics: Graphics, width: int, style: Style, scale: float) -> Image:
    """Its rim is twice as thick at the bottom. With an outline, the key is filled with that colour."""
    size = style.size * scale
    height = round(size * _CAP_HEIGHT)
    rim = max(1, size / 14)
    face_colour = style.outline or f"{style.colour}18"
    parts = [
        RoundedBox(Rect(0, 0, width, height), size * 0.275, f"{style.colour}be"),
        RoundedBox(Rect.between(rim, rim, width - rim, height - 2 * rim), size * 0.21, face_colour),
    ]
    return graphics.shape((width, height), parts)
