"""Who made each high score. The lists' own format has no room for that, so it is kept beside them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from spielkiste.girders.play.highscores import Entry, add_entry, highscore_folder, read_entries
from spielkiste.storage.disk import open_store
from spielkiste.storage.errors import Report
from spielkiste.storage.family import FIRST_ID, Member
from spielkiste.storage.formats import GIRDERS_SIGNATURES
from spielkiste.storage.names import storable
from spielkiste.storage.safe import read_or_set_aside, writing
from spielkiste.storage.store import Store


@dataclass
class Signatures:
    by_list: dict[str, list[tuple[Entry, str]]] = field(default_factory=dict)  # each entry with its maker's id


def makers_of(file: Path, entries: list[Entry], report: Report) -> Sequence[str | None]:
    """A member's id for each entry. An unsigned one is the first player's. A list from elsewhere has no makers."""
    if not file.is_relative_to(highscore_folder()):
        return [None] * len(entries)
    return _matched(entries, _signed_in(file, report))


def add_signed(file: Path, entry: Entry, member: Member, report: Report) -> int | None:
    """As `add_entry`. It signs first: if the app were killed in between, the score would go to the first player."""
    with writing(file):
        others = read_or_set_aside(file, read_entries, report) or []
        makers = _matched(others, _signed_in(file, report))
        _sign(file, [*zip(others, makers, strict=True), (entry, member.id)], report)
        return add_entry(file, entry, report)


def copy_signatures(file: Path, to: Path, report: Report) -> None:
    """For a list that is about to get another name. Raises FileError."""
    _sign(to, _signed_in(file, report), report)


def _sign(file: Path, signed: list[tuple[Entry, str]], report: Report) -> None:
    """Raises FileError."""
    _open(report).change_or_raise(lambda signatures: signatures.by_list.update({_key_of(file): signed}))


def _signed_in(file: Path, report: Report) -> list[tuple[Entry, str]]:
    return _open(report).value.by_list.get(_key_of(file), [])


def _matched(entries: list[Entry], signed: list[tuple[Entry, str]]) -> list[str]:
    """The maker of each entry. Equal entries get their makers in the order in which they signed."""
    makers_by_entry: dict[Entry, list[str]] = {}
    for entry, maker in signed:
        makers_by_entry.setdefault(entry, []).append(maker)
    makers = []
    for entry in entries:
        left = makers_by_entry.get(entry)
        makers.append(left.pop(0) if left else FIRST_ID)
    return makers


def _key_of(file: Path) -> str:
    return storable(file.relative_to(highscore_folder()).as_posix())


def _open(report: Report) -> Store[Signatures]:
    return open_store(GIRDERS_SIGNATURES, Signatures, report)
