"""Recordings: lines of a tick and what happens on it, under a header that ties them to rules and a level."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from spielkiste.locale import _
from spielkiste.storage.errors import DamagedFileError, NewerFileError
from spielkiste.storage.text import excerpt, numbered_lines

LAST_TICK = 1_000_000  # over four hours

_HEADER = re.compile(r"\s*#\s*spielkiste\s+format=(\d{1,9})\b(?:\s+rules=(\d{1,9}))?(?:\s+level=(\w+))?")


class ForeignRecordingError(DamagedFileError):
    """The recording is intact, but was made on other rules or another level."""


@dataclass(frozen=True)
class Stamp:
    """The version of a recording's format, and what it was made on."""

    version: int
    rules: int
    level: str

    @classmethod
    def of(cls, version: int, rules: int, level_content: str) -> "Stamp":
        return cls(version, rules, hashlib.sha256(level_content.encode()).hexdigest()[:16])


def format_recording(stamp: Stamp, lines: Iterable[str]) -> str:
    header = f"# spielkiste format={stamp.version} rules={stamp.rules} level={stamp.level}"
    return "\n".join([header, *lines]) + "\n"


def made_on(text: str) -> tuple[int | None, str | None]:
    """The version of the rules and the level that the header names, as far as it does."""
    header = _HEADER.match(text)
    if header is None:
        return None, None
    _version, rules, level = header.groups()
    return int(rules) if rules else None, level


def recorded_lines(text: str, path: Path, stamp: Stamp | None) -> Iterator[tuple[int, int, list[str]]]:
    """Yields line number, tick and the words after it, in lower case. Raises FileError.

    Without a stamp, any header will do.
    """
    if stamp:
        _check_header(text, path, stamp)
    for number, line in numbered_lines(text):
        without_comment = line.partition("#")[0]
        if not without_comment.strip():
            continue
        tick, *words = without_comment.lower().split()
        if not re.fullmatch(r"[0-9]{1,12}", tick) or int(tick) > LAST_TICK:
            cause = _("“{word}” is not a tick from 0 to {last}").format(word=excerpt(tick), last=LAST_TICK)
            raise DamagedFileError(path, cause, number)
        yield number, int(tick), words


def _check_header(text: str, path: Path, stamp: Stamp) -> None:
    header = _HEADER.match(text)
    if header is None:
        return
    version, rules, level = header.groups()
    if int(version) > stamp.version or int(rules or 0) > stamp.rules:
        raise NewerFileError(path)
    if rules and int(rules) != stamp.rules:
        raise ForeignRecordingError(path, _("this was recorded with other rules"))
    if level and level != stamp.level:
        raise ForeignRecordingError(path, _("this was recorded on another level, or another version of it"))
