"""Stores whose bytes lie in files, in the user's folders."""

import os
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TypeVar

from spielkiste.storage.errors import DamagedFileError, FileError, Report
from spielkiste.storage.folders import place_of
from spielkiste.storage.formats import Format
from spielkiste.storage.safe import set_aside, write_file, writing
from spielkiste.storage.store import Store, decoded, encoded
from spielkiste.storage.text import MEGABYTE, read_bytes
from spielkiste.storage.upgrades import PlayerNamed, nobody

T = TypeVar("T")

SIZE_LIMIT = 200 * MEGABYTE


class FileSlot:
    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self) -> bytes | None:
        return read_bytes(self.path, SIZE_LIMIT) if os.path.lexists(self.path) else None

    def write(self, content: bytes) -> None:
        write_file(self.path, content)

    def set_aside(self, damage: DamagedFileError) -> str:
        return set_aside(damage)

    def locked(self) -> AbstractContextManager[None]:
        return writing(self.path)


def file_of(format_: Format, folder: Path | None = None) -> Path:
    """The format's file in that player's folder. Without a folder, the file that the whole family shares."""
    return folder / format_.name if folder else place_of(format_.name)


def open_store(
    format_: Format, kind: type[T], report: Report, folder: Path | None = None, player_named: PlayerNamed = nobody
) -> Store[T]:
    return Store(FileSlot(file_of(format_, folder)), format_, kind, report, player_named)


def upgrade_file(file: Path, format_: Format, player_named: PlayerNamed) -> None:
    """Rewrites an older file in the newest version, whole or not at all. Raises FileError if the write fails."""
    if _upgraded_content(file, format_, player_named) is None:
        return
    with writing(file):
        # Read it again, because another copy may have saved while we waited for the lock.
        if content := _upgraded_content(file, format_, player_named):
            write_file(file, content)


def _upgraded_content(file: Path, format_: Format, player_named: PlayerNamed) -> bytes | None:
    """None if there is nothing to do. A file that cannot be read is left for its store to report."""
    try:
        content = read_bytes(file, SIZE_LIMIT)
        if content.startswith(b'{"version":%d,' % format_.version):
            return None
        data = decoded(content, file, format_, dict, player_named)
    except FileError:
        return None
    return encoded({"version": format_.version} | data)
