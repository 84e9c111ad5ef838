"""Every result that was ever played."""

import datetime
from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from spielkiste.locale import _, format_number
from spielkiste.storage.errors import Report
from spielkiste.storage.folders import data_folder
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


@dataclass
class HighScores:
    results: list[Result] = field(default_factory=list)  # oldest first

    def add(self, results: list[Result]) -> None:
        """But none a second time. Two copies of the app that finish one game differently both count."""
        known = {(result.game, result.name, result.points, result.luck) for result in self.results}
        self.results += [new for new in results if (new.game, new.name, new.points, new.luck) not in known]

    def clear(self) -> None:
        self.results = []

    def best_first(self, rules: str | None = None) -> list[Result]:
        return sorted((r for r in self.results if rules in (None, r.rules)), key=lambda result: -result.points)

    def by_name(self, rules: str) -> list["History"]:
        """Those who played most come first."""
        histories: dict[str, list[Result]] = {}
        for result in self.results:
            if result.rules == rules:
                histories.setdefault(result.name.casefold(), []).append(result)
        return sorted(map(History, histories.values()), key=lambda history: -len(history.results))


@dataclass(frozen=True)
class History:
    """One name's results under one rule set, oldest first."""

    results: list[Result]

    @property
    def name(self) -> str:
        return self.results[-1].name

    def figures(self) -> dict[str, str]:
        count = len(self.results)
        return {
            _("Games"): str(count),
            _("Best score"): str(max(result.points for result in self.results)),
            _("Average"): format_number(sum(result.points for result in self.results) / count),
            _("Luck"): format_number(sum(result.luck for result in self.results) / count, signed=True),
            _("Choices"): format_number(sum(result.choices for result in self.results) / count),
        }


def open_highscores(report: Report) -> Store[HighScores]:
    return Store(data_folder() / "kniffel" / "highscores.json", HighScores, report)
