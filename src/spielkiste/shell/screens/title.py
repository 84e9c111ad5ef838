"""A game's main menu, beside its title picture."""

from collections.abc import Sequence

from spielkiste.geometry import Rect
from spielkiste.locale import _
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import HEADING, LOGO
from spielkiste.shell.theme import CREAM, GOLD, INK
from spielkiste.shell.widgets import large_buttons
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.large_buttons import LargeButton
from spielkiste.shell.widgets.layout import CONTROL_HEIGHT, REST, centred_in, column_of, columns, inset, row_of, rows

_SIDE = Rect(45, 50, 450, 634)  # the part of every title picture that is left free
FIRST_LINE, SECOND_LINE, _ENTRIES, _FOOTER = rows(_SIDE, 92, 56, REST, CONTROL_HEIGHT)
ENTRY_WIDTH = 360
ENTRY_HEIGHT = 56
ENTRY_GAP = 14


class TitleMenu(Form):
    @property
    def backdrop(self) -> str:
        return "menu-backdrop"

    @property
    def read_aloud(self) -> str:
        return _("Press the big button to play!")

    def add_entries(self, entries: Sequence[Entry], small: Sequence[Entry]) -> None:
        """Beneath the game's own entries stand the way back to the launcher, and the small ones as icons."""
        column = centred_in(_ENTRIES, ENTRY_WIDTH, len(entries) * (ENTRY_HEIGHT + ENTRY_GAP) - ENTRY_GAP)
        self.add_buttons(column_of(len(entries), column, ENTRY_GAP), entries, first_is_primary=True)
        chest, *squares = columns(centred_in(_FOOTER, ENTRY_WIDTH), REST, *[CONTROL_HEIGHT] * len(small), gap=12)
        self.add_button(chest, Entry("launcher", _("Toy chest"), self.back, "chest"))
        for square, entry in zip(squares, small, strict=True):
            self.add_button(square, entry, icon_only=True)

    def add_large_entries(self, way_on: Entry, others: Sequence[Entry]) -> None:
        """For a small child: one very large button, and beneath it one or two others and the way back."""
        above, beneath = rows(inset(_ENTRIES.union(_FOOTER), 0, 28), REST, large_buttons.HEIGHT, gap=20)
        self.add(LargeButton(above, way_on, primary=True))
        entries = [*others, Entry("launcher", _("Toy chest"), self.back, "chest")]
        for place, entry in zip(row_of(len(entries), beneath, gap=10), entries, strict=True):
            self.add(LargeButton(place, entry))

    def draw_title(self, canvas: Canvas, title: str, subtitle: str) -> None:
        canvas.label(title, FIRST_LINE, LOGO.coloured(GOLD, INK), MIDDLE)
        canvas.label(subtitle, SECOND_LINE, HEADING.coloured(CREAM, INK), MIDDLE)
