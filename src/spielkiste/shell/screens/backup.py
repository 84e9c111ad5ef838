"""Making a backup, restoring one, and undoing that."""

import datetime
import itertools
import math
import os
from functools import partial
from pathlib import Path

import platformdirs

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import BODY, HEADING, STRONG
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import (
    Dialog,
    LastWords,
    Message,
    as_sentence,
    cancel_entry,
    closing,
    ok_entry,
    refuse_file,
)
from spielkiste.shell.widgets.faces import face_picture
from spielkiste.shell.widgets.file_chooser import choose_file
from spielkiste.shell.widgets.layout import GAP, REST, Panel, centred_in, grid_of, rows
from spielkiste.shell.widgets.working import Working
from spielkiste.storage.backup.exchange import UnfinishedRestoreError, kept_folders
from spielkiste.storage.backup.manifest import SUFFIX
from spielkiste.storage.backup.packing import Packed, dead_link_warnings, write_backup
from spielkiste.storage.backup.restoring import Summary, restore_backup, summary_of
from spielkiste.storage.errors import FileError
from spielkiste.storage.family import MOST_MEMBERS
from spielkiste.storage.formats import BACKUP
from spielkiste.storage.names import storable
from spielkiste.work import Work

FACES_ACROSS, FACE_WIDTH, FACE_HEIGHT = 6, 160, 110
MOST_WARNINGS = 3


def backup_dialog(app: App) -> Message:
    message = _(
        "A backup is one file with all players, progress, high scores and levels. "
        "Take it to a new computer, and restore it there."
    )
    answers = [
        Entry("save", _("Back up"), partial(_save, app), "backup"),
        Entry("restore", _("Restore"), partial(_choose, app), "restore"),
    ]
    if kept := kept_folders():
        message += "\n" + _("A restore can be undone, also an earlier one.")
        answers.append(_undo_entry(app, kept[0]))
    return Message(app, _("Backup"), message, [*answers, cancel_entry()])


def is_meant_for_restoring(dropped: Path) -> bool:
    return dropped.suffix.lower() == SUFFIX or dropped.name == BACKUP.name or os.path.isdir(dropped)


def offer_to_restore(app: App, file: Path) -> None:
    try:
        summary = summary_of(file)
    except FileError as error:
        refuse_file(app, error)
    else:
        app.push(RestoreQuestion(app, summary, file))


class RestoreQuestion(Dialog):
    """Shows when the backup was made, and who is in it."""

    def __init__(self, app: App, summary: Summary, file: Path) -> None:
        super().__init__(app)
        self.summary = summary
        self._file = file
        self._kept = kept_folders()
        self._members = summary.members[:MOST_MEMBERS]
        across = min(FACES_ACROSS, max(len(self._members), 1))
        down = max(math.ceil(len(self._members) / FACES_ACROSS), 1)
        self._panel = Panel.around(FACES_ACROSS * FACE_WIDTH, down * FACE_HEIGHT + 170)
        self._heading, faces, self._question = rows(self._panel.body, 50, down * FACE_HEIGHT, REST, gap=GAP / 2)
        self._places = grid_of(across, down, centred_in(faces, across * FACE_WIDTH), gap=4)

    def build(self) -> None:
        restore = closing(self.app, partial(_restore, self.app, self._file))
        entries = [Entry("no", _("No"), self.back, "cross"), Entry("yes", _("Yes"), restore, "check")]
        if self._file in self._kept and len(self._kept) > 1:
            entries += [self._turning("older", _("Older"), "left", 1), self._turning("newer", _("Newer"), "right", -1)]
        self.add_buttons(self._panel.buttons(len(entries)), entries)

    def _turning(self, name: str, label: str, icon: str, step: int) -> Entry:
        """To what another restore has kept."""
        index = self._kept.index(self._file) + step
        turn = closing(self.app, lambda: offer_to_restore(self.app, self._kept[index]))
        return Entry(name, label, turn, icon, enabled=0 <= index < len(self._kept))

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, self._panel, _("Undo restore") if self.summary.is_kept else _("Restore"))
        canvas.label(self.summary.heading, self._heading, HEADING, MIDDLE)
        for place, member in zip(self._places, self._members, strict=False):
            face, name = rows(place, REST, 36)
            canvas.picture(face_picture(member.face), *face.centre)
            canvas.label(member.name, name, STRONG, MIDDLE, may_elide=True)
        question = _("This replaces all players and their progress. What is here now is kept aside. Go on?")
        canvas.paragraph(question, self._question, BODY, MIDDLE, 0.5)


def _documents() -> Path:
    folder = platformdirs.user_documents_path()
    return folder if os.path.isdir(folder) else Path.home()


def _save(app: App) -> None:
    endings = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
    files = (_documents() / f"Spielkiste-{datetime.date.today()}{ending}{SUFFIX}" for ending in endings)
    file = next(file for file in files if not os.path.lexists(file))

    def show_saved(packed: Packed) -> None:
        lines = [_("The backup is saved as:"), storable(str(file)), *dead_link_warnings(packed)[:MOST_WARNINGS]]
        app.push(Message(app, _("Backup"), "\n".join(lines)))

    work = Work(write_backup(file))
    words = _("Everything is being packed …")
    app.push(Working(app, _("Backup"), words, work, done=show_saved, failed=partial(refuse_file, app)))


def _choose(app: App) -> None:
    """An unpacked backup is chosen by its manifest."""
    kinds = SUFFIX, Path(BACKUP.name).suffix
    choose_file(app, _("Choose a backup"), _documents(), kinds, partial(offer_to_restore, app))


def _restore(app: App, file: Path) -> None:
    def show_restored(kept: Path) -> None:
        app.switch_player(None)
        message = _(
            "All is restored. What was here before is kept aside. "
            "You can undo this now, or later in the options, under Backup."
        )
        app.push(Message(app, _("Restore"), message, [ok_entry(), _undo_entry(app, kept)]))

    def show_failure(error: FileError) -> None:
        if isinstance(error, UnfinishedRestoreError):
            app.push(LastWords(app, as_sentence(error.cause)))
        else:
            refuse_file(app, error)

    app.return_to(app.scenes[0])  # an open game saves first, and not over what is restored
    work = Work(restore_backup(file))
    words = _("Everything is being checked and unpacked …")
    app.push(Working(app, _("Restore"), words, work, done=show_restored, failed=show_failure))


def _undo_entry(app: App, kept: Path) -> Entry:
    return Entry("undo", _("Undo restore"), partial(offer_to_restore, app, kept), "undo")
