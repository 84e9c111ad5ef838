"""The folder of “My levels”, and the maps that the game itself writes."""

import os
import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from spielkiste.storage.errors import FileError
from spielkiste.storage.folders import data_folder
from spielkiste.storage.names import title_in
from spielkiste.storage.safe import write_file
from spielkiste.storage.text import decode, plain_line, read_bytes
from spielkiste.storage.titled import TitledFolder
from spielkiste.unicorn.play.tiled.labels import LONGEST_TITLE, Label
from spielkiste.unicorn.play.tiled.limits import FILE_SIZE
from spielkiste.unicorn.play.tiled.reader import MapFile, parse_map, read_map
from spielkiste.unicorn.play.tiled.writer import TILESET_PICTURE, format_map, is_as_written
from spielkiste.unicorn.rules.level import Level

SUFFIX = ".tmx"
_ROOM_FOR_A_NUMBER = 6  # characters


class OpenedMap(NamedTuple):
    file: MapFile
    title: str
    content: bytes | None  # None if it may hold more than the game would write back


def levels_folder() -> TitledFolder:
    return TitledFolder(data_folder() / "unicorn" / "levels", SUFFIX)


def title_by_name(path: Path) -> str:
    return title_in(path.stem)


def open_map(path: Path, is_copy: bool = False) -> OpenedMap:
    """In “My levels”, a map that cannot be rewritten goes by its file's name, which can be. Raises FileError."""
    content = read_bytes(path, FILE_SIZE)
    text = decode(content, path)
    is_ours = is_as_written(text)
    file = _parse_ours(text, path) if is_ours else read_map(path, is_copy)
    is_whole = is_ours and not file.warnings
    has_its_title = file.label.title and (is_whole or not levels_folder().holds(path))
    title = file.label.title if has_its_title else title_by_name(path)
    return OpenedMap(file, title, content if is_whole else None)


@lru_cache(maxsize=16)
def _parse_ours(text: str, path: Path) -> MapFile:
    """A list that is read again gets the very same levels, and so keeps their thumbnails."""
    return parse_map(text, path)


def still_holds(path: Path, content: bytes) -> bool:
    with suppress(OSError, FileError):
        return path.stat().st_size == len(content) and read_bytes(path, FILE_SIZE) == content
    return False


def free_title(wanted: str) -> str:
    """“Tower”, or if that is taken “Tower 2”. After that comes “Tower 3”, and not “Tower 2 2”."""
    folder = levels_folder()
    if next(folder.free_titles(wanted)) == wanted:
        return wanted
    return numbered_title(wanted)


def numbered_title(original: str) -> str:
    """A free title for a copy."""
    stem = plain_line(re.sub(r" [0-9]{1,4}$", "", original), LONGEST_TITLE - _ROOM_FOR_A_NUMBER)
    return next(title for title in levels_folder().free_titles(stem) if title not in (stem, original))


def write_map(path: Path, level: Level, label: Label) -> bytes:
    """Returns what it has written. Raises FileError."""
    content = format_map(level, label).encode()
    write_file(path, content)
    return content


def add_tileset_picture(beside: Path) -> None:
    """Only Tiled needs it. A file of that name may be the author's own."""
    picture = beside.with_name(TILESET_PICTURE.name)
    if not os.path.lexists(picture):
        with suppress(FileError):
            write_file(picture, read_bytes(TILESET_PICTURE, FILE_SIZE))
