"""A dataclass kept in a versioned JSON file."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from spielkiste.locale import _
from spielkiste.storage.errors import DamagedFileError, FileError, NewerFileError, Report
from spielkiste.storage.safe import read_or_set_aside, write_file, writing
from spielkiste.storage.text import MEGABYTE, excerpt, read_bytes, read_text

T = TypeVar("T")

VERSION = 1
SIZE_LIMIT = 64 * MEGABYTE


class _Header(msgspec.Struct):
    version: int


class Store(Generic[T]):
    """Never raises for a bad file or disk: it reports the trouble, and play goes on with what is in memory."""

    def __init__(self, path: Path, kind: type[T], report: Report) -> None:
        self.path = path
        self._kind = kind
        self._report = report
        self._unsaved: list[Callable[[T], None]] = []
        self._last_trouble = ""
        self._written = b""
        self.value: T = kind()
        self.reload()

    def reload(self) -> T:
        """Catches up with what another running copy may have saved."""
        try:
            self.value, self._written = self._newest(), b""
        except FileError as error:
            self._trouble(error)
        return self.value

    def change(self, edit: Callable[[T], None]) -> bool:
        """Edits the newest stored value and saves it. If that fails, the edit is tried again with the next one."""
        edit(self.value)
        self._unsaved.append(edit)
        try:
            with writing(self.path):
                newest = self.value if self._is_as_written() else self._newest()
                content = msgspec.json.encode({"version": VERSION, **msgspec.to_builtins(newest)}) + b"\n"
                write_file(self.path, content)
        except FileError as error:
            self._trouble(error)
            return False
        self.value, self._written, self._unsaved, self._last_trouble = newest, content, [], ""
        return True

    def _is_as_written(self) -> bool:
        """Then no other copy has saved since, and the file need not be checked anew, which for a long game is slow."""
        with suppress(FileError):
            return bool(self._written) and read_bytes(self.path, SIZE_LIMIT) == self._written
        return False

    def _newest(self) -> T:
        value = read_or_set_aside(self.path, self._read, self._report) or self._kind()
        for edit in self._unsaved:
            edit(value)
        return value

    def _read(self, path: Path) -> T:
        text = read_text(path, SIZE_LIMIT)
        try:
            if msgspec.json.decode(text, type=_Header).version > VERSION:
                raise NewerFileError(path)
            return msgspec.json.decode(text, type=self._kind)
        except (msgspec.MsgspecError, RecursionError) as error:
            cause = _("the file is damaged ({detail})").format(detail=excerpt(str(error), 120))
            raise DamagedFileError(path, cause) from error

    def _trouble(self, error: FileError) -> None:
        if error.brief != self._last_trouble:
            self._last_trouble = error.brief
            self._report(error.brief)
