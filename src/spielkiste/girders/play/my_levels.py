"""The levels that the family has made or been sent: a pack without a list, made of the files in one folder."""

import itertools
import os
from contextlib import suppress
from pathlib import Path

from spielkiste.girders.play.draft import levels_folder
from spielkiste.girders.play.formats import format_level, read_level
from spielkiste.girders.play.stages import RatedStage
from spielkiste.girders.rules import tuning
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.tiles import Tile
from spielkiste.locale import _
from spielkiste.storage.errors import FileError, Report
from spielkiste.storage.safe import write_file

POINTS_TO_SPEND = 100  # on time and girders, for the third star


def my_level_files() -> list[Path]:
    """The newest first."""
    with suppress(OSError):
        files = [file for file in levels_folder().iterdir() if file.suffix.lower() == ".txt" and file.is_file()]
        return sorted(files, key=lambda file: (-file.stat().st_mtime, file.name))
    return []


def my_stage(file: Path) -> RatedStage:
    """Raises FileError."""
    return rated(file.stem, read_level(file).level)


def rated(name: str, level: Level) -> RatedStage:
    gains = tuning.MINI_SAVED_POINTS * len(level.cells(Tile.MINI)) + tuning.COIN_POINTS * len(level.cells(Tile.COIN))
    return RatedStage(name, level, par=tuning.START_SCORE + gains - POINTS_TO_SPEND)


def received(level: Level, report: Report) -> RatedStage:
    """Keeps it among the others, unless it is there already."""
    for file in my_level_files():
        with suppress(FileError):
            if (stage := my_stage(file)).level == level:
                return stage
    names = (_("Received {number}").format(number=number) for number in itertools.count(1))
    name = next(name for name in names if not os.path.lexists(levels_folder() / f"{name}.txt"))
    try:
        write_file(levels_folder() / f"{name}.txt", format_level(level).encode())
    except FileError as error:
        report(error.brief)
    return rated(name, level)
