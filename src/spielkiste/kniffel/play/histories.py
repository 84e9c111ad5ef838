"""The statistics: each player's results over time, and against each other."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from spielkiste.kniffel.play.highscores import HighScores, Result, count_wins
from spielkiste.locale import _, format_number
from spielkiste.storage.family import Family
from spielkiste.storage.text import name_key


class Duel(NamedTuple):
    opponent: str
    ahead: int  # in how many games the player had more points than the opponent
    behind: int


@dataclass(frozen=True, eq=False)
class History:
    """One member's or one guest's results under one rule set, oldest first."""

    name: str
    results: list[Result]

    def figures(self) -> dict[str, str]:
        known = [result for result in self.results if not result.real_dice]
        return {
            _("Games"): str(len(self.results)),
            _("Wins"): str(count_wins(self.results)),
            _("Best score"): str(max(result.points for result in self.results)),
            _("Average"): format_number(fmean(result.points for result in self.results)),
            _("Luck"): format_number(fmean(result.luck for result in known), signed=True) if known else "–",
            _("Choices"): format_number(fmean(result.choices for result in known)) if known else "–",
        }

    def head_to_head(self, everyone: list["History"]) -> list[Duel]:
        """A duel with each opponent, those with the most decided games first."""
        mine = {result.game: result.points for result in self.results}
        duels = []
        for other in everyone:
            leads = [mine[result.game] - result.points for result in other.results if result.game in mine]
            if leads and other is not self:
                ahead = len([lead for lead in leads if lead > 0])
                behind = len([lead for lead in leads if lead < 0])
                duels.append(Duel(other.name, ahead, behind))
        return sorted(duels, key=lambda duel: duel.ahead + duel.behind, reverse=True)


def histories(scores: HighScores, rules: str, family: Family) -> list[History]:
    """Members go by their id, and guests by their name. Those who played most come first."""
    by_owner: defaultdict[str, list[Result]] = defaultdict(list)
    for result in scores.results:
        if result.rules == rules:
            by_owner[result.player or f"guest {name_key(result.name)}"].append(result)
    namesakes = Counter(name_key(results[-1].name_in(family)) for results in by_owner.values())
    found = [History(_label(results[-1], family, namesakes), results) for results in by_owner.values()]
    return sorted(found, key=lambda history: len(history.results), reverse=True)


def _label(result: Result, family: Family, namesakes: Counter[str]) -> str:
    """The player's name. A guest or a removed player who shares it with somebody else is marked as such."""
    name = result.name_in(family)
    member = family.with_id(result.player)
    if namesakes[name_key(name)] == 1 or member in family.members:
        return name
    marked = _("{name} (removed)") if member else _("{name} (guest)")
    return marked.format(name=name)
