"""Which screen follows which in making a backup, restoring one, and undoing that."""

import tempfile
from functools import partial
from pathlib import Path

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.screens.restore_question import RestoreQuestion
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import (
    LastWords,
    Message,
    as_sentence,
    cancel_entry,
    ok_entry,
    refuse,
    refuse_file,
)
from spielkiste.shell.widgets.file_chooser import choose_file
from spielkiste.shell.widgets.working import Working
from spielkiste.storage.backup.exchange import UnfinishedRestoreError, kept_folders
from spielkiste.storage.backup.packing import Packed, dead_link_warnings, write_backup
from spielkiste.storage.backup.places import CHOSEN_BY, documents_folder, file_for_a_new_backup
from spielkiste.storage.backup.restoring import restore_backup, summary_of
from spielkiste.storage.errors import FileError
from spielkiste.storage.names import storable
from spielkiste.work import Work

MOST_WARNINGS = 3


def backup_dialog(app: App) -> Message:
    if not app.device.traits.holds_the_files:
        return _go_to_the_computer(app)
    message = _(
        "A backup is one file with all players, progress, high scores and levels. "
        "Take it to another device, and restore it there."
    )
    answers = [
        Entry("save", _("Back up"), partial(_save, app), "backup"),
        Entry("restore", _("Restore"), partial(_choose, app), "restore"),
    ]
    if kept := kept_folders():
        message += "\n" + _("A restore can be undone, also an earlier one.")
        answers.append(_undo_entry(app, kept[0]))
    return Message(app, _("Backup"), message, [*answers, cancel_entry()])


def _go_to_the_computer(app: App) -> Message:
    return Message(app, _("Backup"), _("Your progress is stored on the computer. Make and restore backups there."))


def offer_to_restore(app: App, file: Path) -> None:
    if not app.device.traits.holds_the_files:
        app.push(_go_to_the_computer(app))
        return
    if app.is_for_a_small_child:
        refuse(app, _("A backup cannot be restored while a small child is playing. Choose another player first."))
        return
    try:
        summary = summary_of(file)
    except FileError as error:
        refuse_file(app, error)
        return
    answers = [Entry("yes", _("Yes"), partial(_restore, app, file), "check")]
    kept = kept_folders()  # what earlier restores have set aside, newest first
    if file in kept and len(kept) > 1:
        index = kept.index(file)
        answers += [
            Entry("older", _("Older"), lambda: offer_to_restore(app, kept[index + 1]), "left", file != kept[-1]),
            Entry("newer", _("Newer"), lambda: offer_to_restore(app, kept[index - 1]), "right", file != kept[0]),
        ]
    app.push(RestoreQuestion(app, summary, answers))


def _save(app: App) -> None:
    has_folders = app.device.traits.has_folders
    file = file_for_a_new_backup(documents_folder() if has_folders else Path(tempfile.mkdtemp()))

    def offer_download(_packed: Packed) -> None:
        """By a button, since a browser may drop a download that no tap has asked for."""
        download = Entry("download", _("Download"), partial(app.device.download, file), "backup")
        message = _("The backup is ready. Download it, and keep it in a safe place:") + f"\n{file.name}"
        app.push(Message(app, _("Backup"), message, [download, cancel_entry()]))

    def show_saved(packed: Packed) -> None:
        lines = [_("The backup is saved as:"), storable(str(file)), *dead_link_warnings(packed)[:MOST_WARNINGS]]
        app.push(Message(app, _("Backup"), "\n".join(lines)))

    work = Work(write_backup(file))
    words = _("Everything is being packed …")
    done = show_saved if has_folders else offer_download
    app.push(Working(app, _("Backup"), words, work, done=done, failed=partial(refuse_file, app)))


def _choose(app: App) -> None:
    choose_file(app, _("Choose a backup"), documents_folder(), CHOSEN_BY, partial(offer_to_restore, app))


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
