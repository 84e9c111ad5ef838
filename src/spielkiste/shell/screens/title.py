"""A game's main menu, beside its title picture."""

from collections.abc import Sequence

from spielkiste.geometry import Rect
from spielkiste.locale import _
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import HEADING, LOGO
from spielkiste.shell.theme import CREAM, GOLD, INK
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import CONTROL_HEIGHT, REST, centred_in, column_of, columns, rows

_SIDE = Rect(45, 50, 450, 634)  # the part of every title picture that is left free
FIRST_LINE, SECOND_LINE, _ENTRIES, _FOOTER = rows(_SIDE, 92, 56, REST, CONTROL_HEIGHT)
ENTRY_WIDTH = 360
ENTRY_HEIGHT = 56
ENTRY_GAP = 14


class TitleMenu(Form):
    @property
    def backdrop(self) -> str:
        return "menu-backdrop"

    def add_entries(self, entries: Sequence[Entry], small: Sequence[Entry]) -> None:
        """Beneath the game's own entries stand the way back to the launcher, and the small ones as icons."""
        column = centred_in(_ENTRIES, ENTRY_WIDTH, len(entries) * (ENTRY_HEIGHT + ENTRY_GAP) - ENTRY_GAP)
        self.add_buttons(column_of(len(entries), column, ENTRY_GAP), entries, first_is_primary=True)
        chest, *squares = columns(centred_in(_FOOTER, ENTRY_WIDTH), REST, *[CONTROL_HEIGHT] * len(small), gap=12)
        self.add_button(chest, Entry("launcher", _("Toy chest"), self.back, "chest"))
        for square, entry in zip(squares, small, strict=True):
            self.add_button(square, entry, icon_only=True)

    def draw_title(self, canvas: Canvas, title: str, subtitle: str) -> None:
        canvas.label(title, FIRST_LINE, LOGO.coloured(GOLD, INK), MIDDLE)
        canvas.label(subtitle, SECOND_LINE, HEADING.coloured(CREAM, INK), MIDDLE)
