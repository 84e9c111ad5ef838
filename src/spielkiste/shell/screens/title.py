"""A game's main menu, beside its title picture."""

from collections.abc import Callable, Sequence

from pygame import FRect

from spielkiste.locale import _
from spielkiste.shell.canvas import MIDDLE, Canvas
from spielkiste.shell.scene import Scene
from spielkiste.shell.screens.help import help_entry
from spielkiste.shell.screens.options import options_entry
from spielkiste.shell.text import Face, Style
from spielkiste.shell.theme import CREAM, GOLD, INK
from spielkiste.shell.widgets.button import Button, Entry
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import column_from

CENTRE_X = 270
LEFT = CENTRE_X - 180


class TitleMenu(Form):
    @property
    def backdrop(self) -> str:
        return "menu-backdrop"

    def add_entries(
        self, entries: Sequence[Entry], help_pages: Callable[[Scene], Scene], with_options: bool = True
    ) -> None:
        """Beneath the game's own entries stand the way back to the launcher, the help and the options."""
        places = column_from(FRect(LEFT, 420 - 35 * len(entries), 360, 56))
        for index, (rect, entry) in enumerate(zip(places, entries, strict=False)):
            self.add_entry(rect, entry, primary=index == 0)
        small = [help_entry(self, help_pages)]
        small += [options_entry(self)] * with_options
        width = 360 - 60 * len(small)
        self.add(Button(FRect(LEFT, 636, width, 48), _("Toy chest"), self.back, "chest"))
        for index, entry in enumerate(small):
            self.add_entry(FRect(LEFT + width + 12 + 60 * index, 636, 48, 48), entry, icon_only=True)

    def draw_title(self, canvas: Canvas, title: str, subtitle: str = "", colour: str = GOLD, y: float = 96) -> None:
        canvas.text(title, CENTRE_X, y, Style(84, Face.HEADING, colour, INK), MIDDLE, width=450)
        canvas.text(subtitle, CENTRE_X, 170, Style(30, Face.HEADING, CREAM, INK), MIDDLE, width=450, may_elide=True)
