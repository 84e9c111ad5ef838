"""The editor's rarely used tools, for which a finger's layout has no room."""

from collections.abc import Sequence

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Dialog, closing
from spielkiste.shell.widgets.layout import Panel, grid_of

PANEL = Panel.centred(900, 330)


class EditorMenu(Dialog):
    """It holds four entries."""

    def __init__(self, app: App, entries: Sequence[Entry]) -> None:
        super().__init__(app)
        self._entries = entries

    def build(self) -> None:
        entries = [entry._replace(action=closing(self.app, entry.action)) for entry in self._entries]
        self.add_buttons(grid_of(2, 2, PANEL.body), entries)
        self.add_back_button(PANEL.buttons(1)[0])

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("Editor"))
