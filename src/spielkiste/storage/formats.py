"""Every JSON file that the app writes, with its version.

A format that grows gets a further step in `upgrades`, even one that has nothing to do. That raises its version, and so
keeps an older copy of the app from saving over what it does not know.
"""

from typing import NamedTuple

from spielkiste.storage import upgrades
from spielkiste.storage.upgrades import Json, PlayerNamed, Step


class Format(NamedTuple):
    name: str  # the file's path within the data folder, or within a player's
    steps: tuple[Step, ...] = ()  # the first leads from version 1 to version 2

    @property
    def version(self) -> int:
        return len(self.steps) + 1

    def upgraded(self, data: Json, player_named: PlayerNamed) -> Json:
        """The data in the newest version. Raises ValueError if it is not what its own version wrote."""
        try:
            stored_version = data["version"]
            for leads_to, step in enumerate(self.steps, start=2):
                if leads_to > stored_version:
                    step(data, player_named)
        except (LookupError, TypeError, AttributeError) as error:
            raise ValueError(repr(error)) from error
        return data | {"version": self.version}


SETTINGS = Format("settings.json", (upgrades.only_grown,))
LAST_PLAYER = Format("players/last.json")
GIRDERS_DRAFT = Format("girders/draft.json", (upgrades.draft_2, upgrades.only_grown))
GIRDERS_LEVEL_NOTES = Format("girders/level-notes.json")
GIRDERS_SIGNATURES = Format("girders/highscores/players.json")
KNIFFEL_EVENING = Format("kniffel/game.json", (upgrades.kniffel_evening_2, upgrades.only_grown, upgrades.only_grown))
KNIFFEL_RESULTS = Format("kniffel/highscores.json", (upgrades.kniffel_results_2,))
UNICORN_MAKERS = Format("unicorn/makers.json")
OF_THE_FAMILY = (
    SETTINGS,
    LAST_PLAYER,
    GIRDERS_DRAFT,
    GIRDERS_LEVEL_NOTES,
    GIRDERS_SIGNATURES,
    KNIFFEL_EVENING,
    KNIFFEL_RESULTS,
    UNICORN_MAKERS,
)

PLAYER = Format("player.json", (upgrades.player_2, upgrades.only_grown))
PREFERENCES = Format("preferences.json")
TROPHIES = Format("trophies.json", (upgrades.only_grown,))
RECORD_NOTES = Format("record-notes.json")
GIRDERS_PROGRESS = Format("girders/progress.json", (upgrades.only_grown, upgrades.only_grown))
GIRDERS_PUZZLES = Format("girders/puzzles.json", (upgrades.only_grown,))
UNICORN_PROGRESS = Format("unicorn/progress.json", (upgrades.unicorn_progress_2, upgrades.only_grown))
OF_EACH_PLAYER = (PLAYER, PREFERENCES, TROPHIES, RECORD_NOTES, GIRDERS_PROGRESS, GIRDERS_PUZZLES, UNICORN_PROGRESS)

BACKUP = Format("spielkiste-backup.json", (upgrades.only_grown,))  # the manifest within a backup

# These belong to one device, so no backup holds them.
SERVING = Format("serving.json")
RECEIPTS = Format("tablet-receipts.json")
LEDGER = Format(".computer/ledger.json")  # on a tablet
PARCEL = Format(".computer/parcel.json")  # on a tablet
OF_THE_DEVICE = (SERVING, RECEIPTS, LEDGER, PARCEL)

# The upgrade steps of these formats look players up by name. So their files must be upgraded before any name changes.
UPGRADED_BY_NAME = (KNIFFEL_EVENING, KNIFFEL_RESULTS)


def format_of(name: str) -> Format | None:
    """The format of a file, given its path within the data folder."""
    match name.split("/", 2):
        case ["players", _player, within_their_folder]:
            return _named(within_their_folder, OF_EACH_PLAYER)
        case _:
            return _named(name, OF_THE_FAMILY + OF_EACH_PLAYER + OF_THE_DEVICE)  # the first player's lie here too


def _named(name: str, formats: tuple[Format, ...]) -> Format | None:
    return next((format_ for format_ in formats if format_.name == name), None)
