"""Finds the files of a backup in its package, whatever a desktop has done to their names."""

import datetime
import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Protocol

from spielkiste.locale import _
from spielkiste.storage.backup.files import pieces_of
from spielkiste.storage.backup.manifest import MANIFEST_LIMIT, Manifest, check_name, check_size, not_a_backup
from spielkiste.storage.backup.packages import FolderPackage, Package
from spielkiste.storage.errors import DamagedFileError, FileError
from spielkiste.storage.folders import STORED
from spielkiste.storage.formats import BACKUP
from spielkiste.storage.store import decoded
from spielkiste.storage.text import composed, excerpt


class Contents(Protocol):
    """The files to restore, by their paths within the data folder."""

    @property
    def package(self) -> Package: ...
    @property
    def made(self) -> datetime.datetime | None: ...
    def names(self) -> Iterable[str]: ...

    def find(self, name: str) -> str:
        """The name that the file has within the package. Raises FileError."""

    def checksum_of(self, name: str) -> str | None: ...

    def link_of(self, name: str) -> Path | None:
        """The target of the link, if the file is to be restored as a symbolic link."""


class ListedContents:
    """The files that a manifest lists. Anything else that a desktop has packed with them is ignored."""

    def __init__(self, package: Package, path: Path) -> None:
        self.package = package
        self._path = path
        self._packed = package.names()
        self._by_plain_name = {_plain(name): name for name in self._packed}
        for name in self._packed:
            self._by_plain_name[name] = name  # the exact spelling goes before one that only looks the same
        self._by_checksum: dict[str, str] | None = None
        manifest_name = self._find_manifest()
        self._folder = _plain(manifest_name).removesuffix(BACKUP.name)
        self._manifest = self._read_manifest(manifest_name)
        self.made = self._manifest.made or package.date_of(manifest_name)
        size = sum(package.size_of(name) for name in self._packed)
        check_size(path, len(self._manifest.files), size)
        for name in self._packed:
            check_name(path, name, is_to_be_restored=False)
        for name in self._manifest.files:
            check_name(path, name, is_to_be_restored=True)

    def names(self) -> Iterable[str]:
        return self._manifest.files

    def find(self, name: str) -> str:
        found = self._by_name(name) or self._by_content(self._manifest.files[name])
        if found is None:
            raise missing_or_damaged(self._path, name)
        return found

    def checksum_of(self, name: str) -> str | None:
        return self._manifest.files[name]

    def link_of(self, name: str) -> Path | None:
        return None

    def _find_manifest(self) -> str:
        """The manifest's name. It lies at the top, or in a folder that a desktop has put round everything."""
        endings = f"/{BACKUP.name}", f"\\{BACKUP.name}"
        found = [name for name in self._packed if name == BACKUP.name or name.endswith(endings)]
        if not found:
            raise not_a_backup(self._path)
        depth = min(_plain(name).count("/") for name in found)
        nearest = [name for name in found if _plain(name).count("/") == depth]
        if len(nearest) > 1:
            raise several_backups(self._path)
        return nearest[0]

    def _read_manifest(self, name: str) -> Manifest:
        if self.package.size_of(name) > MANIFEST_LIMIT:
            raise not_a_backup(self._path)
        with self.package.open(name) as file:
            return decoded(file.read(self.package.size_of(name)), self._path, BACKUP, Manifest)

    def _by_name(self, name: str) -> str | None:
        return self._by_plain_name.get(self._folder + name) or self._by_plain_name.get(self._folder + _plain(name))

    def _by_content(self, checksum: str) -> str | None:
        """Finds a file by its checksum, because a zip program may have garbled its name."""
        if self._by_checksum is None:
            known = {self._by_name(name) for name in self._manifest.files}
            self._by_checksum = {self._checksum(name): name for name in self._packed if name not in known}
        return self._by_checksum.get(checksum)

    def _checksum(self, name: str) -> str:
        checksum = hashlib.sha256()
        with self.package.open(name) as file:
            for piece in pieces_of(file):
                checksum.update(piece)
        return checksum.hexdigest()


class KeptContents:
    """What an earlier restore has kept aside. It has no manifest, and its links are to be links again."""

    def __init__(self, folder: Path) -> None:
        self.package = FolderPackage(folder)
        self.made = self.package.date_of(".")
        self._names = [name for name in self.package.names() if name.partition("/")[0] in STORED]

    def names(self) -> Iterable[str]:
        return self._names

    def find(self, name: str) -> str:
        return name

    def checksum_of(self, name: str) -> str | None:
        return None

    def link_of(self, name: str) -> Path | None:
        file = self.package.folder / name
        return file.readlink() if file.is_symlink() else None


def missing_or_damaged(path: Path, name: str) -> DamagedFileError:
    return DamagedFileError(path, _("“{name}” in it is missing or damaged").format(name=excerpt(name)))


def several_backups(path: Path) -> FileError:
    return FileError(path, _("there are several backups in it; please choose one"))


def _plain(name: str) -> str:
    """The name with forward slashes and composed letters, however a desktop has spelt it."""
    return composed(name.replace("\\", "/"))
