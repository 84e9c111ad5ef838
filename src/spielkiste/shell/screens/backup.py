"""Making a backup, and restoring one."""

import datetime
import itertools
import os
from functools import partial
from pathlib import Path

import platformdirs

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Message, cancel_entry, confirm, refuse_file
from spielkiste.shell.widgets.file_chooser import FileChooser
from spielkiste.storage.backup import SUFFIX, read_backup, write_backup
from spielkiste.storage.errors import FileError
from spielkiste.storage.exchange import exchange_all
from spielkiste.storage.names import storable


def backup_dialog(app: App) -> Message:
    message = _(
        "A backup is one file with all players, progress, high scores and levels. "
        "Take it to a new computer, and restore it there."
    )
    answers = [
        Entry("save", _("Back up"), partial(_save, app), "backup"),
        Entry("restore", _("Restore"), partial(_choose, app), "restore"),
        cancel_entry(),
    ]
    return Message(app, _("Backup"), message, answers)


def _documents() -> Path:
    folder = platformdirs.user_documents_path()
    return folder if os.path.isdir(folder) else Path.home()


def _save(app: App) -> None:
    endings = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
    files = (_documents() / f"Spielkiste-{datetime.date.today()}{ending}{SUFFIX}" for ending in endings)
    file = next(file for file in files if not os.path.lexists(file))
    try:
        write_backup(file)
    except FileError as error:
        refuse_file(app, error)
    else:
        app.push(Message(app, _("Backup"), _("The backup is saved as:") + f"\n{storable(str(file))}"))


def _choose(app: App) -> None:
    app.push(FileChooser(app, _("Choose a backup"), _documents(), (SUFFIX,), partial(offer_to_restore, app)))


def offer_to_restore(app: App, file: Path) -> None:
    try:
        files = read_backup(file)
    except FileError as error:
        refuse_file(app, error)
    else:
        question = _("The backup replaces all players and their progress. What is here now is kept aside. Restore it?")
        confirm(app, _("Restore"), question, partial(_restore, app, files))


def _restore(app: App, files: dict[str, bytes]) -> None:
    app.return_to(app.scenes[0])  # an open game saves first, and not over what is restored
    try:
        kept = exchange_all(files)
    except FileError as error:
        refuse_file(app, error)
        return
    app.switch_player(None)
    message = _("The backup is restored. What was there before is kept in {folder}").format(folder=storable(str(kept)))
    app.push(Message(app, _("Restore"), message))
