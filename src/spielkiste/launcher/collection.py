"""A player's toys from all the games, and those for the chest as a whole."""

from collections.abc import Sequence
from itertools import cycle

from spielkiste.commands import Listing
from spielkiste.locale import _
from spielkiste.storage.family import Family
from spielkiste.storage.trophies import Goal, keep_reached, open_trophies


class ToyCollection:
    """Making one stores the toys that are newly earned."""

    def __init__(self, family: Family, games: Sequence[Listing]) -> None:
        self._store = open_trophies(family.current, family.report)
        standings = {game.name: game.standing(family) for game in games}
        self.summaries = {name: standing.summary for name, standing in standings.items()}
        self.shelves = [standing.goals for standing in standings.values()]
        keep_reached(self._store, self.goals)
        of_the_chest = self._goals_of_the_chest()
        for shelf, goal in zip(cycle(self.shelves), of_the_chest):
            shelf.append(goal)
        keep_reached(self._store, of_the_chest)

    @property
    def goals(self) -> list[Goal]:
        return [goal for shelf in self.shelves for goal in shelf]

    @property
    def earned(self) -> list[str]:
        """The oldest first."""
        known = {goal.toy for goal in self.goals}
        return [toy for toy in self._store.value.kept if toy in known]

    @property
    def unseen(self) -> list[str]:
        return [toy for toy in self.earned if toy not in self._store.value.seen]

    def mark_seen(self) -> None:
        if unseen := self.unseen:
            self._store.change(lambda trophies: trophies.seen.extend(unseen))

    def _goals_of_the_chest(self) -> list[Goal]:
        earned = self.earned
        games = sum(any(goal.toy in earned for goal in shelf) for shelf in self.shelves)
        many = _("Collect {count} toys from the games.")
        return [
            Goal("teddy", _("Teddy"), _("Earn a toy in each of the games."), games, len(self.shelves)),
            Goal("kite", _("Kite"), many.format(count=12), len(earned), 12),
            Goal("music-box", _("Music box"), many.format(count=24), len(earned), 24),
        ]
