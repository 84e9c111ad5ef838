"""The levels that the family has made or been sent. They are the files in one folder."""

import itertools
import os
import re
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from spielkiste.girders.play.draft import levels_folder, stored_name
from spielkiste.girders.play.formats import format_level, read_level
from spielkiste.girders.play.level_notes import LevelNotes, change_notes, read_notes
from spielkiste.girders.play.looks import known_look
from spielkiste.girders.play.origins import FROM_ELSEWHERE, OWN, OwnStage
from spielkiste.girders.play.packs import Packs
from spielkiste.girders.play.score_lists import list_of_own_level
from spielkiste.girders.play.signatures import copy_signatures
from spielkiste.girders.play.stages import PLAIN_LOOK
from spielkiste.girders.play.tags import Tag
from spielkiste.girders.rules import tuning
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.tiles import Tile
from spielkiste.locale import _
from spielkiste.platforms import patiently, rename_file
from spielkiste.storage.errors import FileError, Report
from spielkiste.storage.names import file_name_for
from spielkiste.storage.safe import write_file, writing
from spielkiste.storage.titled import TitledFolder

POINTS_TO_SPEND = 100  # on time and girders, for the third star


def _folder() -> TitledFolder:
    return TitledFolder(levels_folder(), ".txt")


def my_level_files() -> list[Path]:
    """The newest first."""
    return _folder().files()


def folder_to_choose_from() -> Path:
    """Where choosing a level file begins: among the family's levels, or in the working folder until there are any."""
    return levels_folder() if os.path.isdir(levels_folder()) else Path.cwd()


def my_stage(file: Path, notes: LevelNotes) -> OwnStage:
    """Raises FileError."""
    return _stage_of(file, read_level(file).level, notes)


def is_numbered_receipt(name: str) -> bool:
    """True for the name that a level gets if it arrives without a title."""
    number = re.search("[0-9]+", name)
    return number is not None and name == _receipt_name(number[0])


def rename_level(file: Path, title: str, packs: Packs, report: Report) -> None:
    """Its look and its high scores go with it. All else is stored by its rows, not its name. Raises FileError."""
    _move(file, file.with_name(file_name_for(title.strip().removesuffix(".txt") + ".txt")), packs, report)


def _move(file: Path, renamed: Path, packs: Packs, report: Report) -> None:
    """Raises FileError."""
    old_list = list_of_own_level(file.stem, packs)
    new_list = list_of_own_level(renamed.stem, packs)
    with writing(renamed):
        _folder().check_renaming(file, renamed)
        if os.path.lexists(new_list) and not _is_same_file(old_list, new_list):
            raise FileError(renamed, _("the high scores of another level have this name already"))
        rename_file(file, renamed)
        change_notes(partial(_note_renaming, file, renamed), report)
        if str(new_list) != str(old_list) and os.path.lexists(old_list):
            copy_signatures(old_list, new_list, report)
            new_list.parent.mkdir(exist_ok=True)
            rename_file(old_list, new_list)


def _note_renaming(file: Path, renamed: Path, notes: LevelNotes) -> None:
    notes.move_look(stored_name(file), stored_name(renamed))
    if is_numbered_receipt(file.stem) and (level := _level_in(renamed)):
        notes.add_origin(level, FROM_ELSEWHERE)  # until now, its name has said so


def _is_same_file(one: Path, other: Path) -> bool:
    """Where the system ignores the case, two names can lead to one file."""
    return os.path.lexists(one) and os.path.lexists(other) and one.samefile(other)


def delete_level(file: Path, packs: Packs, report: Report) -> None:
    """Deletes its high scores and notes too, which the next level of that name must not inherit. Raises FileError."""

    def forget(notes: LevelNotes) -> None:
        notes.set_look(stored_name(file), PLAIN_LOOK)
        if level and notes.origin_of(level) != OWN and _file_with(level) is None:
            notes.forget_origin(level)

    with writing(file):
        level = _level_in(file)
        for each in (file, list_of_own_level(file.stem, packs)):
            patiently(partial(each.unlink, missing_ok=True))
        change_notes(forget, report)


def received(level: Level, report: Report) -> OwnStage:
    """Saves a pasted level under the first free name, unless one of the family's has the same rows."""
    if file := _file_with(level):
        return _stage_of(file, level, read_notes(report))
    file = _free_receipt()
    _write(file, level, report)
    notes = change_notes(lambda notes: notes.set_look(stored_name(file), PLAIN_LOOK), report)
    return _stage_of(file, level, notes)


def kept_present(level: Level, tag: Tag, packs: Packs, report: Report) -> OwnStage:
    """Saves it under its title, unless one of the family's has the same rows. That one takes a higher score over."""
    file = _file_with(level)
    is_news = file is None or is_numbered_receipt(file.stem)
    if file is None:
        file = _free_file_for(tag.title, packs) if tag.title else _free_receipt()
        _write(file, level, report)
    elif is_news and tag.title:
        file = _titled(file, tag.title, packs, report)
    name = stored_name(file)

    def note(notes: LevelNotes) -> None:
        if is_news:
            notes.set_look(name, known_look(tag.look))
        has_come_home = not is_news and notes.origin_of(level).maker is None
        notes.add_origin(level, replace(tag.origin, maker=None) if has_come_home else tag.origin)

    return _stage_of(file, level, change_notes(note, report))


def _stage_of(file: Path, level: Level, notes: LevelNotes) -> OwnStage:
    for_minis = tuning.MINI_SAVED_POINTS * len(level.cells(Tile.MINI))
    for_coins = tuning.COIN_POINTS * len(level.cells(Tile.COIN))
    par = tuning.START_SCORE + for_minis + for_coins - POINTS_TO_SPEND
    return OwnStage(file.stem, level, notes.look_of(stored_name(file)), par=par, origin=notes.origin_of(level))


def _level_in(file: Path) -> Level | None:
    with suppress(FileError):
        return read_level(file).level
    return None


def _file_with(level: Level) -> Path | None:
    return next((file for file in my_level_files() if _level_in(file) == level), None)


def _write(file: Path, level: Level, report: Report) -> None:
    """A level that cannot be saved can still be played."""
    try:
        write_file(file, format_level(level).encode())
    except FileError as error:
        report(error.brief)


def _titled(file: Path, title: str, packs: Packs, report: Report) -> Path:
    """Renames a level that has once come without its title, and returns where it is now."""
    renamed = _free_file_for(title, packs)
    try:
        _move(file, renamed, packs, report)
    except FileError as error:
        report(error.brief)
    return renamed if os.path.lexists(renamed) else file


def _receipt_name(number: object) -> str:
    return _("Received {number}").format(number=number)


def _free_receipt() -> Path:
    files = (levels_folder() / f"{_receipt_name(number)}.txt" for number in itertools.count(1))
    return next(file for file in files if not os.path.lexists(file))


def _free_file_for(title: str, packs: Packs) -> Path:
    """Such as “Tower 2.txt”, if a level or a list of high scores has the title already."""
    files = map(_folder().file_for, _folder().free_titles(title))
    return next(file for file in files if not os.path.lexists(list_of_own_level(file.stem, packs)))
