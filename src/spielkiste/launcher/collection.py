"""A player's toys: those from each game, and those for the chest as a whole."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, cycle
from typing import NamedTuple

from spielkiste.commands import Listing
from spielkiste.locale import _, ngettext
from spielkiste.storage.errors import Report
from spielkiste.storage.family import Family, Member
from spielkiste.storage.trophies import Goal, Trophies, keep_reached, open_trophies

TOYS_FOR_KITE = 12
TOYS_FOR_MUSIC_BOX = 24


class ToyUses(NamedTuple):
    """The toys that the owner has taken into the games."""

    worn: str | None
    on_table: str | None


@dataclass(frozen=True)
class ToyCollection:
    owner: Member
    summaries: dict[str, str]  # a line about the owner's progress, by the game's name
    shelves: list[list[Goal]]  # one for each game
    earned: list[str]  # the names of toys, oldest first
    unseen: list[str]  # the earned toys that the owner has not yet looked at
    just_won: list[Goal]  # those that nothing had noticed before
    uses: ToyUses

    @property
    def goals(self) -> list[Goal]:
        return list(chain.from_iterable(self.shelves))


def collect_toys(family: Family, games: Sequence[Listing]) -> ToyCollection:
    """Asks each game what the current player has achieved, and stores the toys that are newly earned."""
    store = open_trophies(family.current, family.report)
    kept_before = set(store.value.kept)
    standings = {game.name: game.standing(family) for game in games}
    shelves = [standing.goals for standing in standings.values()]
    keep_reached(store, list(chain.from_iterable(shelves)))

    # The chest's own toys count those from the games, so they come second. They are dealt out over the shelves.
    chest_goals = _chest_goals(shelves, _earned(store.value, shelves))
    for shelf, goal in zip(cycle(shelves), chest_goals):
        shelf.append(goal)
    keep_reached(store, chest_goals)

    summaries = {name: standing.summary for name, standing in standings.items()}
    earned = _earned(store.value, shelves)
    unseen = [toy for toy in earned if toy not in store.value.seen]
    just_won = [goal for goal in chain.from_iterable(shelves) if goal.toy in earned and goal.toy not in kept_before]
    uses = ToyUses(store.value.worn, store.value.on_table)
    return ToyCollection(family.current, summaries, shelves, earned, unseen, just_won, uses)


def store_uses(owner: Member, report: Report, uses: ToyUses) -> None:
    def choose(trophies: Trophies) -> None:
        trophies.worn = uses.worn
        trophies.on_table = uses.on_table

    open_trophies(owner, report).change(choose)


def mark_seen(collection: ToyCollection, report: Report) -> None:
    if collection.unseen:
        store = open_trophies(collection.owner, report)
        store.change(lambda trophies: trophies.seen.extend(collection.unseen))


def _earned(trophies: Trophies, shelves: list[list[Goal]]) -> list[str]:
    on_shelves = {goal.toy for goal in chain.from_iterable(shelves)}
    return [toy for toy in trophies.kept if toy in on_shelves]


def _chest_goals(shelves: list[list[Goal]], earned: list[str]) -> list[Goal]:
    games_with_a_toy = 0
    for shelf in shelves:
        if any(goal.toy in earned for goal in shelf):
            games_with_a_toy += 1
    return [
        Goal("teddy", _("Teddy"), _("Earn a toy in each of the games."), games_with_a_toy, len(shelves)),
        Goal("kite", _("Kite"), _collecting_hint(TOYS_FOR_KITE), len(earned), TOYS_FOR_KITE),
        Goal("music-box", _("Music box"), _collecting_hint(TOYS_FOR_MUSIC_BOX), len(earned), TOYS_FOR_MUSIC_BOX),
    ]


def _collecting_hint(toys: int) -> str:
    return ngettext("Collect {n} toy from the games.", "Collect {n} toys from the games.", toys)
