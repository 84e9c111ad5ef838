"""The menu over a game in play."""

from collections.abc import Callable, Sequence

from pygame import FRect

from spielkiste.locale import _
from spielkiste.shell.canvas import Canvas
from spielkiste.shell.scene import Scene
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Dialog
from spielkiste.shell.widgets.layout import centred, column_from


class Menu(Dialog):
    """The way back, then the game's own entries. Those are asked for anew, as the language may change."""

    def __init__(self, over: Scene, entries: Callable[[], Sequence[Entry]]) -> None:
        super().__init__(over)
        self._entries = entries
        self._panel = centred(460, 78 + 66 * (1 + len(entries())))

    def build(self) -> None:
        places = column_from(FRect(self._panel.left + 40, self._panel.top + 56, 380, 52))
        self.add_entry(next(places), Entry(_("Resume game"), self.app.pop, "play"), primary=True)
        for entry in self._entries():
            self.add_entry(next(places), entry)

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, self._panel, _("Paused"))
