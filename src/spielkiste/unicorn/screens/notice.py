"""A few words over the level, such as those of a sign. For a finger they show the pad's buttons in place of keys."""

import re
from typing import NamedTuple

from spielkiste.geometry import Point, Rect
from spielkiste.locale import _
from spielkiste.shell.drawing import text
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.notices import note_size, write_note
from spielkiste.shell.theme import PANEL
from spielkiste.shell.widgets.layout import GAP, REST, centred_in, column_of, columns
from spielkiste.unicorn.rules.buttons import PLAYED, Button
from spielkiste.unicorn.screens import pad

PICTOGRAM = Rect(0, 0, 196, 124)
PICTOGRAM_ZOOM = 1.5
BUTTON_NAME = re.compile(r"{(left|right|up|down|jump|horn|pink|blue)}")

_STYLE = text.SUBHEADING.with_keys()
_WIDEST = 860
_ROOM_FOR_A_BUTTON = "\N{NO-BREAK SPACE}" * 8  # the words are set with this gap, and its picture is drawn into it


class Notice(NamedTuple):
    """A name such as {jump} in its message stands for that button of the pad."""

    message: str
    pictogram: str = ""
    has_keys: bool = True  # what stands in square brackets is drawn as a key

    @property
    def _style(self) -> text.Style:
        return _STYLE if self.has_keys else _STYLE.without_keys()

    @property
    def spoken(self) -> str:
        return BUTTON_NAME.sub(lambda name: _(pad.LABELS[Button(name[1])]), self.message)

    @property
    def size(self) -> Point:
        width, height = self._size_of_message()
        if self.pictogram:
            return width + PICTOGRAM.width, max(height, PICTOGRAM.height)
        return width, height

    def _size_of_message(self) -> Point:
        if BUTTON_NAME.search(self.message):
            lines = self._lines_with_gaps()
            width = max(text.width_of(line, _STYLE) for line in lines)
            return round(width + 2.2 * _STYLE.size), round(len(lines) * _button_width() + _STYLE.size)
        return note_size(self.message, _STYLE) if self.message else (GAP, 0)

    def _lines_with_gaps(self) -> tuple[str, ...]:
        return text.wrap_evenly(BUTTON_NAME.sub(_ROOM_FOR_A_BUTTON, self.message), _STYLE, _WIDEST)

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        canvas.plate(rect, PANEL)
        if self.pictogram:
            picture, rect = columns(rect, PICTOGRAM.width, REST)
            canvas.picture(f"pictogram-{self.pictogram}", picture.centre_x + 8, picture.centre_y, zoom=PICTOGRAM_ZOOM)
        if BUTTON_NAME.search(self.message):
            self._write_with_buttons(canvas, rect)
        elif self.message:
            write_note(canvas, self.message, self._style, rect)

    def _write_with_buttons(self, canvas: Canvas, rect: Rect) -> None:
        lines = self._lines_with_gaps()
        buttons = iter(BUTTON_NAME.findall(self.message))
        half_a_gap = text.width_of(_ROOM_FOR_A_BUTTON, _STYLE) / 2
        places = column_of(len(lines), centred_in(rect, height=len(lines) * _button_width()), gap=0)
        for line, place in zip(lines, places, strict=True):
            left = place.centre_x - text.width_of(line, _STYLE) / 2
            canvas.text(line, left, place.centre_y, self._style)
            for gap, button in zip(re.finditer(_ROOM_FOR_A_BUTTON, line), buttons, strict=False):
                picture = pad.picture_of(button, _button_width())
                x = left + text.width_of(line[: gap.end()], _STYLE) - half_a_gap
                canvas.picture(picture.name, x, place.centre_y, zoom=picture.zoom)


def buttons_needed() -> list[Need]:
    return [pad.picture_of(button, _button_width()) for button in PLAYED]


def _button_width() -> float:
    return round(1.8 * _STYLE.size)
