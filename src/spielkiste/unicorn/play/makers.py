"""Who has made a level. Its map holds a name, but a player can be renamed, and a friend may have the same name."""

from dataclasses import dataclass, field
from typing import NamedTuple

from spielkiste.storage.disk import open_store
from spielkiste.storage.errors import Report
from spielkiste.storage.family import Family, Member
from spielkiste.storage.formats import UNICORN_MAKERS
from spielkiste.storage.sharing.joining import Versions, newest_values
from spielkiste.unicorn.play.tiled.labels import Label

FROM_ELSEWHERE = ""  # in the place of an id


@dataclass
class Makers:
    """By label and not by file, since a file gets another name when two devices have used the same."""

    ids: dict[str, str] = field(default_factory=dict)


class Maker(NamedTuple):
    name: str  # as it is now; empty if nobody knows
    member: Member | None = None


def read_makers(report: Report) -> Makers:
    return open_store(UNICORN_MAKERS, Makers, report).value


def maker_of(label: Label, makers: Makers, family: Family) -> Maker:
    """Of a map about which nothing is noted, the name decides."""
    key = _key_of(label)
    member = family.with_id(makers.ids[key]) if key in makers.ids else family.named(label.maker)
    return Maker(member.name, member) if member else Maker(label.maker)


def note_maker(label: Label, member: Member | None, report: Report) -> None:
    """Call it before the map is written, so that no map is ever without its maker. Raises FileError."""
    key = _key_of(label)
    member_id = member.id if member else FROM_ELSEWHERE
    store = open_store(UNICORN_MAKERS, Makers, report)
    if store.value.ids.get(key) != member_id:
        store.change_or_raise(lambda makers: makers.ids.update({key: member_id}))


def join_makers(makers: Versions[Makers]) -> Makers:
    return Makers(newest_values(makers.each(lambda each: each.ids)))


def _key_of(label: Label) -> str:
    title, maker = label.cleaned()
    return f"{maker}\t{title}"  # neither has a tab
