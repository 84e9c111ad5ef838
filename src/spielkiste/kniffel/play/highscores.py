"""Every result that was ever played."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from operator import attrgetter
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from spielkiste.storage.disk import open_store
from spielkiste.storage.family import GUEST_FACE, Family, Member
from spielkiste.storage.formats import KNIFFEL_RESULTS
from spielkiste.storage.store import Store

Points = Annotated[float, Meta(ge=-10_000, le=10_000)]


class Result(Struct, frozen=True, gc=False, omit_defaults=True):
    """A struct, since years of play bring tens of thousands of them."""

    name: str  # under which it was played
    points: Annotated[int, Meta(ge=0, le=10_000)]
    date: datetime.date
    rules: str
    game: str  # the game's id, so that a crash at the wrong moment cannot enter it twice
    coached: bool = False
    luck: Points = 0
    choices: Points = 0
    player: str | None = None  # a member's id; a guest has none
    host: str | None = None  # the member for whom a guest's result counts, until somebody claims a seat of its game
    won: bool = False  # a game without opponents is not won
    feats: tuple[str, ...] = ()  # see `feats`
    real_dice: bool = False  # then luck and choices are not known

    def name_in(self, family: Family) -> str:
        """What its player is called now."""
        member = family.with_id(self.player)
        return member.name if member else self.name

    def face_in(self, family: Family) -> str:
        member = family.with_id(self.player)
        return member.face if member else GUEST_FACE

    def name_for_programs(self, family: Family) -> str:
        """Like `name_in`, but the same in every language."""
        member = family.with_id(self.player)
        return member.name_for_programs if member else self.name


@dataclass
class HighScores:
    results: list[Result] = field(default_factory=list)  # oldest first

    def add(self, results: list[Result]) -> None:
        """Skips results that are there already. If two copies of the app finish one game differently, both count.

        Results from real dice take the place of that game's earlier ones, which have been corrected.
        """
        corrected = {new.game for new in results if new.real_dice}
        self.results = [result for result in self.results if result.game not in corrected]
        known = {(result.game, result.points, result.luck) for result in self.results}
        self.results += [new for new in results if (new.game, new.points, new.luck) not in known]

    def clear(self) -> None:
        self.results = []

    def best_first(self, rules: str | None = None) -> list[Result]:
        listed = [result for result in self.results if rules is None or result.rules == rules]
        return sorted(listed, key=attrgetter("points"), reverse=True)

    def best(self, rules: str) -> Result | None:
        """The first of `best_first`: among equals, the oldest."""
        return max((result for result in self.results if result.rules == rules), key=attrgetter("points"), default=None)

    def of_member(self, member: Member) -> list[Result]:
        return [result for result in self.results if (result.player or result.host) == member.id]

    def claimable_by(self, member: Member) -> list[Result]:
        """Guests' results under the member's name, except in games in which the member had a seat of their own."""
        of_guests = [result for result in self.results if result.player is None]
        guest_names = {result.name for result in of_guests}
        names = {name for name in guest_names if member.answers_to(name)}
        own_games = {result.game for result in self.results if result.player == member.id}
        return [result for result in of_guests if result.name in names and result.game not in own_games]

    def claim(self, member: Member) -> None:
        claimed = set(self.claimable_by(member))
        games = {result.game for result in claimed}
        for index, result in enumerate(self.results):
            if result.game in games:
                player = member.id if result in claimed else result.player
                self.results[index] = replace(result, player=player, host=None)


def count_games(results: Iterable[Result]) -> int:
    return len({result.game for result in results})


def count_wins(results: Iterable[Result]) -> int:
    return count_games(result for result in results if result.won)


def open_highscores(family: Family) -> Store[HighScores]:
    """The store is reloaded, but kept between calls, so that years of results are decoded only after a change."""
    store = _store_of(family)
    store.reload()
    return store


@lru_cache(maxsize=1)
def _store_of(family: Family) -> Store[HighScores]:
    return open_store(KNIFFEL_RESULTS, HighScores, family.report, player_named=family.id_of)
