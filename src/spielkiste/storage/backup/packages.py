"""What a backup comes in: a zip file, or a folder into which one was unpacked."""

import datetime
import os
import zipfile
import zlib
from pathlib import Path
from typing import IO, Protocol

from spielkiste.locale import _
from spielkiste.storage.backup.files import files_at
from spielkiste.storage.errors import FileError

UNPACKING_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError)

_NEEDS_PASSWORD = 1  # among an entry's flags
# With any other kind, zipfile may unpack far more at once than a read asks for, and fill the memory.
_SAFE_COMPRESSION = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


class Package(Protocol):
    """A collection of files, each under the name that a zip program or a desktop gave it. Methods raise OSError."""

    def names(self) -> list[str]: ...
    def size_of(self, name: str) -> int: ...
    def date_of(self, name: str) -> datetime.datetime | None: ...
    def open(self, name: str) -> IO[bytes]: ...


class ZipPackage:
    """A zip file. Its methods also raise the `UNPACKING_ERRORS`, and FileError."""

    def __init__(self, archive: zipfile.ZipFile, path: Path) -> None:
        self._archive = archive
        self._path = path

    def names(self) -> list[str]:
        return [entry.filename for entry in self._archive.infolist() if not entry.filename.endswith(("/", "\\"))]

    def size_of(self, name: str) -> int:
        return self._archive.getinfo(name).file_size

    def date_of(self, name: str) -> datetime.datetime | None:
        try:
            return datetime.datetime(*self._archive.getinfo(name).date_time)
        except ValueError:  # some programs write zeros
            return None

    def open(self, name: str) -> IO[bytes]:
        entry = self._archive.getinfo(name)
        if entry.compress_type not in _SAFE_COMPRESSION or entry.flag_bits & _NEEDS_PASSWORD:
            raise FileError(self._path, _("it is packed in an unusual way; unpack it, and restore the folder"))
        return self._archive.open(entry)


class FolderPackage:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def names(self) -> list[str]:
        found = files_at(os.path.realpath(self.folder), ".", follow_links=False)
        return [name.removeprefix("./") for path, name in found if os.path.isfile(path) or os.path.islink(path)]

    def size_of(self, name: str) -> int:
        return (self.folder / name).lstat().st_size

    def date_of(self, name: str) -> datetime.datetime | None:
        try:
            return datetime.datetime.fromtimestamp((self.folder / name).lstat().st_mtime)
        except (OSError, OverflowError, ValueError):  # Windows knows no date before 1970
            return None

    def open(self, name: str) -> IO[bytes]:
        return (self.folder / name).open("rb")
