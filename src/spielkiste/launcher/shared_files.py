"""All that tablets share with the computer. Volumes, and who played last, are each device's own."""

from spielkiste.launcher.games import GAMES
from spielkiste.storage import formats
from spielkiste.storage.family import Card
from spielkiste.storage.record_notes import RecordNote, RecordNotes
from spielkiste.storage.settings import Preferences
from spielkiste.storage.sharing.joining import Versions, best_values, newest_fields, union
from spielkiste.storage.sharing.kinds import SharedFiles, stored_as
from spielkiste.storage.trophies import Trophies


def shared_files() -> SharedFiles:
    kinds = [
        stored_as(formats.PLAYER, Card, newest_fields),
        stored_as(formats.PREFERENCES, Preferences, newest_fields),
        stored_as(formats.TROPHIES, Trophies, _join_trophies),
        stored_as(formats.RECORD_NOTES, RecordNotes, _join_notes),
    ]
    for game in GAMES:
        kinds += game.shared_files()
    return SharedFiles(kinds)


def _join_trophies(trophies: Versions[Trophies]) -> Trophies:
    stored = trophies.stored
    sent = trophies.sent
    joined = newest_fields(trophies)
    joined.kept = union(stored.kept, sent.kept)
    joined.seen = union(stored.seen, sent.seen)
    return joined


def _join_notes(notes: Versions[RecordNotes]) -> RecordNotes:
    def later_of(stored: RecordNote, sent: RecordNote) -> RecordNote:
        return max(stored, sent, key=lambda note: (note.at, note.is_put_away))

    return RecordNotes(best_values(notes.stored.notes, notes.sent.notes, later_of))
