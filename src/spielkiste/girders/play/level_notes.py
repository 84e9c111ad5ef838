"""What a level's file has no room for, since it is plain rows: its look, its maker and its score to beat."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from typing import TypeVar

from spielkiste.girders.play.formats import stamp_of
from spielkiste.girders.play.looks import known_look
from spielkiste.girders.play.origins import OWN, Origin
from spielkiste.girders.play.stages import PLAIN_LOOK
from spielkiste.girders.rules.level import Level
from spielkiste.storage.disk import open_store
from spielkiste.storage.errors import Report
from spielkiste.storage.formats import GIRDERS_LEVEL_NOTES
from spielkiste.storage.sharing.joining import Versions

T = TypeVar("T")


@dataclass
class LevelNotes:
    """A look stays with a file, whatever is changed in it. An origin stays with the rows, whatever they are called."""

    looks: dict[str, str] = field(default_factory=dict)  # by the file's `stored_name`
    origins: dict[str, Origin] = field(default_factory=dict)  # by the hash of the rows

    def look_of(self, name: str) -> str:
        return known_look(self.looks.get(name, PLAIN_LOOK))

    def set_look(self, name: str, look: str) -> None:
        if look == PLAIN_LOOK:
            self.looks.pop(name, None)
        else:
            self.looks[name] = look

    def move_look(self, name: str, to: str) -> None:
        self.set_look(to, self.looks.pop(name, PLAIN_LOOK))

    def origin_of(self, level: Level) -> Origin:
        return self.origins.get(stamp_of(level).level, OWN)

    def add_origin(self, level: Level, origin: Origin) -> None:
        if origin != OWN:
            self.origins[stamp_of(level).level] = self.origin_of(level).joined_with(origin)

    def forget_origin(self, level: Level) -> None:
        self.origins.pop(stamp_of(level).level, None)


def read_notes(report: Report) -> LevelNotes:
    return open_store(GIRDERS_LEVEL_NOTES, LevelNotes, report).value


def change_notes(edit: Callable[[LevelNotes], None], report: Report) -> LevelNotes:
    """Returns the notes as they are now. It writes only if the edit changes something."""
    store = open_store(GIRDERS_LEVEL_NOTES, LevelNotes, report)
    edited = deepcopy(store.value)
    edit(edited)
    if edited != store.value:
        store.change(edit)
    return store.value


def join_notes(notes: Versions[LevelNotes]) -> LevelNotes:
    return LevelNotes(
        looks=_joined(notes.each(lambda each: each.looks), lambda _stored, sent: sent),
        origins=_joined(notes.each(lambda each: each.origins), Origin.joined_with),
    )


def _joined(tables: Versions[dict[str, T]], join: Callable[[T, T], T]) -> dict[str, T]:
    """What the tablet has removed goes, unless the computer has changed it meanwhile."""
    joined = dict(tables.stored)
    for key, before in tables.base.items():
        if key not in tables.sent and joined.get(key) == before:
            del joined[key]
    for key, sent in tables.sent.items():
        if sent != tables.base.get(key):
            joined[key] = join(joined[key], sent) if key in joined else sent
    return joined
