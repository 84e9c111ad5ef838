"""Writes a backup.

It takes no lock, so that another copy of the app can play on. That is safe because a save replaces a whole file at
once, so no file is ever read half-written.
"""

import datetime
import hashlib
import os
import re
import stat
import time
import zipfile
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from spielkiste.locale import _
from spielkiste.platforms import patiently
from spielkiste.storage.backup.files import Meter, files_at, pieces_of
from spielkiste.storage.backup.manifest import check_size
from spielkiste.storage.backup.packages import UNPACKING_ERRORS
from spielkiste.storage.errors import FileError, system_cause
from spielkiste.storage.folders import STORED, data_folder, place_of
from spielkiste.storage.formats import BACKUP
from spielkiste.storage.names import storable
from spielkiste.storage.restores import is_restoring, last_restore
from spielkiste.storage.safe import replacing
from spielkiste.storage.store import encoded

_EARLIEST = datetime.datetime(1980, 1, 2)  # a zip file knows no dates outside these
_LATEST = datetime.datetime(2100, 1, 1)
_ABANDONED_SECONDS = 60  # a draft that has not grown for so long is no longer being written


class Packed(NamedTuple):
    files: int
    dead_links: list[str]  # symbolic links that lead nowhere at the moment, and so are not in the backup


class _Stored(NamedTuple):
    path: str
    name: str
    status: os.stat_result


def write_backup(path: Path) -> Generator[float, None, Packed]:
    """Yields the share that is done. It replaces an older backup, but no other file. Raises FileError."""
    if os.path.isfile(path) and not _is_backup(path):
        raise FileError(path, _("this file is there already and is not a backup, so it is left untouched"))
    _remove_abandoned_drafts(path)
    restore_before = last_restore()
    dead_links: list[str] = []
    count = 0
    size = 0
    for file in _stored_files(path, dead_links):
        count += 1
        size += file.status.st_size
        check_size(path, count, size)
        yield 0
    meter = Meter(count, size)
    checksums: dict[str, str] = {}
    with replacing(path) as output, zipfile.ZipFile(output, "w") as archive:
        for file in _stored_files(path, dead_links=[]):
            checksum = yield from _pack(file, archive, meter)
            if checksum is not None:
                checksums[file.name] = checksum
        now = datetime.datetime.now().replace(microsecond=0)
        manifest = {"version": BACKUP.version, "made": now, "files": checksums}
        archive.writestr(_entry(BACKUP.name, now), encoded(manifest))
        if is_restoring() or last_restore() != restore_before:
            raise FileError(path, _("not saved, because a backup has been restored meanwhile"))
    return Packed(len(checksums), dead_links)


def dead_link_warnings(packed: Packed) -> list[str]:
    warning = _("“{name}” is a link that leads nowhere at the moment, so it is not in the backup.")
    return [warning.format(name=name) for name in packed.dead_links]


def _remove_abandoned_drafts(backup: Path) -> None:
    """Deletes the hidden drafts that interrupted backups have left in the same folder, which may be large."""
    ours = re.compile(rf"\.({re.escape(backup.name)}|Spielkiste-[-0-9]+\.zip)\.[0-9]+\.part")
    with suppress(OSError, ValueError):
        for file in backup.parent.glob(".*.part"):
            if ours.fullmatch(file.name) and time.time() - file.stat().st_mtime > _ABANDONED_SECONDS:
                file.unlink()


def _stored_files(backup: Path, dead_links: list[str]) -> Iterator[_Stored]:
    """Links are followed, as the app follows them. Those that lead nowhere are added to `dead_links`."""
    above = (os.path.realpath(data_folder()),)
    for top in STORED:
        with _reading(str(place_of(top))):
            for path, name in files_at(str(place_of(top)), top, follow_links=True, above=above):
                try:
                    status = os.stat(path)  # noqa: PTH116
                except OSError:
                    if os.path.islink(path):
                        dead_links.append(storable(name))
                    elif os.path.lexists(path):
                        raise
                    continue
                is_draft = name.endswith(".part") and "/." in name
                is_the_backup = name.endswith(backup.name) and os.path.realpath(path) == os.path.realpath(backup)
                if stat.S_ISREG(status.st_mode) and not is_draft and not is_the_backup:
                    yield _Stored(path, storable(name), status)


def _pack(file: _Stored, archive: zipfile.ZipFile, meter: Meter) -> Generator[float, None, str | None]:
    """Adds the file to the archive. Returns its checksum, or None if it has been deleted meanwhile."""
    if not os.path.lexists(file.path):
        return None
    seconds = min(max(file.status.st_mtime, _EARLIEST.timestamp()), _LATEST.timestamp())
    entry = _entry(file.name, datetime.datetime.fromtimestamp(seconds))
    entry.file_size = file.status.st_size
    checksum = hashlib.sha256()
    with archive.open(entry, "w") as packed:
        for piece in _read(file.path):
            checksum.update(piece)
            packed.write(piece)
            meter.count_bytes(len(piece))
            yield meter.share
    meter.count_file()
    return checksum.hexdigest()


def _read(path: str) -> Iterator[bytes]:
    with _reading(path), patiently(lambda: open(path, "rb")) as file:  # noqa: PTH123
        yield from pieces_of(file)


@contextmanager
def _reading(path: str) -> Iterator[None]:
    """Turns an OSError into a FileError that names the file that cannot be read, and not the backup."""
    try:
        yield
    except OSError as error:
        cause = _("no backup is made, because {cause}").format(cause=system_cause(error))
        raise FileError(Path(error.filename or path), cause) from error


def _entry(name: str, changed: datetime.datetime) -> zipfile.ZipInfo:
    when = min(max(changed, _EARLIEST), _LATEST)
    entry = zipfile.ZipInfo(name, (when.year, when.month, when.day, when.hour, when.minute, when.second))
    entry.compress_type = zipfile.ZIP_STORED if name.endswith(".jpg") else zipfile.ZIP_DEFLATED
    return entry


def _is_backup(path: Path) -> bool:
    """Whether it is a zip with our manifest at the top. One that has a backup in some folder does not count."""
    with suppress(OSError, *UNPACKING_ERRORS), zipfile.ZipFile(path) as archive:
        return BACKUP.name in archive.namelist()
    return False
