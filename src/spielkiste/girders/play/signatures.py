"""Who made each high score. The lists' own format has no room for that, so it is kept beside them."""

from collections.abc import Iterator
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
    by_list: dict[str, list[tuple[Entry, str]]] = field(default_factory=dict)  # with a member's id


def makers_of(file: Path, entries: list[Entry], report: Report) -> list[str | None]:
    """A member's id for each. A score that nobody signed is the first player's, and one from elsewhere nobody's."""
    if not file.is_relative_to(highscore_folder()):
        return [None] * len(entries)
    return list(_matched(entries, _open(report).value.by_list.get(_key_of(file), [])))


def add_signed(file: Path, entry: Entry, member: Member, report: Report) -> int | None:
    """As `add_entry`. It is signed first, since a score that a kill left unsigned would be the first player's."""
    with writing(file):
        others = read_or_set_aside(file, read_entries, report) or []
        makers = _matched(others, _open(report).value.by_list.get(_key_of(file), []))
        _sign(file, [*zip(others, makers, strict=True), (entry, member.id)], report)
        return add_entry(file, entry, report)


def copy_signatures(file: Path, to: Path, report: Report) -> None:
    """For a list that is about to get another name. Raises FileError."""
    _sign(to, _open(report).value.by_list.get(_key_of(file), []), report)


def _sign(file: Path, signed: list[tuple[Entry, str]], report: Report) -> None:
    """Raises FileError."""
    _open(report).change_or_raise(lambda signatures: signatures.by_list.update({_key_of(file): signed}))


def _matched(entries: list[Entry], signed: list[tuple[Entry, str]]) -> Iterator[str]:
    left = list(signed)
    for entry in entries:
        index = next((index for index, (other, _maker) in enumerate(left) if other == entry), None)
        yield FIRST_ID if index is None else left.pop(index)[1]


def _key_of(file: Path) -> str:
    return storable(file.relative_to(highscore_folder()).as_posix())


def _open(report: Report) -> Store[Signatures]:
    return open_store(GIRDERS_SIGNATURES, Signatures, report)
