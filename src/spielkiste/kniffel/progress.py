"""The launcher's line about Kniffel."""

from spielkiste.kniffel.match import Club
from spielkiste.locale import _
from spielkiste.storage.errors import Report


def summary(report: Report) -> str:
    club = Club(report)
    if club.can_resume:
        return _("A game is waiting")
    best = max((result.points for result in club.highscores.value.results), default=None)
    return _("Not played yet") if best is None else _("Record: {points} points").format(points=best)
