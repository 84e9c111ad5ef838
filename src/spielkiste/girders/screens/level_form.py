"""Renames or deletes one of the family's own levels. Without folders, this is also the way to its file."""

from collections.abc import Callable
from typing import NamedTuple

from spielkiste.girders.screens.sharing import download_entry
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Dialog, cancel_entry, confirm, refuse_file
from spielkiste.shell.widgets.layout import CONTROL_HEIGHT, REST, Panel, centred_in, row_of, rows
from spielkiste.shell.widgets.text_field import TextField
from spielkiste.storage.errors import FileError

PANEL = Panel.centred(900, 250)
TALL_PANEL = Panel.centred(900, 340)  # with a row of buttons for the file
LONGEST_TITLE = 200


class LevelFormWays(NamedTuple):
    """The first two may raise FileError."""

    rename: Callable[[str], object]
    delete: Callable[[], object]
    edit: Callable[[], object]
    download: Callable[[], object]


class LevelForm(Dialog):
    def __init__(self, app: App, title: str, ways: LevelFormWays) -> None:
        super().__init__(app)
        self._title = title
        self._typed = title
        self._ways = ways
        self._has_folders = app.device.traits.has_folders
        self._panel = PANEL if self._has_folders else TALL_PANEL

    def build(self) -> None:
        name, file_row = rows(self._panel.body, PANEL.body.height, REST)
        field = TextField(
            centred_in(name, name.width - 20, CONTROL_HEIGHT), "name", self._typed, self._set_typed,
            entered=self._rename, placeholder=self._title, limit=LONGEST_TITLE,
        )  # fmt: skip
        self.add(field, _("Name of the level"))
        if not self._has_folders:
            for_file = [Entry("edit", _("Editor"), self._ways.edit, "pencil"), download_entry(self._ways.download)]
            self.add_buttons(row_of(2, centred_in(file_row, 560, PANEL.footer.height)), for_file)
        entries = [
            Entry("done", _("Done"), self._rename, "check"),
            cancel_entry(self.back),
            Entry("delete", _("Delete"), self._ask_to_delete, "trash"),
        ]
        self.add_buttons(self._panel.buttons(len(entries)), entries, first_is_primary=True)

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
        self.draw_panel(canvas, self._panel, _("Name of the level"))
