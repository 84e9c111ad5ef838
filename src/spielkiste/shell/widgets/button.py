"""Buttons."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from spielkiste.shell import text
from spielkiste.shell.canvas import Canvas, Point
from spielkiste.shell.events import Press
from spielkiste.shell.text import Face, Style
from spielkiste.shell.theme import BUTTON, DISABLED, INK, WHITE
from spielkiste.shell.widgets.widget import Widget, draw_focus


class Entry(NamedTuple):
    """A button that has no place yet."""

    label: str
    action: Callable[[], object]
    icon: str | None = None
    enabled: bool = True


class Pressable(Widget):
    """Anything that is pressed like a button. `lift` eases from 0 to 1 while it has the focus."""

    press_sound: str | None = "press"

    def __init__(self, rect: FRect, name: str, action: Callable[[], object], enabled: bool = True) -> None:
        super().__init__(rect, name, enabled)
        self.action = action
        self.lift = 0.0
        self.sunk_ticks = 0
        self.held = False

    def activate(self) -> None:
        self.sunk_ticks = 6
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
        if self.rect.collidepoint(at) and self.enabled:
            self.activate()

    def tick(self, focused: bool) -> None:
        self.lift += (focused - self.lift) * 0.3
        self.sunk_ticks = max(0, self.sunk_ticks - 1)
        self.held &= self.form.app.input.pointer_held


class Button(Pressable):
    """With `icon_only`, the label is shown as a tip while the button has the focus.

    `shortcut` is an action that does the same. Its key is shown beside the label.
    """

    def __init__(
        self, rect: FRect, label: str, action: Callable[[], object], icon: str | None = None, *,
        primary: bool = False, enabled: bool = True, icon_only: bool = False, shortcut: str | None = None,
    ) -> None:  # fmt: skip
        super().__init__(rect, label, action, enabled)
        self.label, self.icon, self.primary, self.icon_only = label, icon, primary, icon_only
        self._shortcut = shortcut

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect.move(0, 2 if self.held or self.sunk_ticks else -2 * self.lift)
        if focused:
            draw_focus(canvas, rect)
        primary = self.primary and self.enabled
        canvas.plate(rect, self.form.theme.primary if primary else BUTTON if self.enabled else DISABLED)
        colour = WHITE if primary else INK if self.enabled else "#5a5060"
        key = f"  {self.form.app.key_cap(self._shortcut)}" if self._shortcut and self.enabled else ""
        if self.icon and self.icon_only:
            canvas.icon(self.icon, *rect.center, colour)
            if focused:
                self.form.show_tip(self.label + key, self.rect)
            return
        style = Style(26 if rect.height >= 54 else 22, Face.HEADING, colour)
        key_style = Style(18, Face.BOLD, colour, keys=True)
        icon_width, key_width = 36 if self.icon else 0, text.width_of(key, key_style)
        width = min(text.width_of(self.label, style), rect.width - 24 - icon_width - key_width)
        left = rect.centerx - (icon_width + width + key_width) / 2
        if self.icon:
            canvas.icon(self.icon, left + 13, rect.centery, colour, 26)
        canvas.text(self.label, left + icon_width, rect.centery, style, width=width + 0.1)
        if key:
            canvas.text(key, left + icon_width + width, rect.centery, key_style)
