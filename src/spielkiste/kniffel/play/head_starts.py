"""The head starts that the family's own results suggest."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from spielkiste.kniffel.play.highscores import HighScores
from spielkiste.kniffel.play.players import Player
from spielkiste.kniffel.rules.game import LONGEST_HEAD_START

STEP = 5  # in points
FEWEST_RESULTS = 3
RECENT_RESULTS = 10
DAMPING = 0.75  # a few results are mostly luck, and the better player should still win a little more often


class RecentAverages:
    """Each member's, under each rule set that they have played often enough."""

    def __init__(self, scores: HighScores) -> None:
        points: defaultdict[tuple[str, str | None], list[int]] = defaultdict(list)
        for result in scores.results:
            if result.player:
                points[result.rules, result.player].append(result.points)
        self._averages = {
            key: fmean(scored[-RECENT_RESULTS:]) for key, scored in points.items() if len(scored) >= FEWEST_RESULTS
        }

    def suggestions(self, players: Sequence[Player], rules: str) -> dict[int, int]:
        """By seat, for those who have an average. Empty if it would give nobody anything."""
        averages = {}
        for seat, player in enumerate(players):
            if (average := self._averages.get((rules, player.member))) is not None:
                averages[seat] = average
        strongest = max(averages.values(), default=0)
        suggested = {seat: _head_start_for(strongest - average) for seat, average in averages.items()}
        return suggested if any(suggested.values()) else {}


def _head_start_for(gap: float) -> int:
    return min(STEP * round(DAMPING * gap / STEP), LONGEST_HEAD_START)
