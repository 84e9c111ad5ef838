"""Buttons."""

from collections.abc import Callable
from typing import NamedTuple

from spielkiste.geometry import Point, Rect, lerp
from spielkiste.shell.drawing import text
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import ICON_SIZE, Canvas
from spielkiste.shell.drawing.text import HEADING, LABEL, SUBHEADING
from spielkiste.shell.input.events import Press
from spielkiste.shell.theme import BUTTON, DISABLED, INK, WHITE, Plate
from spielkiste.shell.widgets.layout import REST, centred_in, columns
from spielkiste.shell.widgets.widget import Widget, draw_focus


class Entry(NamedTuple):
    """All that describes a button, except where it lies."""

    name: str
    label: str
    action: Callable[[], object]
    icon: str | None = None
    enabled: bool = True
    shortcut: str | None = None  # an action that does the same, whose key is shown beside the label


class Pressable(Widget):
    """Anything that is pressed like a button. `lift` eases from 0 to 1 while it has the focus."""

    press_sound: str | None = "press"

    def __init__(self, rect: Rect, name: str, action: Callable[[], object], enabled: bool = True) -> None:
        super().__init__(rect, name, enabled)
        self.action = action
        self.lift = 0.0
        self.sunk_ticks = 0
        self.held = False

    def sink(self) -> None:
        """Shows it pressed for a moment."""
        self.sunk_ticks = 6

    def activate(self) -> None:
        self.sink()
        if self.press_sound:
            self.sound(self.press_sound)
        self.action()

    def press(self, press: Press) -> bool:
        if press.means("accept"):
            self.activate()
        return "accept" in press.actions

    def pointer_down(self, at: Point) -> None:
        self.held = True

    def pointer_up(self, at: Point) -> None:
        self.held = False
        if self.reach.contains(at) and self.enabled:
            self.activate()

    def tick(self, focused: bool) -> None:
        self.lift = lerp(self.lift, 1 if focused else 0, 0.3)
        self.sunk_ticks = max(0, self.sunk_ticks - 1)
        self.held = self.held and self.app.input.pointer_held


class Button(Pressable):
    """With `icon_only`, the label is shown as a tip."""

    _PADDING = 12
    _ICON_WIDTH = 36

    def __init__(self, rect: Rect, entry: Entry, *, primary: bool = False, icon_only: bool = False) -> None:
        super().__init__(rect, entry.name, entry.action, entry.enabled)
        self.label = entry.label
        self.icon = entry.icon
        self._shortcut = entry.shortcut
        self.is_primary = primary
        self._icon_only = icon_only

    @property
    def tip(self) -> str:
        return self.label + self._key if self._icon_only else ""

    @property
    def _key(self) -> str:
        if self._shortcut is None or not self.enabled or self.app.input.by_touch:
            return ""
        return f"  {self.app.key_cap(self._shortcut)}"

    def needs(self) -> list[Need]:
        return [Canvas.icon_need(self.icon)] if self.icon else []

    def draw(self, canvas: Canvas, focused: bool) -> None:
        is_pressed = self.held or self.sunk_ticks > 0
        rect = self.rect.moved(0, 2 if is_pressed else -2 * self.lift)
        if focused:
            draw_focus(canvas, rect)
        plate, colour = self._look()
        canvas.plate(rect, plate)
        self.draw_content(canvas, rect, colour)

    def draw_content(self, canvas: Canvas, rect: Rect, colour: str) -> None:
        if self.icon and self._icon_only:
            canvas.icon(self.icon, *rect.centre, colour)
        else:
            self._draw_label(canvas, rect, colour)

    def _look(self) -> tuple[Plate, str]:
        if not self.enabled:
            return DISABLED, "#5a5060"
        return (self.theme.primary, WHITE) if self.is_primary else (BUTTON, INK)

    def _draw_label(self, canvas: Canvas, rect: Rect, colour: str) -> None:
        style = (HEADING if rect.height > 54 else SUBHEADING).coloured(colour)
        key_style = LABEL.coloured(colour).with_keys()
        icon_width = self._ICON_WIDTH if self.icon else 0
        key_width = text.width_of(self._key, key_style)
        room = rect.width - 2 * self._PADDING - icon_width - key_width
        label_width = min(text.width_of(self.label, style) + 1, room)
        line = centred_in(rect, icon_width + label_width + key_width)
        icon, label, key = columns(line, icon_width, label_width, REST)
        if self.icon:
            canvas.icon(self.icon, icon.left + ICON_SIZE / 2, icon.centre_y, colour)
        canvas.label(self.label, label, style)
        if self._key:
            canvas.text(self._key, *key.left_middle, key_style)
