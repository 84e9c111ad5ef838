"""How a running copy of the app learns that another has restored a backup.

Every restore leaves a new mark. A copy that has not heeded it knows players who may be gone, so it must not save.
"""

import os
from contextlib import suppress
from pathlib import Path

from spielkiste.storage.errors import FileError
from spielkiste.storage.folders import RESTORE_JOURNAL, RESTORE_MARK, data_folder
from spielkiste.storage.text import MEGABYTE, read_bytes

_heeded: dict[Path, bytes] = {}  # by the data folder


def last_restore() -> bytes:
    """Its mark, or nothing if there has been none."""
    with suppress(FileError):
        return read_bytes(data_folder() / RESTORE_MARK, MEGABYTE)
    return b""


def is_restoring() -> bool:
    """The stored files are being exchanged, or the copy that did it was stopped half-way."""
    return os.path.isdir(data_folder() / RESTORE_JOURNAL)


def heed_restores() -> None:
    """Call before the players are read anew."""
    _heeded[data_folder()] = last_restore()


def has_missed_a_restore() -> bool:
    mark = last_restore()
    return _heeded.setdefault(data_folder(), mark) != mark
