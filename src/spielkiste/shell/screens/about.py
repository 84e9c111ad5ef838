"""The version, and the licences of all that the app is made of."""

import re
from collections.abc import Sequence

from spielkiste import __version__
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing import text
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import BODY
from spielkiste.shell.widgets.dialogs import Dialog
from spielkiste.shell.widgets.layout import GAP, REST, Panel, columns, rows
from spielkiste.shell.widgets.table import Column, Index, Table
from spielkiste.storage.licences import Licence

PANEL = Panel.centred(1160, 650)
BLURB, _BELOW = rows(PANEL.body, 64, REST, gap=10)
PARTS, LICENCE = columns(_BELOW, 300, REST, gap=GAP)
TEXT_WIDTH = LICENCE.width - 60


class About(Dialog):
    def __init__(self, app: App, licences: Sequence[Licence]) -> None:
        super().__init__(app)
        self._licences = licences
        self._parts = Index(PARTS, "parts", [licence.part for licence in self._licences], self._show)
        self._shown = self._licences[0]

    def build(self) -> None:
        self.add(self._parts, _("Parts"))
        lines = text.wrap(_reflowed(self._shown.text), BODY, TEXT_WIDTH)
        page = Table(LICENCE, "licence", [Column("", 1)], len(lines), lambda row: [lines[row]], striped=False)
        self.add(page, _("Licence"))
        self.add_back_button(PANEL.buttons(1)[0])

    def _show(self, row: int) -> None:
        self._shown = self._licences[row]
        self.rebuild()

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, f"Spielkiste {__version__}")
        blurb = _("Free software, with no ads and no account. It is made of these parts, each under its own licence.")
        canvas.paragraph(blurb, BLURB, BODY, MIDDLE, 0.5)


def _reflowed(licence: str) -> str:
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", licence.strip()))
