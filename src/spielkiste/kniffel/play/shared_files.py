"""What tablets share of Kniffel, and how two devices' changes to one file are joined."""

from spielkiste.kniffel.play.evening import Evening
from spielkiste.kniffel.play.highscores import HighScores
from spielkiste.storage import formats
from spielkiste.storage.sharing.joining import Versions, union
from spielkiste.storage.sharing.kinds import stored_as
from spielkiste.storage.unfinished import joined_piles


def _join_results(scores: Versions[HighScores]) -> HighScores:
    """A result goes only if the tablet has deleted all that it knew, or has corrected or claimed its game."""
    known = set(scores.base.results)
    added = [result for result in scores.sent.results if result not in known]
    missing = known - set(scores.sent.results)
    renewed = {result.game for result in added}
    gone = missing if missing == known else {result for result in missing if result.game in renewed}
    return HighScores(union((result for result in scores.stored.results if result not in gone), added))


KINDS = (
    stored_as(formats.KNIFFEL_EVENING, Evening, joined_piles),
    stored_as(formats.KNIFFEL_RESULTS, HighScores, _join_results),
)
