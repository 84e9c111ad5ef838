"""Asks for the name under which the editor saves a level."""

from functools import partial
from pathlib import Path

from spielkiste.girders.play.draft import Draft, title_of
from spielkiste.girders.screens.sharing import download_entry
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import NOTE
from spielkiste.shell.theme import FAINT_INK
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Dialog, Message, cancel_entry, confirm, refuse_file
from spielkiste.shell.widgets.layout import CONTROL_HEIGHT, REST, Panel, inset, rows
from spielkiste.shell.widgets.text_field import TextField
from spielkiste.storage.errors import FileError

SAVE_PANEL = Panel.centred(900, 330)
NAME_FIELD, FOLDER_NOTE = rows(inset(SAVE_PANEL.body, 10), CONTROL_HEIGHT, REST)
LONGEST_NAME = 200
LONGEST_FOLDER = 110  # characters that are shown


class SaveDialog(Dialog):
    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self._draft = draft
        self._name = title_of(draft.file) if draft.file else ""

    def build(self) -> None:
        hint = _("Name of the level")
        field = TextField(
            NAME_FIELD, "file", self._name, self._rename, entered=self._ask, placeholder=hint, limit=LONGEST_NAME
        )
        self.add(field, hint)
        entries = [Entry("save", _("Save"), self._ask, "save"), cancel_entry(self.back)]
        if not self._draft.has_folders:
            entries.insert(1, download_entry(partial(self._ask, downloads=True)))
        self.add_buttons(SAVE_PANEL.buttons(len(entries)), entries, first_is_primary=True)

    def _rename(self, name: str) -> None:
        self._name = name

    def _ask(self, downloads: bool = False) -> None:
        file = self._draft.file_named(self._name)
        if self._draft.has_been_changed_elsewhere(file):
            self._offer_to_keep_both(file, downloads)
        elif self._draft.would_replace(file):
            question = _("{name} exists already. Replace it?").format(name=title_of(file))
            confirm(self.app, _("Save"), question, lambda: self._save(file, downloads))
        else:
            self._save(file, downloads)

    def _offer_to_keep_both(self, file: Path, downloads: bool) -> None:
        message = _("Meanwhile, another level has been saved as {name}.").format(name=title_of(file))
        answers = [
            Entry("both", _("Keep both"), lambda: self._save(self._draft.free_file_beside(file), downloads), "copy"),
            Entry("replace", _("Replace"), partial(self._save, file, downloads), "save"),
            cancel_entry(),
        ]
        self.app.push(Message(self.app, _("Save"), message, answers))

    def _save(self, file: Path, downloads: bool) -> None:
        try:
            self._draft.save(file)
        except FileError as error:
            refuse_file(self.app, error)
            return
        self.app.pop()
        self.app.notify(_("Saved as {name}").format(name=title_of(file)))
        if downloads:
            self.app.device.download(file)

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, SAVE_PANEL, _("Save"))
        if self._draft.has_folders:
            where = _("In the folder {folder}").format(folder=str(self._draft.folder)[-LONGEST_FOLDER:])
        else:
            where = _("You will find it under “My levels”.")
        canvas.paragraph(where, FOLDER_NOTE, NOTE.coloured(FAINT_INK), MIDDLE, 0.5)
