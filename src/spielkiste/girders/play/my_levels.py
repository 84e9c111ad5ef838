"""The levels that the family has made or been sent. They are the files in one folder."""

import itertools
import os
from contextlib import suppress
from functools import partial
from pathlib import Path

from spielkiste.girders.play.draft import levels_folder
from spielkiste.girders.play.formats import format_level, read_level
from spielkiste.girders.play.packs import Packs
from spielkiste.girders.play.score_lists import list_of_own_level
from spielkiste.girders.play.signatures import copy_signatures
from spielkiste.girders.play.stages import RatedStage
from spielkiste.girders.rules import tuning
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.tiles import Tile
from spielkiste.locale import _
from spielkiste.platforms import patiently
from spielkiste.storage.errors import FileError, Report
from spielkiste.storage.folders import newest_first
from spielkiste.storage.names import file_name_for
from spielkiste.storage.safe import write_file, writing
from spielkiste.storage.text import name_key

POINTS_TO_SPEND = 100  # on time and girders, for the third star


def my_level_files() -> list[Path]:
    """The newest first."""
    return newest_first([levels_folder()], ".txt")


def folder_to_choose_from() -> Path:
    """Where choosing a level file begins: among the family's levels, or in the working folder until there are any."""
    return levels_folder() if os.path.isdir(levels_folder()) else Path.cwd()


def my_stage(file: Path) -> RatedStage:
    """Raises FileError."""
    return rated(file.stem, read_level(file).level)


def rename_level(file: Path, title: str, packs: Packs, report: Report) -> None:
    """Renames its high-score list too. Stars and best runs are stored by its rows, not its name. Raises FileError."""
    renamed = file.with_name(file_name_for(title.strip().removesuffix(".txt") + ".txt"))
    old_list = list_of_own_level(file.stem, packs)
    new_list = list_of_own_level(renamed.stem, packs)
    with writing(renamed):
        taken = {name_key(other.name) for other in my_level_files() if other != file}  # Windows ignores the case
        if name_key(renamed.name) in taken:
            raise FileError(renamed, _("another level has this name already"))
        if os.path.lexists(new_list) and not _is_same_file(old_list, new_list):
            raise FileError(renamed, _("the high scores of another level have this name already"))
        patiently(lambda: file.rename(renamed))
        if new_list != old_list and os.path.lexists(old_list):
            copy_signatures(old_list, new_list, report)
            new_list.parent.mkdir(exist_ok=True)
            patiently(lambda: old_list.replace(new_list))


def _is_same_file(one: Path, other: Path) -> bool:
    """Where the system ignores the case, two names can lead to one file."""
    return os.path.lexists(one) and os.path.lexists(other) and one.samefile(other)


def delete_level(file: Path, packs: Packs) -> None:
    """Deletes its high scores too, which the next level of that name must not inherit. Raises FileError."""
    with writing(file):
        for each in (file, list_of_own_level(file.stem, packs)):
            patiently(partial(each.unlink, missing_ok=True))


def rated(name: str, level: Level) -> RatedStage:
    for_minis = tuning.MINI_SAVED_POINTS * len(level.cells(Tile.MINI))
    for_coins = tuning.COIN_POINTS * len(level.cells(Tile.COIN))
    return RatedStage(name, level, par=tuning.START_SCORE + for_minis + for_coins - POINTS_TO_SPEND)


def received(level: Level, report: Report) -> RatedStage:
    """Saves a pasted level under the first free name, unless one of the family's has the same rows."""
    for file in my_level_files():
        with suppress(FileError):
            stage = my_stage(file)
            if stage.level == level:
                return stage
    names = (_("Received {number}").format(number=number) for number in itertools.count(1))
    name = next(name for name in names if not os.path.lexists(levels_folder() / f"{name}.txt"))
    try:
        write_file(levels_folder() / f"{name}.txt", format_level(level).encode())
    except FileError as error:
        report(error.brief)
    return rated(name, level)
