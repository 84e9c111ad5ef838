"""One toy that has been earned, and where it can be taken."""

from collections.abc import Callable

from spielkiste.geometry import BOTTOM
from spielkiste.launcher.collection import ToyUses
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.cheers import toy_picture
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.text import BODY
from spielkiste.shell.theme import GOLDEN
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import closing
from spielkiste.shell.widgets.large_buttons import LargeChoice
from spielkiste.shell.widgets.layout import GAP, REST, columns, inset
from spielkiste.storage.trophies import HATS, Goal

PICTURE_HEIGHT = 200
TOY_ZOOM = 1.75


class ToyCard(LargeChoice):
    """`use` is called with the uses as they are to become."""

    def __init__(self, app: App, goal: Goal, uses: ToyUses, use: Callable[[ToyUses], object]) -> None:
        def entry(name: str, label: str, wanted: ToyUses, icon: str) -> Entry:
            return Entry(name, label, closing(app, lambda: use(wanted)), icon)

        toy = goal.toy
        entries = []
        if uses.worn == toy:
            entries.append(entry("wear", _("Take it off"), uses._replace(worn=None), "cross"))
        elif toy in HATS:
            entries.append(entry("wear", _("For the Minis"), uses._replace(worn=toy), "hat"))
        if uses.on_table == toy:
            entries.append(entry("table", _("Off the table"), uses._replace(on_table=None), "cross"))
        else:
            entries.append(entry("table", _("For Kniffel"), uses._replace(on_table=toy), "dice"))
        entries.append(Entry("back", _("Back"), app.pop, "back"))
        super().__init__(app, goal.title, entries, PICTURE_HEIGHT)
        self._goal = goal

    @property
    def read_aloud(self) -> str:
        return f"{self._goal.title}. {self._uses_in_words}"

    @property
    def _uses_in_words(self) -> str:
        if self._goal.toy in HATS:
            return _("The Minis in Girders can wear it, and it can stand on your table in Kniffel.")
        return _("It can stand on your table in Kniffel.")

    def paint(self, canvas: Canvas, between: float) -> None:
        super().paint(canvas, between)
        portrait, words = columns(self.picture_area, 220, REST, gap=2 * GAP)
        canvas.plate(portrait, GOLDEN)
        canvas.picture(toy_picture(self._goal.toy), *inset(portrait, 14).bottom_middle, BOTTOM, zoom=TOY_ZOOM)
        canvas.paragraph(f"{self._goal.hint}\n{self._uses_in_words}", words, BODY, valign=0.5)
