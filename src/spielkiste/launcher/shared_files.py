"""All that tablets share with the computer. Volumes, and who played last, are each device's own."""

from spielkiste.launcher.games import GAMES
from spielkiste.storage import formats
from spielkiste.storage.family import Card
from spielkiste.storage.settings import Preferences
from spielkiste.storage.sharing.joining import Versions, newest_fields, union
from spielkiste.storage.sharing.kinds import SharedFiles, stored_as
from spielkiste.storage.trophies import Trophies


def shared_files() -> SharedFiles:
    kinds = [
        stored_as(formats.PLAYER, Card, newest_fields),
        stored_as(formats.PREFERENCES, Preferences, newest_fields),
        stored_as(formats.TROPHIES, Trophies, _join_trophies),
    ]
    for game in GAMES:
        kinds += game.shared_files()
    return SharedFiles(kinds)


def _join_trophies(trophies: Versions[Trophies]) -> Trophies:
    stored = trophies.stored
    sent = trophies.sent
    return Trophies(union(stored.kept, sent.kept), union(stored.seen, sent.seen))
