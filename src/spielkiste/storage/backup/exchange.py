"""Exchanges all that is stored for something else, whole or not at all, even if the app is killed on the way.

The new files are first written into a draft folder. That folder is then renamed to be the journal, and from that moment
there is no way back: if this copy of the app is stopped, the next one that starts finishes the exchange. Every step of
the exchange is safe to repeat. It only renames files, so on one disk it needs no free space.
"""

import errno
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from spielkiste.locale import _
from spielkiste.platforms import patiently
from spielkiste.storage.errors import FileError, system_cause
from spielkiste.storage.folders import RESTORE_JOURNAL, RESTORE_MARK, STORED, data_folder, place_of
from spielkiste.storage.restores import heed_restores
from spielkiste.storage.safe import lock_of

KEPT = "before-restore-"

_DRAFT = ".exchange-draft"


class UnfinishedRestoreError(FileError):
    """Nothing is lost, but nothing can be played until the exchange has been carried to its end."""

    def __init__(self, error: OSError) -> None:
        cause = _("the restore is not finished yet, because {cause}; Spielkiste finishes it at its next start")
        super().__init__(data_folder(), cause.format(cause=system_cause(error)))


@contextmanager
def drafting(backup: Path) -> Iterator[Path]:
    """Gives an empty, locked folder for the new files. Within the `with` block, an OSError becomes a FileError."""
    draft = data_folder() / _DRAFT
    try:
        with lock_of(data_folder(), _DRAFT):
            try:
                shutil.rmtree(draft, ignore_errors=True)
                for folder in ("old", "new"):
                    (draft / folder).mkdir(parents=True)
                (draft / RESTORE_MARK).write_text(os.urandom(8).hex())
                yield draft / "new"
            finally:
                shutil.rmtree(draft, ignore_errors=True)
    except OSError as error:
        cause = _("not restored, because {cause}; all is as it was").format(cause=system_cause(error))
        raise FileError(backup, cause) from error


def exchange(new: Path) -> Path:
    """Call while `drafting`, with its folder. Returns the folder that keeps what was there before."""
    with lock_of(data_folder()):
        finish_exchange()
        kept = _free_name()
        patiently(lambda: new.parent.rename(data_folder() / RESTORE_JOURNAL))
        finish_exchange()
    heed_restores()
    return kept


def finish_exchange() -> None:
    """Finishes an exchange that has begun. Call before anything stored is read. Raises UnfinishedRestoreError."""
    journal = data_folder() / RESTORE_JOURNAL
    if not os.path.isdir(journal):
        return
    old = journal / "old"  # receives what was stored before
    new = journal / "new"  # holds the backup's files
    arriving = journal / "arriving"  # what `new` is renamed to once all old files are out of the way
    try:
        with lock_of(data_folder()):
            if os.path.isdir(new):
                for name in STORED:
                    _move(place_of(name), old / name)
                patiently(lambda: new.rename(arriving))
            for name in STORED:
                _move(arriving / name, place_of(name))
            _move(old, _free_name())
            _move(journal / RESTORE_MARK, data_folder() / RESTORE_MARK)
            shutil.rmtree(journal, ignore_errors=True)
    except OSError as error:
        raise UnfinishedRestoreError(error) from error


def remove_abandoned_draft() -> None:
    """Deletes the draft of a copy that was killed while it unpacked, which may be gigabytes."""
    if os.path.isdir(data_folder() / _DRAFT):
        with suppress(OSError), lock_of(data_folder(), _DRAFT, seconds=0):
            shutil.rmtree(data_folder() / _DRAFT, ignore_errors=True)


def is_kept_folder(path: Path) -> bool:
    """Whether it is named like a folder in which a restore keeps the files that it replaced."""
    return re.fullmatch(f"{KEPT}[0-9]{{1,9}}", path.name) is not None


def kept_folders() -> list[Path]:
    """The newest first. Restoring that one undoes the last restore."""
    found = [folder for folder in data_folder().glob(f"{KEPT}*") if is_kept_folder(folder)]
    return sorted(found, key=_number_of, reverse=True)


def _number_of(kept: Path) -> int:
    return int(kept.name.removeprefix(KEPT))


def _free_name() -> Path:
    """The name for the next kept folder. Its number is above all others, so that the highest is the newest."""
    highest = max((_number_of(folder) for folder in kept_folders()), default=0)
    return data_folder() / f"{KEPT}{highest + 1}"


def _move(source: Path, target: Path) -> None:
    if not os.path.lexists(source):
        return
    if os.path.isdir(target):  # another copy has created it since it was moved away
        target.rename(_free_name())
    target.parent.mkdir(parents=True, exist_ok=True)
    # The settings may lie on another disk. There, a copy that is cut short is made again.
    try:
        patiently(lambda: source.replace(target))
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        shutil.copyfile(source, target)
        source.unlink()
