"""What a player may give as a level: a map file, a shipped level's name, a code, or a text file that holds a code."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from spielkiste.storage.errors import LONGEST_FILE_NAME, DamagedFileError, FileError
from spielkiste.storage.level_codes import code_as_a_file, kind_in
from spielkiste.storage.text import read_text
from spielkiste.unicorn.play.campaign import Stage, WorldStage, find_stage
from spielkiste.unicorn.play.codes import Parcel, is_code, map_and_run_in
from spielkiste.unicorn.play.tiled.labels import Label
from spielkiste.unicorn.play.tiled.reader import MapFile, read_map
from spielkiste.unicorn.rules.recording import Recording


@dataclass(frozen=True, eq=False)
class CodeStage(Stage):
    """A level that came in a code. Its path is no map, and only good for messages."""


class Opened(NamedTuple):
    stage: Stage
    file: MapFile
    run: Recording | None = None  # only a code brings one

    @property
    def is_from_a_code(self) -> bool:
        return isinstance(self.stage, CodeStage)

    @property
    def parcel(self) -> Parcel:
        """The level as it is sent. A shipped one gets its title, which its map does not hold."""
        label = Label(self.stage.title) if isinstance(self.stage, WorldStage) else self.file.label
        return Parcel(self.file.level, label, self.run)


def open_level(name: str | Path) -> Opened:
    """Raises FileError, which never quotes a code."""
    if isinstance(name, str) and _is_meant_as_a_code(name):
        return _from_code(name, code_as_a_file())
    stage = find_stage(name)
    try:
        return Opened(stage, read_map(stage.path))
    except DamagedFileError:
        text = _text_with_a_code(stage.path)
        if text is None:
            raise
    return _from_code(text, stage.path)


def parcel_named(name: str) -> Parcel | None:
    """For a code, or a file that holds one. None for any other name, also of a file to be made. Raises FileError."""
    if not (_is_meant_as_a_code(name) or os.path.isfile(name)):
        return None
    opened = open_level(name)
    return opened.parcel if opened.is_from_a_code else None


def _is_meant_as_a_code(name: str) -> bool:
    """What is too long for a file's name may be a code that has lost its beginning."""
    is_too_long = any(len(part) > LONGEST_FILE_NAME for part in Path(name).parts)
    return (is_code(name) or is_too_long) and not os.path.lexists(name)


def _text_with_a_code(path: Path) -> str | None:
    try:
        text = read_text(path)
    except FileError:
        return None
    return text if kind_in(text) else None


def _from_code(text: str, path: Path) -> Opened:
    try:
        file, run = map_and_run_in(text)
    except FileError as error:
        raise DamagedFileError(path, error.cause) from error
    return Opened(CodeStage(file.label.title or path.stem, path), file, run)
