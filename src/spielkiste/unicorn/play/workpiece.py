"""A level that is open in the editor, and the file in which every step is kept."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from spielkiste.locale import _
from spielkiste.storage.errors import FileError
from spielkiste.storage.family import Family
from spielkiste.storage.names import title_in
from spielkiste.storage.safe import writing
from spielkiste.storage.text import plain_line
from spielkiste.unicorn.play.campaign import WorldStage, find_stage
from spielkiste.unicorn.play.codes import Parcel
from spielkiste.unicorn.play.editing.blank import blank_level
from spielkiste.unicorn.play.editing.draft import Draft
from spielkiste.unicorn.play.level_files import (
    SUFFIX,
    add_tileset_picture,
    free_title,
    levels_folder,
    numbered_title,
    open_map,
    still_holds,
    write_map,
)
from spielkiste.unicorn.play.made import Challenge, MadeStage, challenge_in, read_challenge
from spielkiste.unicorn.play.makers import Maker, maker_of, note_maker, read_makers
from spielkiste.unicorn.play.my_levels import rename_level
from spielkiste.unicorn.play.named_levels import parcel_named
from spielkiste.unicorn.play.tiled.labels import LONGEST_TITLE, Label
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.level import Level


class _Home(NamedTuple):
    """A file that may be overwritten, for as long as it has this content."""

    file: Path
    content: bytes


class Workpiece:
    """Without a file that it may overwrite, its first change makes one among “My levels”."""

    def __init__(self, family: Family, level: Level, title: str, has_folders: bool = True) -> None:
        self.draft = Draft(level, self._keep)
        self.title = plain_line(title, LONGEST_TITLE) or _("My level")
        self.maker = Maker(family.current.name, family.current)
        self.warnings: list[str] = []  # about what the map holds, and the editor leaves out
        self._family = family
        self._has_folders = has_folders
        self._home: _Home | None = None
        self._label: Label | None = None  # the one in that file
        self._has_an_original = False  # which the player may believe to be changing
        self._challenge: Challenge | None = None  # the run that came with the original
        self._unsaved: Level | None = None
        self._last_trouble = ""

    @classmethod
    def new(cls, family: Family, has_folders: bool = True) -> "Workpiece":
        return cls(family, blank_level(), free_title(_("My level")), has_folders)

    @classmethod
    def copy_of(cls, stage: WorldStage, family: Family, has_folders: bool = True) -> "Workpiece":
        """Its signs keep their English words, by which the catalogue translates them."""
        return cls(family, read_map(stage.path).level, numbered_title(stage.title), has_folders)

    @classmethod
    def of_parcel(cls, parcel: Parcel, family: Family, has_folders: bool = True) -> "Workpiece":
        workpiece = cls(family, parcel.level, parcel.label.title, has_folders)
        workpiece.maker = Maker(parcel.label.maker)
        workpiece._challenge = challenge_in(parcel.run)
        workpiece._has_an_original = True
        return workpiece

    @classmethod
    def of_stage(cls, stage: MadeStage, family: Family, has_folders: bool = True) -> "Workpiece":
        """As its file is now. If that is gone or damaged, as it was shown."""
        if os.path.isfile(stage.path):
            with suppress(FileError):
                return cls.of_file(stage.path, family, has_folders)
        return cls(family, stage.level, stage.title, has_folders)

    @classmethod
    def of_file(cls, path: Path, family: Family, has_folders: bool = True) -> "Workpiece":
        """One that does not exist is written at once. Raises FileError."""
        path = path.absolute()
        if not os.path.lexists(path):
            return cls._begun_in(path, family, has_folders)
        is_among_my_levels = levels_folder().holds(path)
        is_picked_copy = not has_folders and not is_among_my_levels
        file, title, content = open_map(path, is_picked_copy)
        workpiece = cls(family, file.level, title, has_folders)
        workpiece.warnings = file.warnings
        workpiece.maker = maker_of(file.label, read_makers(family.report), family)
        workpiece._has_an_original = True
        is_nobodys = not is_among_my_levels and not file.label.maker
        if content and not is_picked_copy and (is_nobodys or workpiece.maker.member == family.current):
            workpiece._home = _Home(path, content)
            workpiece._label = file.label
        return workpiece

    @classmethod
    def _begun_in(cls, path: Path, family: Family, has_folders: bool) -> "Workpiece":
        if path.suffix.lower() != SUFFIX:
            raise FileError(path, _("there is no such file, and the name of a new level must end in .tmx"))
        workpiece = cls(family, blank_level(), title_in(path.stem), has_folders)
        workpiece._write(path, workpiece.draft.level, workpiece.title)
        return workpiece

    @property
    def file(self) -> Path | None:
        return self._home.file if self._home else None

    @property
    def is_saved(self) -> bool:
        return self._unsaved is None

    def is_kept_in(self, file: Path) -> bool:
        """And nothing else has changed that file since."""
        return self._home is not None and self._home.file == file and still_holds(*self._home)

    def stage(self) -> MadeStage:
        """The level as it is now."""
        stage = MadeStage.of(self.draft.level, self.file or Path(), self.title, self.maker)
        if self.maker.member:
            return stage
        return replace(stage, challenge=self._challenge or read_challenge(stage, self._family.report))

    def move_to(self, family: Family) -> None:
        """For one that was opened before the window: from now on, it reports to the app's family."""
        self._family = family

    def save_what_is_left(self) -> None:
        """Tries again, if the last step could not be saved."""
        if self._unsaved:
            self._keep(self._unsaved)

    def rename(self, typed: str) -> None:
        """It counts as a change. A file outside “My levels” keeps its name. Raises FileError."""
        title = plain_line(typed, LONGEST_TITLE)
        if title in ("", self.title):
            return
        folder = levels_folder()
        with writing(self.file or folder.file_for(title)):
            file = self._file_to_overwrite()
            if file is None:
                folder.check_renaming(None, folder.file_for(title))
                self._write_a_new_file(self.draft.level, title)
            elif folder.holds(file):
                renamed = rename_level(file, title, self._family)
                self._write(renamed, self.draft.level, title)
            else:
                self._write(file, self.draft.level, title)

    def _keep(self, level: Level) -> None:
        self._unsaved = level
        self.maker = Maker(self._family.current.name, self._family.current)
        try:
            with writing(self.file or levels_folder().file_for(self.title)):
                if file := self._file_to_overwrite():
                    self._write(file, level, self.title)
                else:
                    self._write_a_new_file(level, free_title(self.title))
        except FileError as error:
            if error.cause != self._last_trouble:
                self._last_trouble = error.cause
                self._family.report(error.brief)

    def _file_to_overwrite(self) -> Path | None:
        """Among “My levels” it may have got another name, because another device has used the same."""
        if self._home is None:
            return None
        file, content = self._home
        if still_holds(file, content):
            return file
        if not levels_folder().holds(file):
            return None
        return next((other for other in levels_folder().files() if still_holds(other, content)), None)

    def _write_a_new_file(self, level: Level, title: str) -> None:
        is_a_copy = self._has_an_original or self._home is not None
        self._write(levels_folder().file_for(title), level, title)
        if is_a_copy:
            words = _("The original stays as it is. Your copy is in “My levels”, as “{title}”.")
            self._family.report(words.format(title=title))

    def _write(self, file: Path, level: Level, title: str) -> None:
        """Whoever changes a level is its maker. Raises FileError."""
        member = self._family.current
        label = Label(title, member.name)
        if label != self._label or file != self.file:
            with suppress(FileError):  # the work matters more; without the note, the name in the map decides
                note_maker(label, member, self._family.report)
        self._home = _Home(file, write_map(file, level, label))
        if self._has_folders:
            add_tileset_picture(file)
        self._label = label
        self.title = title
        self.maker = Maker(member.name, member)
        self._unsaved = None
        self._last_trouble = ""


def workpiece_named(name: str | None, family: Family) -> Workpiece:
    """A file, a shipped level or a code; without a name, a new level. Raises FileError."""
    if name is None:
        return Workpiece.new(family)
    stage = find_stage(name)
    if isinstance(stage, WorldStage):
        return Workpiece.copy_of(stage, family)
    if parcel := parcel_named(name):
        return Workpiece.of_parcel(parcel, family)
    return Workpiece.of_file(stage.path, family)
