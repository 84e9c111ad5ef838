"""The levels that the family has made or been sent. They are the maps in one folder."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from spielkiste.locale import _
from spielkiste.platforms import patiently, rename_file
from spielkiste.storage.errors import FileError
from spielkiste.storage.family import Family
from spielkiste.storage.safe import writing
from spielkiste.storage.text import plain_line
from spielkiste.unicorn.play.codes import Parcel
from spielkiste.unicorn.play.editing.changes import is_same
from spielkiste.unicorn.play.inputs import stamp_of
from spielkiste.unicorn.play.level_files import add_tileset_picture, free_title, levels_folder, open_map, write_map
from spielkiste.unicorn.play.made import MadeStage, challenge_in, keep_challenge, read_challenge
from spielkiste.unicorn.play.makers import Maker, Makers, maker_of, note_maker, read_makers
from spielkiste.unicorn.play.tiled.labels import LONGEST_TITLE, Label

MOST_REMEMBERED = 4096  # files, whose stamps and titles need not be read again


def read_stage(path: Path, makers: Makers, family: Family) -> MadeStage:
    """Without its challenge, which takes a replay. Raises FileError."""
    file, title, _content = open_map(path)
    maker = maker_of(file.label, makers, family)
    return MadeStage(stamp_of(file.level).level, path, replace(file, files=[]), title, maker)


def open_stage(path: Path, family: Family) -> MadeStage:
    """Raises FileError."""
    stage = read_stage(path, read_makers(family.report), family)
    return replace(stage, challenge=read_challenge(stage, family.report))


def titles_by_stamp() -> dict[str, str]:
    """Of two levels that play alike, the newer gives the title."""
    titles: dict[str, str] = {}
    for _path, stamp, title in _outlines():
        titles.setdefault(stamp, title)
    return titles


def file_with_stamp(wanted: str) -> Path | None:
    return next((path for path, stamp, _title in _outlines() if stamp == wanted), None)


def _outlines() -> Iterator[tuple[Path, str, str]]:
    """Each file that can be read, with its stamp and its title."""
    for path in levels_folder().files():
        with suppress(OSError, FileError):
            status = path.stat()
            yield path, *_outline_of(path, (status.st_ino, status.st_size, status.st_mtime_ns))


@lru_cache(maxsize=MOST_REMEMBERED)
def _outline_of(path: Path, state: object) -> tuple[str, str]:
    """`state` changes whenever the file does."""
    file, title, _content = open_map(path)
    return stamp_of(file.level).level, title


def check_unchanged(shown: MadeStage, family: Family) -> None:
    """Raises FileError if its file holds another level by now, as it may after an exchange with a tablet."""
    now = read_stage(shown.path, read_makers(family.report), family)
    if now.maker != shown.maker or not is_same(now.level, shown.level):
        raise FileError(shown.path, _("it has been changed elsewhere meanwhile, so look at it again"))


def rename_level(path: Path, typed: str, family: Family) -> Path:
    """Returns where it is now. Its maker stays, and its records go by its stamp. Raises FileError."""
    title = plain_line(typed, LONGEST_TITLE)
    if not title:
        return path
    folder = levels_folder()
    renamed = folder.file_for(title)
    with writing(path):
        folder.check_renaming(path, renamed)
        file, _title, content = open_map(path)
        if content:
            label = file.label._replace(title=title)
            note_maker(label, maker_of(file.label, read_makers(family.report), family).member, family.report)
            write_map(path, file.level, label)
        rename_file(path, renamed)  # last, so that a kill never leaves the level twice
    return renamed


def delete_level(path: Path) -> None:
    """Its records stay unseen, and come back if the level does. Raises FileError."""
    with writing(path):
        patiently(partial(path.unlink, missing_ok=True))


def keep_parcel(parcel: Parcel, family: Family, has_folders: bool) -> MadeStage:
    """Saves it, unless it is there already. A level that cannot be saved can still be played."""
    label = parcel.label.cleaned()
    title = label.title or _("A friend's level")
    challenge = challenge_in(parcel.run)
    stage = MadeStage.of(parcel.level, levels_folder().file_for(title), title, Maker(label.maker))
    try:
        with writing(stage.path):
            known = _earlier_arrival(stage, family)
            stage = known or stage
            if challenge and stage.maker.member is None:
                keep_challenge(stage, challenge, family.report)
            path = known.path if known else _write_arrival(stage, family, has_folders)
            return open_stage(path, family)
    except FileError as error:
        family.report(error.brief)
        return replace(stage, challenge=challenge)


def _write_arrival(stage: MadeStage, family: Family, has_folders: bool) -> Path:
    label = Label(free_title(stage.title), stage.maker.name)
    path = levels_folder().file_for(label.title)
    note_maker(label, None, family.report)
    write_map(path, stage.level, label)
    if has_folders:
        add_tileset_picture(path)
    return path


def _earlier_arrival(arrived: MadeStage, family: Family) -> MadeStage | None:
    """The same level by the same maker, which may also be one of the family's that has come home."""
    makers = read_makers(family.report)
    for path, stamp, _title in _outlines():
        if stamp == arrived.name:
            stage = read_stage(path, makers, family)
            names = "", stage.maker.name, stage.map.label.maker
            if arrived.maker.name in names and is_same(stage.level, arrived.level):
                return stage
    return None
