"""A dialog that gives a level another name."""

import re
from collections.abc import Callable

from spielkiste.geometry import Rect
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Dialog, cancel_entry, refuse_file
from spielkiste.shell.widgets.layout import CONTROL_HEIGHT, Panel, centred_in
from spielkiste.shell.widgets.text_field import TextField
from spielkiste.storage.errors import FileError

PANEL = Panel.centred(900, 250)


class Renaming(Dialog):
    """If `rename` raises FileError, the player is told and the dialog stays."""

    panel = PANEL

    def __init__(self, app: App, title: str, rename: Callable[[str], object], limit: int) -> None:
        super().__init__(app)
        self.title = title
        self._typed = "" if _is_makeshift(title) else title
        self._rename = rename
        self._limit = limit

    def build(self) -> None:
        self.add_field(self.panel.body)
        self.add_answers()

    def add_field(self, area: Rect) -> None:
        field = TextField(
            centred_in(area, area.width - 20, CONTROL_HEIGHT), "name", self._typed, self._set_typed,
            entered=self._finish, placeholder=self.title, limit=self._limit,
        )  # fmt: skip
        self.add(field, _("Name of the level"))

    def add_answers(self, *others: Entry) -> None:
        entries = [Entry("done", _("Done"), self._finish, "check"), cancel_entry(self.back), *others]
        self.add_buttons(self.panel.buttons(len(entries)), entries, first_is_primary=True)

    def _set_typed(self, typed: str) -> None:
        self._typed = typed

    def _finish(self) -> None:
        try:
            if self._typed.strip() not in ("", self.title):
                self._rename(self._typed)
        except FileError as error:
            refuse_file(self.app, error)
        else:
            self.app.pop()

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, self.panel, _("Name of the level"))


def _is_makeshift(title: str) -> bool:
    """Such as “My level 2”, which nobody wants to go on from."""
    return re.sub(" [0-9]+$", "", title) == _("My level")
