"""Writes files so that nothing is lost if the app is killed at any moment, or if a second copy is running."""

import itertools
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, TypeVar

from spielkiste.locale import _
from spielkiste.platforms import SHARES_ITS_FILES, patiently
from spielkiste.storage.errors import DamagedFileError, FileError, Report, refuse_folder, system_cause
from spielkiste.storage.folders import data_folder, settings_folder
from spielkiste.storage.names import shortened
from spielkiste.storage.restores import has_missed_a_restore, is_restoring
from spielkiste.storage.text import printable

T = TypeVar("T")

LOCK_SECONDS = 10


@contextmanager
def lock_of(folder: Path, name: str = "", seconds: float = LOCK_SECONDS) -> Iterator[None]:
    """Holds the folder's lock. Raises OSError, or TimeoutError if another copy keeps the lock for that many seconds."""
    folder.mkdir(parents=True, exist_ok=True)
    if not SHARES_ITS_FILES:
        yield
        return
    import filelock  # Slow to import, and many runs never write.

    with filelock.FileLock(folder / f"{name}.lock", is_singleton=True).acquire(timeout=seconds):
        yield


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Keeps other copies of the app out of our folders, and turns system errors into a FileError about `path`."""
    try:
        if folder := _our_folder_of(path):
            with lock_of(folder):
                if is_restoring() or has_missed_a_restore():
                    raise FileError(path, _("not saved, because a backup has been restored meanwhile"))
                yield
        else:  # no lock, so that a player can save elsewhere even when our folders cannot be written
            yield
    except OSError as error:
        raise FileError(path, _("not saved, because {cause}").format(cause=system_cause(error))) from error


def write_file(path: Path, content: bytes) -> None:
    """Replaces the file, or what it links to, whole or not at all. Raises FileError."""
    with replacing(path) as file:
        file.write(content)


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """As `write_file`, for content that comes a piece at a time. After an error, the old file is still there."""
    if "\0" in str(path):
        raise FileError(Path(printable(str(path))), _("this is not a possible name for a file"))
    with writing(path):
        target = Path(os.path.realpath(path))
        refuse_folder(target)
        target.parent.mkdir(parents=True, exist_ok=True)
        # Without the lock, two copies must not share a draft.
        ending = ".part" if _our_folder_of(path) else f".{os.getpid()}.part"
        draft = target.with_name(shortened(f".{target.name}", ending))
        try:
            with patiently(lambda: draft.open("wb")) as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            patiently(lambda: draft.replace(target))
        finally:
            with suppress(OSError):
                draft.unlink()


def _our_folder_of(path: Path) -> Path | None:
    return next((folder for folder in (data_folder(), settings_folder()) if path.is_relative_to(folder)), None)


def read_or_set_aside(path: Path, read: Callable[[Path], T], report: Report, label: str = "damaged") -> T | None:
    """Reads the file, or returns None if it is missing or damaged. A damaged file is renamed. Raises FileError."""
    try:
        return read(path) if os.path.lexists(path) else None
    except DamagedFileError as damage:
        report(set_aside(damage, label))
        return None


def set_aside(error: DamagedFileError, label: str = "damaged") -> str:
    """Keeps the file under a name that is still free, and returns what to tell the player."""
    path = error.path
    with writing(path):
        for number in itertools.count(1):
            kept = path.with_name(shortened(path.name, f".{label}-{number}"))
            if not kept.exists():
                break
        patiently(lambda: path.rename(kept))
    return _("{problem}. The file is kept as {name}.").format(problem=error.brief, name=kept.name)
