"""The menu over a game in play."""

import math
from collections.abc import Callable, Sequence

from spielkiste.geometry import clamp
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.input.controls import DIRECTIONS
from spielkiste.shell.input.events import Press
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Dialog
from spielkiste.shell.widgets.large_buttons import LargeChoice
from spielkiste.shell.widgets.layout import GAP, Panel, column_of, row_of

ENTRY_WIDTH = 400
ENTRY_HEIGHT = 50
LARGEST_STEP = 90  # from one entry to the next, for a finger on a small screen
TALLEST_STACK = 560


class PauseMenu(Dialog):
    """The way back, then the game's own entries. Those are asked for anew, as the language may change."""

    def __init__(self, app: App, entries: Callable[[], Sequence[Entry]], opened_by: str) -> None:
        super().__init__(app)
        self._entries = entries
        self._opened_by = opened_by
        count = 1 + len(entries())
        step: float = ENTRY_HEIGHT + GAP
        if app.input.by_touch:
            step = clamp(app.fingertip, step, LARGEST_STEP)
        self._across = math.ceil(count / (TALLEST_STACK // step))
        self._down = math.ceil(count / self._across)
        self._panel = Panel.around(self._across * ENTRY_WIDTH, self._down * step - ENTRY_HEIGHT - 2 * GAP)

    def build(self) -> None:
        entries = [Entry("resume", _("Resume game"), self.app.pop, "play"), *self._entries()]
        stacks = row_of(self._across, self._panel.body.union(self._panel.footer))
        places = [place for stack in stacks for place in column_of(self._down, stack)]
        self.add_buttons(places[: len(entries)], entries, first_is_primary=True)

    def press(self, press: Press) -> None:
        if _closes_again(press, self._opened_by):
            self.back()
        else:
            super().press(press)

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, self._panel, _("Paused"))


class SmallPauseMenu(LargeChoice):
    """For a small child: the way back into the game, and up to three of the game's own entries."""

    def __init__(self, app: App, entries: Sequence[Entry], opened_by: str) -> None:
        super().__init__(app, _("Paused"), [Entry("resume", _("Resume game"), app.pop, "play"), *entries])
        self._opened_by = opened_by

    def press(self, press: Press) -> None:
        if _closes_again(press, self._opened_by):
            self.back()
        else:
            super().press(press)


def _closes_again(press: Press, opened_by: str) -> bool:
    """The button that opened the menu closes it too, unless the player has given that to steering through menus."""
    return press.means(opened_by) and press.actions.isdisjoint({"accept", "back", *DIRECTIONS})
