"""The launcher's line about Kniffel."""

from spielkiste.kniffel.play.highscores import open_highscores
from spielkiste.kniffel.play.saves import open_save
from spielkiste.locale import _
from spielkiste.storage.errors import Report


def summary(report: Report) -> str:
    if open_save(report).value.game is not None:
        return _("A game is waiting")
    best = max((result.points for result in open_highscores(report).value.results), default=None)
    return _("Not played yet") if best is None else _("Record: {points} points").format(points=best)
