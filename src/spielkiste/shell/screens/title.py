"""A game's main menu, beside its title picture."""

from collections.abc import Sequence

from pygame import FRect

from spielkiste.locale import _
from spielkiste.shell.canvas import MIDDLE, Canvas
from spielkiste.shell.text import Face, Style
from spielkiste.shell.theme import CREAM, GOLD, INK
from spielkiste.shell.widgets.button import Button
from spielkiste.shell.widgets.dialogs import Entry
from spielkiste.shell.widgets.form import Form, column_from, row_of

CENTRE_X = 270


class TitleMenu(Form):
    @property
    def backdrop(self) -> str:
        return "menu-backdrop"

    def add_entries(self, entries: Sequence[Entry], extras: Sequence[Entry]) -> None:
        """`entries` are the large buttons; `extras` stand small beside the way back to the launcher."""
        places = column_from(FRect(CENTRE_X - 180, 420 - 35 * len(entries), 360, 56))
        for index, (rect, entry) in enumerate(zip(places, entries, strict=False)):
            self.add(Button(rect, entry.label, entry.action, entry.icon, primary=index == 0, enabled=entry.enabled))
        small = 60 * len(extras)
        self.add(Button(FRect(CENTRE_X - 180, 636, 360 - small, 48), _("Toy chest"), self.back, "chest"))
        for rect, entry in zip(
            row_of(len(extras), FRect(CENTRE_X + 192 - small, 636, small - 12, 48), 12), extras, strict=True
        ):
            self.add(Button(rect, entry.label, entry.action, entry.icon, icon_only=True))

    def draw_title(self, canvas: Canvas, title: str, subtitle: str, colour: str = GOLD) -> None:
        canvas.text(title, CENTRE_X, 96, Style(84, Face.HEADING, colour, INK), MIDDLE, width=450)
        canvas.text(subtitle, CENTRE_X, 170, Style(30, Face.HEADING, CREAM, INK), MIDDLE, width=450, may_elide=True)
