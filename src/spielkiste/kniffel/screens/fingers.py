"""Larger targets than the usual ones, for a finger on a small screen."""

from spielkiste.geometry import Rect
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.theme import BUTTON, DISABLED, FAINT_INK, INK
from spielkiste.shell.widgets.button import Entry, Pressable
from spielkiste.shell.widgets.widget import draw_focus

LARGEST_ON_A_TABLET = 56  # a fingertip, in logical pixels
TARGET = 82  # a fingertip on a phone that is held sideways


def needs_large_targets(app: App) -> bool:
    """A finger is in use, on a screen as small as a phone's."""
    return app.input.by_touch and app.fingertip > LARGEST_ON_A_TABLET


class LargeIconButton(Pressable):
    """Its label is shown as a tip."""

    ICON_SIZE = 48

    def __init__(self, rect: Rect, entry: Entry) -> None:
        super().__init__(rect, entry.name, entry.action, entry.enabled)
        self.label = entry.label
        self._icon = entry.icon or ""

    @property
    def tip(self) -> str:
        return self.label

    def needs(self) -> list[Need]:
        return [Canvas.icon_need(self._icon, self.ICON_SIZE)]

    def draw(self, canvas: Canvas, focused: bool) -> None:
        is_down = self.held or self.sunk_ticks > 0
        rect = self.rect.moved(0, 2 if is_down else 0)
        if focused:
            draw_focus(canvas, rect)
        canvas.plate(rect, BUTTON if self.enabled else DISABLED)
        canvas.icon(self._icon, *rect.centre, INK if self.enabled else FAINT_INK, self.ICON_SIZE)
