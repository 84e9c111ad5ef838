"""Every result that was ever played."""

import datetime
from dataclasses import dataclass, field

from spielkiste.storage.errors import Report
from spielkiste.storage.folders import data_folder
from spielkiste.storage.store import Store


@dataclass(frozen=True)
class Result:
    name: str
    points: int
    date: datetime.date
    rules: str
    game: str = ""  # the game's id, so that a crash at the wrong moment cannot enter it twice


@dataclass
class HighScores:
    results: list[Result] = field(default_factory=list)  # oldest first

    def add(self, results: list[Result]) -> None:
        known = {result.game for result in self.results}
        self.results += [result for result in results if result.game not in known]

    def clear(self) -> None:
        self.results = []

    def best_first(self, rules: str | None = None) -> list[Result]:
        return sorted((r for r in self.results if rules in (None, r.rules)), key=lambda result: -result.points)


def open_highscores(report: Report) -> Store[HighScores]:
    return Store(data_folder() / "kniffel" / "highscores.json", HighScores, report)
