"""The steps from each format's older versions to its newest. No other module knows that an older form existed.

A step changes plain JSON in place, and is named after the version that it leads to. It keeps its own copy of the facts
that it needs, so that it does the same however the games change later.
"""

from collections.abc import Callable
from pathlib import PureWindowsPath
from typing import Any

Json = dict[str, Any]
PlayerNamed = Callable[[str], str | None]  # gives the id of the player who has that name
Step = Callable[[Json, PlayerNamed], None]

_PAR_SECONDS_IN_1 = {
    "first-gallop": 70, "no-photos-please": 75, "sticky-business": 70, "up-and-away": 80,
    "wafer-walls": 60, "bullseye": 100, "crumble-creek": 65, "the-van": 95,
    "chocolate-ferries": 75, "hunters-gorge": 70, "down-the-mine": 95, "rainbow-rush": 80,
    "syrup-springs": 80, "gummed-up-works": 80, "members-only": 110, "the-chiefs-tower": 65,
    "jelly-hop": 80, "bubble-maze": 105, "big-wheel": 75, "soda-fountains": 60,
    "windy-heights": 85, "drone-zone": 95, "way-to-the-t-rex": 80, "the-airship": 80,
}  # fmt: skip
_ALSO_OPENED_IN_1 = {"up-and-away": "chocolate-ferries", "rainbow-rush": "jelly-hop", "big-wheel": "way-to-the-t-rex"}
_TICKS_PER_SECOND = 60


def nobody(name: str) -> None:
    """The `PlayerNamed` for a format whose steps ask for no name."""


def only_grown(data: Json, player_named: PlayerNamed) -> None:
    """The next version only has further keys, and their defaults are right."""


def player_2(card: Json, player_named: PlayerNamed) -> None:
    """A player who was added by face alone had the stand-in for a name stored, in the language of that day."""
    number = card.get("number", 1)
    if card.get("name") in (f"Player {number}", f"Spieler {number}"):
        card["name"] = ""


def draft_2(draft: Json, player_named: PlayerNamed) -> None:
    """A file among "My levels" was named by its whole path, which is wrong on any other computer."""
    for each in (draft, *draft.get("waiting", [])):
        parts = PureWindowsPath(each.get("file") or "").parts  # this splits the paths of every system
        for index in range(len(parts)):
            if parts[index : index + 2] == ("girders", "levels"):
                each["file"] = "/".join(parts[index:])


def unicorn_progress_2(progress: Json, player_named: PlayerNamed) -> None:
    """A record could lack its mark for assists, and badges that it proved. Three levels also opened a later one."""
    records = progress.get("finished", {})
    for level, record in records.items():
        if record.get("assisted") is None:
            fastest = [entry for entry in record.get("top", []) if entry["ticks"] == record["best_ticks"]]
            record["assisted"] = bool(fastest) and all(entry.get("assisted") for entry in fastest)
        if level in _PAR_SECONDS_IN_1:
            badges = set(record.get("badges", []))
            if record["sweets"] >= record["sweets_in_level"]:
                badges.add("all-sweets")
            if record["best_ticks"] <= _PAR_SECONDS_IN_1[level] * _TICKS_PER_SECOND:
                badges.add("par-time")
            record["badges"] = sorted(badges)
    finished = {*records, *progress.get("together", {})}
    progress["opened"] = [later for level, later in _ALSO_OPENED_IN_1.items() if level in finished]
