"""A dataclass kept as versioned JSON. Where its bytes lie is up to a `Slot`."""

from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from dataclasses import fields
from functools import partial
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

import msgspec

from spielkiste.storage.errors import DamagedFileError, FileError, NewerFileError, Report
from spielkiste.storage.formats import Format
from spielkiste.storage.text import damage_from, decode
from spielkiste.storage.upgrades import PlayerNamed, nobody

T = TypeVar("T")


class Slot(Protocol):
    """The place of one stored document. Every method raises FileError."""

    @property
    def path(self) -> Path:
        """The name by which messages refer to it."""

    def read(self) -> bytes | None:
        """The stored bytes, or None if there are none."""

    def write(self, content: bytes) -> None:
        """Stores the bytes, whole or not at all."""

    def set_aside(self, damage: DamagedFileError) -> str:
        """Empties the slot, keeps what it held elsewhere, and returns what to tell the player."""

    def locked(self) -> AbstractContextManager[None]:
        """Keeps other copies of the app from writing within the `with` block."""


class _Header(msgspec.Struct):
    version: int


class Store(Generic[T]):
    """Holds one stored value in `value`, and saves every change to it.

    Bad data or a failed write is reported, and play goes on with what is in memory.
    An older version is upgraded as it is read. Reading alone never writes it back.
    """

    def __init__(
        self, slot: Slot, format_: Format, kind: type[T], report: Report, player_named: PlayerNamed = nobody
    ) -> None:
        self._slot = slot
        self._format = format_
        self._kind = kind
        self._report = report
        self._player_named = player_named
        self._unsaved: list[Callable[[T], None]] = []
        self._last_trouble = ""
        self._known: bytes | None = None  # what the slot held when it was last read or written
        self.value: T = kind()
        self.reload()

    def reload(self) -> T:
        """Catches up with what another running copy may have saved."""
        try:
            self._catch_up()
        except FileError as error:
            self._trouble(error)
        return self.value

    def change(self, edit: Callable[[T], None]) -> bool:
        """Edits the newest stored value and saves it. If that fails, the edit is tried again with the next one."""
        try:
            self.change_or_raise(edit)
        except FileError as error:
            self._trouble(error)
            return False
        return True

    def change_or_raise(self, edit: Callable[[T], None]) -> None:
        """As `change`, for a caller that cannot go on unless it is saved. Raises FileError."""
        edit(self.value)
        self._unsaved.append(edit)
        with self._slot.locked():
            self._catch_up()
            content = content_of(self.value, self._format)
            self._slot.write(content)
        self._known = content
        self._unsaved = []
        self._last_trouble = ""

    def replace(self, value: T) -> bool:
        """Saves this value in place of whatever is stored. Returns whether that succeeded, as `change` does."""
        return self.change(partial(overwrite, source=value))

    def replace_or_raise(self, value: T) -> None:
        """As `replace`, for a caller that cannot go on unless it is saved. Raises FileError."""
        self.change_or_raise(partial(overwrite, source=value))

    def _catch_up(self) -> None:
        """Reads the slot if its content has changed, and applies the unsaved edits to what it holds now."""
        try:
            content = self._slot.read()
            if content == self._known:
                return
            value = self._kind() if content is None else self._decoded(content)
        except DamagedFileError as damage:
            self._report(self._slot.set_aside(damage))
            content = None
            value = self._kind()
        for edit in self._unsaved:
            edit(value)
        self.value = value
        self._known = content

    def _decoded(self, content: bytes) -> T:
        return decoded(content, self._slot.path, self._format, self._kind, self._player_named)

    def _trouble(self, error: FileError) -> None:
        """Reports the error, unless it is the same as the last one."""
        if error.brief != self._last_trouble:
            self._last_trouble = error.brief
            self._report(error.brief)


def overwrite(target: T, source: T) -> None:
    """Copies all fields of one dataclass into another, for an edit, which has to change its argument in place."""
    for name, value in _fields_of(source).items():
        setattr(target, name, value)


def _fields_of(value: Any) -> dict[str, object]:
    return {field.name: getattr(value, field.name) for field in fields(value)}


def encoded(data: object) -> bytes:
    return msgspec.json.encode(data) + b"\n"


def content_of(value: object, format_: Format) -> bytes:
    """A dataclass as its file holds it."""
    return encoded({"version": format_.version, **_fields_of(value)})


def is_newer(content: bytes, format_: Format) -> bool:
    with suppress(msgspec.MsgspecError, RecursionError):
        return msgspec.json.decode(content, type=_Header).version > format_.version
    return False


def decoded(content: bytes, path: Path, format_: Format, kind: type[T], player_named: PlayerNamed = nobody) -> T:
    """Reads JSON of any version up to the newest. Raises DamagedFileError and NewerFileError."""
    text = decode(content, path)
    try:
        version = msgspec.json.decode(text, type=_Header).version
        if version > format_.version:
            raise NewerFileError(path)
        if version == format_.version:
            return msgspec.json.decode(text, type=kind)
        return msgspec.convert(format_.upgraded(msgspec.json.decode(text), player_named), kind)
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        raise damage_from(error, path) from error
