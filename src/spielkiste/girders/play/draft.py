"""A level being edited, with undo and redo. Unsaved work is kept on disk after every change."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath

from spielkiste.girders.play.formats import MAX_SIDE, format_level, read_level
from spielkiste.girders.play.level_notes import LevelNotes, change_notes
from spielkiste.girders.play.looks import known_look
from spielkiste.girders.play.origins import OWN, Challenge, NotedStage, Origin, origin_of
from spielkiste.girders.play.packs import PackStage
from spielkiste.girders.play.round import Round
from spielkiste.girders.play.stages import PLAIN_LOOK, Stage
from spielkiste.girders.rules.level import Cell, Level
from spielkiste.girders.rules.tiles import Tile
from spielkiste.locale import _
from spielkiste.storage.disk import open_store
from spielkiste.storage.errors import FileError, Report
from spielkiste.storage.family import Member
from spielkiste.storage.folders import data_folder
from spielkiste.storage.formats import GIRDERS_DRAFT
from spielkiste.storage.names import file_name_for, free_name_beside, storable, title_in
from spielkiste.storage.safe import write_file
from spielkiste.storage.unfinished import WorkInProgress

BLANK = Level(("_" * 16,) * 6 + ("_M____________D_", "WWWWWS_____SWWWW"))
MOST_UNDOS = 500


@dataclass
class Unsaved:
    """A draft as it is stored."""

    rows: list[str] = field(default_factory=list)  # none when all is saved
    file: str | None = None  # see `stored_name`
    waiting: list["Unsaved"] = field(default_factory=list)  # drafts of other running copies
    look: str = PLAIN_LOOK
    origin: Origin = OWN  # of these very rows

    def __post_init__(self) -> None:
        """Raises ValueError if the rows are no level, so that the store treats its file as damaged."""
        if self.rows and not _is_rectangle(self.rows):
            raise ValueError("not a rectangle")
        for letter in set("".join(self.rows)):
            Tile(letter)  # raises for an unknown one

    @property
    def is_unfinished(self) -> bool:
        return bool(self.rows)

    @property
    def can_go_on(self) -> bool:
        return self.is_unfinished


def _is_rectangle(rows: list[str]) -> bool:
    """Of a size that a level may have."""
    width, height = len(rows[0]), len(rows)
    return all(len(row) == width for row in rows) and 1 <= width <= MAX_SIDE and height <= MAX_SIDE


def levels_folder() -> Path:
    return data_folder() / "girders" / "levels"


def stored_name(file: Path) -> str:
    """A file's path as it is stored. Within the data folder it is relative, and so right on any computer."""
    for folder in (levels_folder(), data_folder()):
        for spelling in (folder, Path(os.path.realpath(folder))):  # the folder may be a link
            if file.is_relative_to(spelling):
                relative = folder.relative_to(data_folder()) / file.relative_to(spelling)
                return storable(relative.as_posix())
    return storable(os.path.abspath(file))


def _file_called(stored: str) -> Path:
    """The opposite of `stored_name`. A file whose folder this computer does not have goes to "My levels"."""
    as_on_any_system = PureWindowsPath(stored)
    if not as_on_any_system.anchor and ".." not in as_on_any_system.parts:
        return data_folder() / stored
    if Path(stored).is_absolute() and os.path.isdir(Path(stored).parent):
        return Path(stored)
    return levels_folder() / as_on_any_system.name


def file_to_save_to(stage: Stage, opened_from: Path) -> Path | None:
    """None for a level of a pack, which the editor must not overwrite."""
    return None if isinstance(stage, PackStage) else opened_from.absolute()


def title_of(file: Path) -> str:
    """A level file's name as the player typed it, with its extension."""
    return title_in(file.name)


class Draft:
    """Unless the device `has_folders`, every level is saved into "My levels", wherever it came from."""

    def __init__(self, report: Report, has_folders: bool = True) -> None:
        self.has_folders = has_folders
        self._report = report
        store = open_store(GIRDERS_DRAFT, Unsaved, report)
        unsaved = store.value
        self._in_progress = WorkInProgress(store, instead_of=unsaved)
        self.level = Level(tuple(unsaved.rows)) if unsaved.rows else BLANK
        self.file = self._home_of(_file_called(unsaved.file) if unsaved.file else None)
        self._saved = None if unsaved.rows else BLANK  # the level as it was last opened or saved
        self.look = known_look(unsaved.look)
        self._saved_look = self.look
        self._opened: Stage | None = None
        self._origins = {self.level: unsaved.origin}  # by level, so that a change ends one and an undo brings it back
        self._committed = self.level  # the level before the stroke that is being painted
        self._past: list[Level] = []
        self._future: list[Level] = []

    @property
    def stage(self) -> Stage:
        name = _("My level")
        if self.file:
            name = self.file.stem
        elif self._opened and self._opened.level == self.level:
            name = file_name_for(self._opened.title)
        return NotedStage(name, self.level, self.look, origin=self.origin)

    @property
    def origin(self) -> Origin:
        return self._origins.get(self.level, OWN)

    @property
    def folder(self) -> Path:
        return self.file.parent if self.file else levels_folder()

    @property
    def has_changes(self) -> bool:
        return self.level != self._saved or self.look != self._saved_look

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def open(self, stage: Stage, file: Path | None) -> None:
        self.level = stage.level
        self.look = stage.look
        self.file = self._home_of(file)
        self._saved = stage.level
        self._saved_look = stage.look
        self._opened = stage
        self._origins = {stage.level: origin_of(stage)}
        self._past = []
        self._future = []
        self._keep()

    def choose_look(self, look: str) -> None:
        self.commit()
        self.look = look
        self._keep()

    def note_test(self, round_: Round, player: Member) -> None:
        """A test play that has saved all Minis without a hint sets a score to beat."""
        if round_.game.all_saved and not round_.hinted and round_.stage.level == self.level:
            tested = Origin(challenge=Challenge(round_.game.score, player.own_name))
            self._origins[self.level] = self.origin.joined_with(tested)
            if self.file and not self.has_changes:
                self._write_notes(self.file)
            self._keep()

    def paint(self, cell: Cell, tile: Tile) -> bool:
        """True if that changed anything. A whole stroke becomes one step of undo at `commit`."""
        column, row = cell
        rows = list(self.level.rows)
        if not self.level.contains(cell) or rows[row][column] == tile:
            return False
        rows[row] = rows[row][:column] + tile + rows[row][column + 1 :]
        self.level = Level(tuple(rows))
        return True

    def drop_stroke(self) -> None:
        """Takes back what has been painted since the last `commit`."""
        self.level = self._committed

    def resize(self, wider: int, higher: int) -> None:
        """Columns come and go on the right, and rows at the top, since levels are built from the floor up."""
        width = max(1, min(MAX_SIDE, self.level.width + wider))
        height = max(1, min(MAX_SIDE, self.level.height + higher))
        rows = list(self.level.rows)
        while len(rows) < height:
            rows.insert(0, "")
        while len(rows) > height:
            del rows[0]
        padded = [row.ljust(width, Tile.EMPTY) for row in rows]
        self.level = Level(tuple(row[:width] for row in padded))
        self.commit()

    def commit(self) -> bool:
        """True if there was something to commit."""
        if self.level == self._committed:
            return False
        self._past = [*self._past[-MOST_UNDOS:], self._committed]
        self._future = []
        self._keep()
        return True

    def undo(self) -> None:
        self.commit()
        self._step(self._past, self._future)

    def redo(self) -> None:
        self.commit()
        self._step(self._future, self._past)

    def file_named(self, typed: str) -> Path:
        """Where it would be saved under that title, or that path."""
        name = typed.strip() or _("My level")
        if self.file and name == title_in(self.file.name):
            return self.file
        folder = self.folder
        typed_folder, rest = os.path.split(os.path.expanduser(name))
        # "Up/Down" is a title, unless there is a folder Up; and so is "C: Cellar".
        looks_like_a_path = typed_folder and re.search(r"[/\\]", name)
        is_a_path = Path(typed_folder).is_absolute() or (looks_like_a_path and os.path.isdir(folder / typed_folder))
        if is_a_path and self.has_folders:
            folder = folder / typed_folder
            name = rest
        if not name.lower().endswith(".txt"):
            name += ".txt"
        return folder / file_name_for(name)

    def would_replace(self, file: Path) -> bool:
        return os.path.lexists(file)

    def has_been_changed_elsewhere(self, file: Path) -> bool:
        """The draft's own file holds another level than was opened or saved here, as after a save on a tablet."""
        if file != self.file or self._saved is None:
            return False
        try:
            return read_level(file).level not in (self._saved, self.level)
        except FileError:
            return False

    def free_file_beside(self, file: Path) -> Path:
        return free_name_beside(file)

    def save(self, file: Path) -> None:
        """Raises FileError."""
        write_file(file, format_level(self.level).encode())
        self._write_notes(file)
        self.file = file
        self._saved = self.level
        self._saved_look = self.look
        self._keep()

    def _write_notes(self, file: Path) -> None:
        def note(notes: LevelNotes) -> None:
            notes.set_look(stored_name(file), self.look)
            notes.add_origin(self.level, self.origin)

        change_notes(note, self._report)

    def _home_of(self, file: Path | None) -> Path | None:
        """Without folders, a picked file is a temporary copy."""
        if file is None or self.has_folders or file.parent == levels_folder():
            return file
        return levels_folder() / file_name_for(title_in(file.stem) + ".txt")

    def _step(self, source: list[Level], target: list[Level]) -> None:
        if source:
            target.append(self.level)
            self.level = source.pop()
            self._keep()

    def _keep(self) -> None:
        """Stores the draft, or an empty one if all is saved."""
        self._committed = self.level
        file = stored_name(self.file) if self.file else None
        unsaved = Unsaved(list(self.level.rows), file, look=self.look, origin=self.origin)
        self._in_progress.keep(unsaved if self.has_changes else Unsaved())
