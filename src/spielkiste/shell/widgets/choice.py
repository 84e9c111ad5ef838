"""Widgets that set a value: a choice among a few, and a slider."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from msgspec.structs import replace

from spielkiste.device.elements import Element
from spielkiste.geometry import CENTRE, Point, Rect
from spielkiste.locale import _, format_percent
from spielkiste.shell.drawing.canvas import MIDDLE, RIGHT, Canvas
from spielkiste.shell.drawing.text import STRONG, SUBHEADING
from spielkiste.shell.input.events import Press
from spielkiste.shell.theme import BUTTON, INK, WELL, WHITE
from spielkiste.shell.widgets.layout import GAP, REST, centred_in, columns, inset, row_of
from spielkiste.shell.widgets.widget import Widget, draw_focus

T = TypeVar("T")


class Choice(Widget, Generic[T]):
    """All options side by side. Left and right step through them, and leave the widget at either end."""

    role = "radiogroup"

    def __init__(
        self, rect: Rect, name: str, options: Mapping[T, str], value: T, changed: Callable[[T], object]
    ) -> None:
        super().__init__(rect, name)
        self.options = dict(options)
        self.value = value
        self._changed = changed

    @property
    def _cells(self) -> list[Rect]:
        return row_of(len(self.options), self.rect, gap=0)

    def element(self) -> Element:
        parts = []
        for index, (value, label) in enumerate(self.options.items()):
            parts.append(Element(str(index), "radio", label, self._cells[index], is_on=value == self.value))
        return replace(super().element(), parts=tuple(parts))

    def press_part(self, part: str) -> None:
        self._choose(int(part))

    def press(self, press: Press) -> bool:
        index = list(self.options).index(self.value)
        if press.means("accept"):
            return self._choose((index + 1) % len(self.options))
        step = press.step("left", "right")
        return step != 0 and self._choose(index + step)

    def pointer_down(self, at: Point) -> None:
        self._choose(int((at[0] - self.rect.left) / self.rect.width * len(self.options)))

    def _choose(self, index: int) -> bool:
        if not 0 <= index < len(self.options):
            return False
        self.value = list(self.options)[index]
        self.sound("press")
        self._changed(self.value)
        return True

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            draw_focus(canvas, self.rect, 12)
        canvas.plate(self.rect, WELL)
        for cell, (value, label) in zip(self._cells, self.options.items(), strict=True):
            if value == self.value:
                canvas.fill(inset(cell, 4), self.theme.accent, 9)
            style = SUBHEADING.coloured(WHITE if value == self.value else INK)
            canvas.label(label, inset(cell, 7), style, MIDDLE)


def switch(rect: Rect, name: str, value: bool, changed: Callable[[bool], object]) -> Choice[bool]:
    return Choice(rect, name, {False: _("Off"), True: _("On")}, value, changed)


class Slider(Widget):
    """A percentage."""

    role = "slider"
    STEP = 5

    def __init__(self, rect: Rect, name: str, value: int, changed: Callable[[int], object]) -> None:
        super().__init__(rect, name)
        self.value = value
        self._changed = changed
        track, self._figure = columns(inset(rect, GAP, 0), REST, 76)
        self._track = centred_in(track, height=14)

    def element(self) -> Element:
        return replace(super().element(), value=str(self.value))

    def edit(self, value: str) -> None:
        self._set(int(value))

    def press(self, press: Press) -> bool:
        step = press.step("left", "right")
        self._set(self.value + step * self.STEP)
        return step != 0

    def pointer_down(self, at: Point) -> None:
        self._set(round((at[0] - self._track.left) / self._track.width * 100 / self.STEP) * self.STEP)

    def pointer_move(self, at: Point, dragging: bool) -> None:
        if dragging:
            self.pointer_down(at)

    def _set(self, value: int) -> None:
        value = max(0, min(100, value))
        if value != self.value:
            self.value = value
            self._changed(value)
            self.sound("press")

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            draw_focus(canvas, self.rect, 12)
        x = self._track.left + self._track.width * self.value / 100
        knob = Rect.at((x, self._track.centre_y - 1), (30, 34), CENTRE)
        canvas.fill(self._track, "#d5c2a5", 7)
        canvas.fill(Rect.at(self._track.top_left, (knob.centre_x - self._track.left, 14)), self.theme.accent, 7)
        canvas.plate(knob, BUTTON)
        canvas.label(format_percent(self.value), self._figure, STRONG, RIGHT)
