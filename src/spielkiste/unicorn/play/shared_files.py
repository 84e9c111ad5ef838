"""What tablets share of Unicorn Bubblegum, and how two devices' changes to one file are joined."""

from copy import copy
from pathlib import Path

from spielkiste.locale import _
from spielkiste.storage import formats
from spielkiste.storage.errors import DamagedFileError
from spielkiste.storage.sharing.joining import Versions, best_values, newest_fields, newest_values, union
from spielkiste.storage.sharing.kinds import ANY_NAME, ANY_PLAYERS, FileKind, keep_both, keep_stored, stored_as
from spielkiste.storage.text import decode
from spielkiste.unicorn.play.campaign import Stage, find_stage, stage_named
from spielkiste.unicorn.play.inputs import changes_in, parse_inputs
from spielkiste.unicorn.play.makers import Makers, join_makers
from spielkiste.unicorn.play.my_levels import file_with_stamp
from spielkiste.unicorn.play.progress import Entry, Progress, Record, top_ten_of
from spielkiste.unicorn.play.runs import MADE_FOLDER, beats
from spielkiste.unicorn.play.tiled.documents import parse_document
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.game import Outcome

_JPEG_START = b"\xff\xd8\xff"
_JPEG_END = b"\xff\xd9"


def _join_progress(progress: Versions[Progress]) -> Progress:
    stored = progress.stored
    sent = progress.sent
    entries = newest_values(progress.each(_entries_by_run))  # an entry is signed after it is made

    def best_record(one: Record, other: Record) -> Record:
        record = copy(one)
        record.improve(other.best_ticks, other.sweets, other.assisted)
        record.sweets_in_level = other.sweets_in_level
        record.top = _top_ten_of_both(one.top, other.top, entries)
        record.badges = sorted({*one.badges, *other.badges})
        return record

    joined = newest_fields(progress)
    joined.finished = best_values(stored.finished, sent.finished, best_record)
    joined.together = best_values(stored.together, sent.together, lambda one, other: top_ten_of(union(one, other)))
    joined.opened = union(stored.opened, sent.opened)
    joined.seen_opening = stored.seen_opening or sent.seen_opening
    return joined


def _entries_by_run(progress: Progress) -> dict[str, Entry]:
    return {entry.run: entry for record in progress.finished.values() for entry in record.top}


def _top_ten_of_both(one: list[Entry], other: list[Entry], newest: dict[str, Entry]) -> list[Entry]:
    runs = union((entry.run for entry in one), (entry.run for entry in other))
    return top_ten_of(newest[run] for run in runs)


def _check_run(content: bytes, path: Path) -> None:
    changes_in(decode(content, path), path)


def _join_best_runs(contents: Versions[bytes], path: Path) -> bytes:
    """The tablet has compared its run with the one that it knew. Only against a newer one are both replayed."""
    if contents.stored == contents.base:
        return contents.sent
    stage = _stage_of_runs_in(path.parent)
    if stage is None:
        return contents.stored  # the computer may not have a player's own map
    level = read_map(stage.path).level
    game = parse_inputs(decode(contents.sent, path), path, level, stage).replay()
    try:
        rival = parse_inputs(decode(contents.stored, path), path, level, stage)
    except DamagedFileError:
        rival = None
    return contents.sent if game.outcome is Outcome.FINISHED and beats(game, rival) else contents.stored


def _stage_of_runs_in(folder: Path) -> Stage | None:
    if not folder.name.startswith(MADE_FOLDER):
        return stage_named(folder.name)
    file = file_with_stamp(folder.name.removeprefix(MADE_FOLDER))
    return find_stage(file) if file else None


def _check_map(content: bytes, path: Path) -> None:
    """Only its form, as a map from Tiled may need other files."""
    parse_document(decode(content, path), path)


def _take_the_newest(contents: Versions[bytes], path: Path) -> bytes:
    return contents.newest


def _check_photo(content: bytes, path: Path) -> None:
    if not (content.startswith(_JPEG_START) and content.endswith(_JPEG_END)):
        raise DamagedFileError(path, _("the file is damaged ({detail})").format(detail="JPEG"))


_RUNS = f"{ANY_PLAYERS}unicorn/runs/[a-z0-9-]+/"
_PHOTOS = f"{ANY_PLAYERS}unicorn/album/[0-9-]+ [a-z0-9-]+\\.jpg"

KINDS = (
    stored_as(formats.UNICORN_PROGRESS, Progress, _join_progress),
    stored_as(formats.UNICORN_MAKERS, Makers, join_makers),  # before the maps, so that none is without its maker
    FileKind(r"unicorn/levels/runs/[0-9a-f-]+\.inputs", _check_run, _take_the_newest, can_be_deleted=True),
    FileKind(f"unicorn/levels/{ANY_NAME}\\.(?i:tmx)", _check_map, keep_both, can_be_deleted=True),
    FileKind(_RUNS + r"(best|together)\.inputs", _check_run, _join_best_runs, can_be_deleted=True),
    FileKind(_RUNS + r"[0-9a-f-]+\.inputs", _check_run, keep_stored, never_changes=True, is_for_tablets=False),
    FileKind(_PHOTOS, _check_photo, keep_stored, can_be_deleted=True, never_changes=True),
)
