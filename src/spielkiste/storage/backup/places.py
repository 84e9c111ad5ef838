"""Where backups lie on this computer."""

import datetime
import os
from pathlib import Path

import platformdirs

from spielkiste.storage.backup.manifest import SUFFIX
from spielkiste.storage.formats import BACKUP

CHOSEN_BY = (SUFFIX, Path(BACKUP.name).suffix)  # an unpacked backup is chosen by its manifest


def documents_folder() -> Path:
    folder = platformdirs.user_documents_path()
    return folder if os.path.isdir(folder) else Path.home()


def file_for_a_new_backup(folder: Path) -> Path:
    """It is named after today, and numbered if there is one of today already."""
    name = f"Spielkiste-{datetime.date.today()}"
    file = folder / f"{name}{SUFFIX}"
    number = 1
    while os.path.lexists(file):
        number += 1
        file = file.with_name(f"{name}-{number}{SUFFIX}")
    return file


def is_meant_for_restoring(dropped: Path) -> bool:
    return dropped.suffix.lower() == SUFFIX or dropped.name == BACKUP.name or os.path.isdir(dropped)
