"""The notes that tell a player that somebody in the family has beaten a record of theirs."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from spielkiste.storage import formats
from spielkiste.storage.disk import open_store
from spielkiste.storage.errors import Report
from spielkiste.storage.family import Member
from spielkiste.storage.store import Store


class Contest(NamedTuple):
    """What a record is held in."""

    game: str
    subject: str  # the game's own name for it, such as a level's

    @property
    def key(self) -> str:
        return f"{self.game}/{self.subject}"


@dataclass(frozen=True)
class RecordNote:
    game: str
    subject: str
    beaten_by: str  # a member's id
    record: int  # the new one, in the game's own unit
    at: float  # in seconds since 1970
    is_put_away: bool = False

    @property
    def contest(self) -> Contest:
        return Contest(self.game, self.subject)


@dataclass
class RecordNotes:
    """Only the newest for each contest. One that is put away stays, so that a tablet does not bring it back."""

    notes: dict[str, RecordNote] = field(default_factory=dict)  # by the contest's key

    @property
    def waiting(self) -> list[RecordNote]:
        """The newest first."""
        waiting = [note for note in self.notes.values() if not note.is_put_away]
        return sorted(waiting, key=lambda note: note.at, reverse=True)


def open_record_notes(member: Member, report: Report) -> Store[RecordNotes]:
    return open_store(formats.RECORD_NOTES, RecordNotes, report, member.folder)


def note_beaten_record(contest: Contest, record: int, former_holder: Member, holder: Member, report: Report) -> None:
    """Leaves the former holder a note. If the new one had such a note, it is no longer true, and is put away."""
    now = datetime.datetime.now(datetime.UTC).timestamp()
    note = RecordNote(contest.game, contest.subject, holder.id, record, now)
    open_record_notes(former_holder, report).change(lambda stored: stored.notes.update({contest.key: note}))
    put_notes_away(lambda each: each == contest, holder, report)


def put_notes_away(is_meant: Callable[[Contest], bool], member: Member, report: Report) -> None:
    def put_away(stored: RecordNotes) -> None:
        for note in stored.waiting:
            if is_meant(note.contest):
                stored.notes[note.contest.key] = replace(note, is_put_away=True)

    store = open_record_notes(member, report)
    if any(is_meant(note.contest) for note in store.value.waiting):
        store.change(put_away)
