"""Renames or deletes one of the family's own levels."""

from collections.abc import Callable
from typing import NamedTuple

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Dialog, cancel_entry, confirm, refuse_file
from spielkiste.shell.widgets.layout import CONTROL_HEIGHT, Panel, centred_in
from spielkiste.shell.widgets.text_field import TextField
from spielkiste.storage.errors import FileError

PANEL = Panel.centred(900, 250)
NAME_FIELD = centred_in(PANEL.body, PANEL.body.width - 20, CONTROL_HEIGHT)
LONGEST_TITLE = 200


class LevelFormWays(NamedTuple):
    """Each may raise FileError."""

    rename: Callable[[str], object]
    delete: Callable[[], object]


class LevelForm(Dialog):
    def __init__(self, app: App, title: str, ways: LevelFormWays) -> None:
        super().__init__(app)
        self._title = title
        self._typed = title
        self._ways = ways

    def build(self) -> None:
        field = TextField(
            NAME_FIELD, "name", self._typed, self._set_typed,
            entered=self._rename, placeholder=self._title, limit=LONGEST_TITLE,
        )  # fmt: skip
        self.add(field)
        entries = [
            Entry("done", _("Done"), self._rename, "check"),
            cancel_entry(self.back),
            Entry("delete", _("Delete"), self._ask_to_delete, "trash"),
        ]
        self.add_buttons(PANEL.buttons(len(entries)), entries, first_is_primary=True)

    def _set_typed(self, typed: str) -> None:
        self._typed = typed

    def _rename(self) -> None:
        try:
            if self._typed.strip() not in ("", self._title):
                self._ways.rename(self._typed)
        except FileError as error:
            refuse_file(self.app, error)
        else:
            self.app.pop()

    def _ask_to_delete(self) -> None:
        question = _("Delete “{name}” and its high scores for good?").format(name=self._title)
        confirm(self.app, _("Delete"), question, self._delete)

    def _delete(self) -> None:
        try:
            self._ways.delete()
        except FileError as error:
            refuse_file(self.app, error)
        else:
            self.app.pop()

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("Name of the level"))
