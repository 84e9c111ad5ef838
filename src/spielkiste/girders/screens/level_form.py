"""Renames or deletes one of the family's own levels. Without folders, this is also the way to its file."""

from collections.abc import Callable
from typing import NamedTuple

from spielkiste.girders.screens.sharing import download_entry
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import confirm, refuse_file
from spielkiste.shell.widgets.layout import REST, Panel, centred_in, row_of, rows
from spielkiste.shell.widgets.renaming import PANEL, Renaming
from spielkiste.storage.errors import FileError

TALL_PANEL = Panel.centred(900, 340)  # with a row of buttons for the file
LONGEST_TITLE = 200


class LevelFormWays(NamedTuple):
    """The first two may raise FileError."""

    rename: Callable[[str], object]
    delete: Callable[[], object]
    edit: Callable[[], object]
    download: Callable[[], object]


class LevelForm(Renaming):
    def __init__(self, app: App, title: str, ways: LevelFormWays) -> None:
        super().__init__(app, title, ways.rename, LONGEST_TITLE)
        self._ways = ways
        self._has_folders = app.device.traits.has_folders
        self.panel = PANEL if self._has_folders else TALL_PANEL

    def build(self) -> None:
        name, file_row = rows(self.panel.body, PANEL.body.height, REST)
        self.add_field(name)
        if not self._has_folders:
            for_file = [Entry("edit", _("Editor"), self._ways.edit, "pencil"), download_entry(self._ways.download)]
            self.add_buttons(row_of(2, centred_in(file_row, 560, PANEL.footer.height)), for_file)
        self.add_answers(Entry("delete", _("Delete"), self._ask_to_delete, "trash"))

    def _ask_to_delete(self) -> None:
        question = _("Delete “{name}” and its high scores for good?").format(name=self.title)
        confirm(self.app, _("Delete"), question, self._delete)

    def _delete(self) -> None:
        try:
            self._ways.delete()
        except FileError as error:
            refuse_file(self.app, error)
        else:
            self.app.pop()
