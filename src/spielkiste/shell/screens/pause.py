"""The menu over a game in play."""

from collections.abc import Callable, Sequence

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.canvas import Canvas
from spielkiste.shell.controls import DIRECTIONS
from spielkiste.shell.events import Press
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Dialog
from spielkiste.shell.widgets.layout import GAP, Panel, column_of

ENTRY_HEIGHT = 50


class PauseMenu(Dialog):
    """The way back, then the game's own entries. Those are asked for anew, as the language may change."""

    def __init__(self, app: App, entries: Callable[[], Sequence[Entry]], opened_by: str) -> None:
        super().__init__(app)
        self._entries, self._opened_by = entries, opened_by
        self._panel = Panel.around(400, len(entries()) * (ENTRY_HEIGHT + GAP) - GAP)

    def build(self) -> None:
        entries = [Entry("resume", _("Resume game"), self.app.pop, "play"), *self._entries()]
        places = column_of(len(entries), self._panel.body.union(self._panel.footer))
        self.add_buttons(places, entries, first_is_primary=True)

    def press(self, press: Press) -> None:
        """The button that opened it closes it too, unless the player has given that to steering through menus."""
        if press.means(self._opened_by) and press.actions.isdisjoint({"accept", "back", *DIRECTIONS}):
            self.back()
        else:
            super().press(press)

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, self._panel, _("Paused"))
