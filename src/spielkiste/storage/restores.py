"""How a running copy of the app learns that another has restored a backup.

Every restore writes a new random mark into a file. A copy that has not yet noted that mark may hold players who no
longer exist, so it must not save.
"""

import os
from contextlib import suppress
from pathlib import Path

from spielkiste.storage.errors import FileError
from spielkiste.storage.folders import RESTORE_JOURNAL, RESTORE_MARK, data_folder
from spielkiste.storage.text import MEGABYTE, read_bytes

_heeded: dict[Path, bytes] = {}  # the mark that this copy last noted, for each data folder


def last_restore() -> bytes:
    """The mark of the last restore, which is empty if there has been none."""
    with suppress(FileError):
        return read_bytes(data_folder() / RESTORE_MARK, MEGABYTE)
    return b""


def is_restoring() -> bool:
    """Whether the stored files are being exchanged, or a copy was stopped half-way through that."""
    return os.path.isdir(data_folder() / RESTORE_JOURNAL)


def heed_restores() -> None:
    """Notes the newest mark, so that this copy may save again. Call before the players are read anew."""
    _heeded[data_folder()] = last_restore()


def has_missed_a_restore() -> bool:
    mark = last_restore()
    heeded = _heeded.setdefault(data_folder(), mark)  # a copy that has noted no mark yet begins with this one
    return heeded != mark
