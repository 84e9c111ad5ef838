"""The kinds of file that tablets share. A file of no such kind is neither sent nor taken."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from spielkiste.platforms import FORBIDS_SOME_FILE_NAMES
from spielkiste.storage.folders import STORED
from spielkiste.storage.formats import OF_EACH_PLAYER, Format
from spielkiste.storage.names import LONGEST_NAME, file_name_for
from spielkiste.storage.sharing.joining import Versions
from spielkiste.storage.store import content_of, decoded
from spielkiste.storage.text import printable

T = TypeVar("T")

ANY_PLAYERS = "(players/[0-9a-f]{8}/)?"  # the first player's files lie in the data folder itself
ANY_NAME = r"[^/\\]+"
_DEEPEST = 5  # folders


class FileKind(NamedTuple):
    pattern: str  # a regular expression for the path within the data folder
    check: Callable[[bytes, Path], object]  # raises FileError unless the content is of this kind
    join: Callable[[Versions[bytes], Path], bytes | None]  # None keeps both. An empty `base` stands for no file.
    can_be_deleted: bool = False
    never_changes: bool = False  # so a tablet need not remember how it was, and can play before it has arrived
    is_for_tablets: bool = True  # if not, it only travels to the computer


def stored_as(format_: Format, kind: type[T], join: Callable[[Versions[T]], T]) -> FileKind:
    def read(content: bytes, path: Path) -> T:
        return decoded(content, path, format_, kind)

    def join_contents(contents: Versions[bytes], path: Path) -> bytes:
        values = contents.each(lambda content: read(content, path) if content else kind())
        return content_of(join(values), format_)

    folder = ANY_PLAYERS if format_ in OF_EACH_PLAYER else ""
    return FileKind(folder + re.escape(format_.name), read, join_contents)


def keep_stored(contents: Versions[bytes], path: Path) -> bytes:
    return contents.stored


def keep_both(contents: Versions[bytes], path: Path) -> bytes | None:
    """For a level: if both have worked on it, each keeps their own."""
    return contents.sent if contents.stored in (contents.base, contents.sent) else None


class SharedFiles:
    """The order of the kinds is the order in which their files travel."""

    def __init__(self, kinds: Sequence[FileKind]) -> None:
        self._kinds = sorted(kinds, key=lambda kind: kind.never_changes)
        self._rank_of = cache(self._find_rank)

    def kind_of(self, name: str) -> FileKind | None:
        rank = self._find_rank(name)
        return None if rank is None else self._kinds[rank]

    def in_order(self, names: set[str]) -> list[tuple[str, FileKind]]:
        """Leaves out the names that are of no kind."""
        ranked = [(rank, name) for name in names if (rank := self._rank_of(name)) is not None]
        return [(name, self._kinds[rank]) for rank, name in sorted(ranked)]

    def _find_rank(self, name: str) -> int | None:
        if not all(map(_is_a_plain_name, name.split("/"))):
            return None
        return next((rank for rank, kind in enumerate(self._kinds) if re.fullmatch(kind.pattern, name)), None)


def names_in(folder: Path) -> set[str]:
    """The paths of all stored files, within that folder."""
    return {name for top in STORED for name in _names_at(folder, top)}


def _names_at(folder: Path, top: str) -> Iterator[str]:
    if os.path.isfile(folder / top):
        yield top
    for parent, folders, files in os.walk(folder / top, followlinks=True):
        within = Path(parent).relative_to(folder)
        if len(within.parts) >= _DEEPEST:
            folders.clear()  # a link may lead in a circle
        prefix = within.as_posix()
        yield from (f"{prefix}/{file}" for file in files)


def _is_a_plain_name(name: str) -> bool:
    """One that leads nowhere else, and is not hidden."""
    if name.startswith(".") or name != printable(name) or len(name.encode()) > LONGEST_NAME:
        return False
    return not FORBIDS_SOME_FILE_NAMES or file_name_for(name) == name
