"""The top five of a level, one `score,saved/total` a line, in `<level>Highscore.txt`."""

import re
from pathlib import Path
from typing import NamedTuple

from spielkiste.locale import _
from spielkiste.storage.errors import DamagedFileError, FileError, Report
from spielkiste.storage.folders import data_folder
from spielkiste.storage.names import shortened
from spielkiste.storage.safe import read_or_set_aside, write_file, writing
from spielkiste.storage.text import excerpt, numbered_lines, read_text

PLACES = 5
SUFFIX = "Highscore.txt"
NAMESAKES = "own"  # the subfolder for players' levels that have the name of a shipped one

_BEGINS_LIKE_SCORES = re.compile(r"\s*([-0-9]|$)")  # with a number, or there is nothing at all
_ENTRY = re.compile(r"(-?[0-9]{1,12})\s*,\s*([0-9]{1,6})\s*/\s*([0-9]{1,6})")


class Entry(NamedTuple):
    score: int
    saved: int
    total: int


def highscore_folder() -> Path:
    return data_folder() / "girders" / "highscores"


def highscore_file(level_name: str, is_namesake: bool = False) -> Path:
    """`is_namesake` is for a player's level that has the name of a shipped one."""
    folder = highscore_folder() / NAMESAKES if is_namesake else highscore_folder()
    return folder / shortened(level_name, SUFFIX)


def is_highscore_file(path: Path) -> bool:
    """Judges by its name and by how it begins, since a level may be called “Beat my highscore”."""
    if not path.name.lower().endswith(SUFFIX.lower()):
        return False
    try:
        return _BEGINS_LIKE_SCORES.match(read_text(path)) is not None
    except FileError:
        return False


def read_entries(path: Path) -> list[Entry]:
    """Best first. Raises FileError."""
    return parse_entries(read_text(path), path)


def parse_entries(text: str, path: Path) -> list[Entry]:
    entries = []
    for number, line in numbered_lines(text):
        if line.strip():
            entry = _parse_entry(line.strip())
            if entry is None:
                cause = _("“{line}” is not a high score such as 1000,3/4").format(line=excerpt(line.strip()))
                raise DamagedFileError(path, cause, number)
            entries.append(entry)
    return sorted(entries, key=_merit_of, reverse=True)


def _parse_entry(line: str) -> Entry | None:
    found = _ENTRY.fullmatch(line)
    if found is None:
        return None
    score, saved, total = map(int, found.groups())
    return Entry(score, saved, total) if saved <= total else None


def _merit_of(entry: Entry) -> tuple[int, int]:
    return entry.score, entry.saved


def format_entries(entries: list[Entry]) -> str:
    """The best five. Of two that are as good, the earlier stays ahead."""
    best = sorted(entries, key=_merit_of, reverse=True)[:PLACES]
    return "".join(f"{score},{saved}/{total}\n" for score, saved, total in best)


def add_entry(path: Path, entry: Entry, report: Report) -> int | None:
    """Returns the entry's place from 1, or None if it misses the top five. Raises FileError."""
    with writing(path):
        entries = read_or_set_aside(path, read_entries, report) or []
        ahead = len([other for other in entries if _merit_of(other) >= _merit_of(entry)])
        if ahead >= PLACES:
            return None
        write_file(path, format_entries([*entries, entry]).encode())
    return ahead + 1
