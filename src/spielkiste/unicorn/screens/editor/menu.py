"""The editor's menu, under the title of the level."""

from collections.abc import Callable, Sequence

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import NOTE
from spielkiste.shell.theme import FAINT_INK
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Dialog
from spielkiste.shell.widgets.large_buttons import HEIGHT, LargeButton
from spielkiste.shell.widgets.layout import GAP, REST, Panel, columns, grid_of, rows
from spielkiste.unicorn.play.workpiece import Workpiece

PANEL = Panel.centred(940, 440)
NOTE_PLACE, BUTTONS = rows(PANEL.body.union(PANEL.footer), REST, 2 * HEIGHT + GAP, 14)[:2]
WAY_ON, OTHERS = columns(BUTTONS, 230, REST, gap=GAP)


class EditorMenu(Dialog):
    """The entries are asked for anew, as the language may change."""

    def __init__(self, app: App, workpiece: Workpiece, entries: Callable[[], Sequence[Entry]]) -> None:
        super().__init__(app)
        self._workpiece = workpiece
        self._entries = entries

    def build(self) -> None:
        self.add(LargeButton(WAY_ON, Entry("resume", _("Go on drawing"), self.back, "pencil"), primary=True))
        entries = self._entries()
        for place, entry in zip(grid_of(len(entries) // 2, 2, OTHERS), entries, strict=True):
            self.add(LargeButton(place, entry))

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, self._workpiece.title)
        if self._workpiece.is_saved:
            canvas.label(_("Every step is saved at once."), NOTE_PLACE, NOTE.coloured(FAINT_INK), MIDDLE)
        else:
            words = _("Your last steps could not be saved. Send the level to keep it.")
            canvas.label(words, NOTE_PLACE, NOTE.coloured(self.theme.accent), MIDDLE)
