"""Every result that was ever played."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import fmean
from typing import Annotated

from msgspec import Meta

from spielkiste.locale import _, format_number
from spielkiste.storage.disk import open_store
from spielkiste.storage.errors import Report
from spielkiste.storage.family import FIRST, Family, Member
from spielkiste.storage.formats import KNIFFEL_RESULTS
from spielkiste.storage.store import Store

Points = Annotated[float, Meta(ge=-10_000, le=10_000)]


@dataclass(frozen=True)
class Result:
    name: str
    points: Annotated[int, Meta(ge=0, le=10_000)]
    date: datetime.date
    rules: str
    game: str = ""  # the game's id, so that a crash at the wrong moment cannot enter it twice
    coached: bool = False
    luck: Points = 0
    choices: Points = 0
    player: str | None = None  # a member's id, or GUEST; None if the family had not said who is who
    won: bool | None = None  # against somebody; None if only the other results of its game can tell
    feats: tuple[str, ...] = ()  # see `feats`
    real_dice: bool = False  # then luck and choices are not known

    def maker(self, family: Family) -> Member | None:
        return family.named(self.name) if self.player is None else family.with_id(self.player)


@dataclass
class HighScores:
    results: list[Result] = field(default_factory=list)  # oldest first

    def add(self, results: list[Result]) -> None:
        """But none a second time. Two copies of the app that finish one game differently both count.

        Results from real dice take the place of that game's earlier ones, which have been corrected.
        """
        corrected = {new.game for new in results if new.real_dice}
        self.results = [result for result in self.results if result.game not in corrected]
        known = {(result.game, result.name, result.points, result.luck) for result in self.results}
        self.results += [new for new in results if (new.game, new.name, new.points, new.luck) not in known]

    def clear(self) -> None:
        self.results = []

    def best_first(self, rules: str | None = None) -> list[Result]:
        return sorted((r for r in self.results if rules in (None, r.rules)), key=lambda result: -result.points)

    def of_member(self, member: Member, family: Family) -> list[Result]:
        """Games in which nobody is known by name are the first player's."""
        makers = {key: family.named(key) for key in {result.name for result in self.results}}
        owners = [makers[each.name] if each.player is None else family.with_id(each.player) for each in self.results]
        claimed = {result.game for result, owner in zip(self.results, owners, strict=True) if owner and result.game}
        return [
            result
            for result, owner in zip(self.results, owners, strict=True)
            if owner == member
            or (member == FIRST and not owner and result.player is None and result.game not in claimed)
        ]

    def wins_among(self, results: list[Result]) -> int:
        points_by_game: dict[str, list[int]] = {}
        for result in self.results:
            points_by_game.setdefault(result.game, []).append(result.points)

        def is_win(result: Result) -> bool:
            rivals = points_by_game[result.game] if result.game else []
            return result.won if result.won is not None else len(rivals) > 1 and result.points == max(rivals)

        return count_games(filter(is_win, results))

    def by_name(self, rules: str) -> list["History"]:
        """Those who played most come first."""
        histories: dict[str, list[Result]] = {}
        for result in self.results:
            if result.rules == rules:
                histories.setdefault(result.name.casefold(), []).append(result)
        return sorted((History(each, self) for each in histories.values()), key=lambda history: -len(history.results))


@dataclass(frozen=True)
class History:
    """One name's results under one rule set, oldest first."""

    results: list[Result]
    among: HighScores

    @property
    def name(self) -> str:
        return self.results[-1].name

    def figures(self) -> dict[str, str]:
        count, known = len(self.results), [result for result in self.results if not result.real_dice]
        return {
            _("Games"): str(count),
            _("Wins"): str(self.among.wins_among(self.results)),
            _("Best score"): str(max(result.points for result in self.results)),
            _("Average"): format_number(sum(result.points for result in self.results) / count),
            _("Luck"): format_number(fmean(result.luck for result in known), signed=True) if known else "–",
            _("Choices"): format_number(fmean(result.choices for result in known)) if known else "–",
        }

    def head_to_head(self) -> list[tuple[str, int, int]]:
        """Each opponent, the games ahead of them and the games behind. Those met most often come first."""
        mine = {result.game: result.points for result in self.results if result.game}
        duels = []
        for other in self.among.by_name(self.results[0].rules):
            leads = [mine[result.game] - result.points for result in other.results if result.game in mine]
            if leads and other.name != self.name:
                duels.append((other.name, sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)))
        return sorted(duels, key=lambda duel: -duel[1] - duel[2])


def count_games(results: Iterable[Result]) -> int:
    return len({result.game or id(result) for result in results})


def open_highscores(report: Report) -> Store[HighScores]:
    return open_store(KNIFFEL_RESULTS, HighScores, report)
