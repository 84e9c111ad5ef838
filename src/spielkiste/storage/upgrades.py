"""The steps from each format's older versions to its newest. No other module knows that an older form existed.

A step changes plain JSON in place, and is named after the version that it leads to. It keeps its own copy of the facts
that it needs, so that it does the same however the games change later.
"""

from collections import deque
from collections.abc import Callable
from itertools import pairwise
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
_FIRST_PLAYER = "first"
_GUEST_IN_1 = ""  # in place of a player's id
_LONGEST_EVENING = 10_000  # games


def nobody(name: str) -> None:
    """The `PlayerNamed` for a format whose steps ask for no name."""


def only_grown(data: Json, player_named: PlayerNamed) -> None:
    """The next version only has further keys, and their defaults are right."""


def player_2(card: Json, player_named: PlayerNamed) -> None:
    """Version 1 stored "Player 2" or "Spieler 2" for a player without a name. Version 2 stores an empty name."""
    number = card.get("number", 1)
    if card.get("name") in (f"Player {number}", f"Spieler {number}"):
        card["name"] = ""


def draft_2(draft: Json, player_named: PlayerNamed) -> None:
    """Version 1 named a file among "My levels" by its whole path, which is wrong on any other computer."""
    for each in (draft, *draft.get("waiting", [])):
        parts = PureWindowsPath(each.get("file") or "").parts  # this splits the paths of every system
        for index, pair in enumerate(pairwise(parts)):
            if pair == ("girders", "levels"):
                each["file"] = "/".join(parts[index:])


def kniffel_results_2(scores: Json, player_named: PlayerNamed) -> None:
    """In version 1, a result could lack its game's id, whether it was a win, and whose it was."""
    by_game: dict[str, list[Json]] = {}
    for number, result in enumerate(scores.get("results", [])):
        result["game"] = result.get("game") or f"game-{number}"
        by_game.setdefault(result["game"], []).append(result)
    for results in by_game.values():
        best = max(result["points"] for result in results)
        unsettled = _settle_who_is_who(results, "player", player_named)
        for result in results:
            if result.get("won") is None:
                result["won"] = len(results) > 1 and result["points"] == best
        for result in unsettled:
            result["host"] = _FIRST_PLAYER


def kniffel_evening_2(evening: Json, player_named: PlayerNamed) -> None:
    """Version 1 stored only the game in progress, with the players in its order and a count of their earlier wins."""
    for each in (evening, *evening.get("waiting", [])):
        players = each.get("players", [])
        humans = [player for player in players if not player.get("computer")]
        if _settle_who_is_who(humans, "member", player_named):
            each["host"] = _FIRST_PLAYER
        for player in players:
            player["member"] = player.get("member") or None
        game = {}
        for key in ("seed", "moves", "coached", "held", "kept_rolls"):
            if key in each:
                game[key] = each.pop(key)
        game["id"] = each.pop("game", None)
        games_before = min(each.pop("games_before", 0), _LONGEST_EVENING)
        if game["id"] is not None:
            # Each game was begun by the next player. Turning the list back gives the order of the first game.
            seating = deque(players)
            seating.rotate(games_before)
            each["players"] = list(seating)
            wins = [player.pop("wins", 0) for player in each["players"]]
            each["games"] = [*_games_won(wins, games_before), game]


def _games_won(wins: list[int], count: int) -> list[Json]:
    """Games without moves, which add up to each player's wins."""
    games = []
    for number in range(count):
        winners = [seat for seat, won in enumerate(wins) if won > number]
        games.append({"id": "", "winners": winners, "is_entered": True})
    return games


def _settle_who_is_who(seats: list[Json], key: str, player_named: PlayerNamed) -> list[Json]:
    """Gives each seat of one game that has no id under `key` the id of the player with its name.

    If no seat then belongs to a player, version 1 counted those without an id for the first player. Returns those.
    """
    without_id = [seat for seat in seats if seat.get(key) is None]
    for seat in seats:
        if seat.get(key) is None:
            seat[key] = player_named(seat["name"])
        elif seat[key] == _GUEST_IN_1:
            seat[key] = None
    if any(seat[key] for seat in seats):
        return []
    return without_id


def unicorn_progress_2(progress: Json, player_named: PlayerNamed) -> None:
    """In version 1, a record could lack its mark for assists and badges that it had earned.

    Also, finishing one of three levels opened a further one, which version 2 lists in `opened`.
    """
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
