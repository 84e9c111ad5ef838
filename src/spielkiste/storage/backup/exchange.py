"""Exchanges all that is stored for something else, whole or not at all, even if the app is killed on the way.

The new files are first written into a draft. Renaming the draft decides the matter: from then on, whichever copy of the
app runs next carries the exchange to its end. Every step of that can be made twice, and on one disk needs no room.
"""

import errno
import os
import re
import secrets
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
    """An empty folder for the new files, which no other copy touches. Meanwhile an OSError becomes a FileError."""
    draft = data_folder() / _DRAFT
    try:
        with lock_of(data_folder(), _DRAFT):
            try:
                shutil.rmtree(draft, ignore_errors=True)
                for folder in ("old", "new"):
                    (draft / folder).mkdir(parents=True)
                (draft / RESTORE_MARK).write_text(secrets.token_hex(8))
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
    """Call before anything stored is read. Raises UnfinishedRestoreError."""
    journal = data_folder() / RESTORE_JOURNAL
    if not os.path.isdir(journal):
        return
    old, new, arriving = journal / "old", journal / "new", journal / "arriving"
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
    """A copy that was killed while it unpacked may have left gigabytes."""
    if os.path.isdir(data_folder() / _DRAFT):
        with suppress(OSError), lock_of(data_folder(), _DRAFT, seconds=0):
            shutil.rmtree(data_folder() / _DRAFT, ignore_errors=True)


def is_kept_folder(path: Path) -> bool:
    """By its name."""
    return re.fullmatch(f"{KEPT}[0-9]{{1,9}}", path.name) is not None


def kept_folders() -> list[Path]:
    """The newest first. Restoring that one undoes the last restore."""
    found = [folder for folder in data_folder().glob(f"{KEPT}*") if is_kept_folder(folder)]
    return sorted(found, key=_number_of, reverse=True)


def _number_of(kept: Path) -> int:
    return int(kept.name.removeprefix(KEPT))


def _free_name() -> Path:
    """Above all others, so that the highest number is the newest."""
    return data_folder() / f"{KEPT}{1 + max(map(_number_of, kept_folders()), default=0)}"


def _move(source: Path, target: Path) -> None:
    if not os.path.lexists(source):
        return
    if os.path.isdir(target):  # somebody has made it anew meanwhile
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
