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
from spielkiste.storage.safe import writing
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
    """As `add_entry`."""
    with writing(file):
        place = add_entry(file, entry, report)
        if place is not None:
            others, store = read_entries(file), _open(report)
            del others[place - 1]
            signed = list(zip(others, _matched(others, store.value.by_list.get(_key_of(file), [])), strict=True))
            signed.insert(place - 1, (entry, member.id))
            store.change(lambda signatures: signatures.by_list.update({_key_of(file): signed}))
    return place


def _matched(entries: list[Entry], signed: list[tuple[Entry, str]]) -> Iterator[str]:
    left = list(signed)
    for entry in entries:
        index = next((index for index, (other, _maker) in enumerate(left) if other == entry), None)
        yield FIRST_ID if index is None else left.pop(index)[1]


def _key_of(file: Path) -> str:
    return storable(file.relative_to(highscore_folder()).as_posix())


def _open(report: Report) -> Store[Signatures]:
    return open_store(GIRDERS_SIGNATURES, Signatures, report)
