"""What the table says of how a match stands."""

from collections.abc import Sequence

from spielkiste.kniffel.play.coach.winning import points_needed
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.words import BEST_OF_NAMES
from spielkiste.kniffel.rules.game import Game
from spielkiste.locale import _


def round_line(game: Game) -> str:
    return _("Round {round} of {rounds}").format(round=game.round, rounds=len(game.rules.boxes))


def need_line(game: Game) -> str:
    """Nothing before the last round."""
    needed = points_needed(game)
    if needed is None:
        return ""
    is_last = game.seat == len(game.cards) - 1
    if needed <= 0:
        return _("The win is safe!") if is_last else _("In the lead, so far")
    return (_("{points} more to win") if is_last else _("{points} more to lead")).format(points=needed)


def headline(match: Match) -> str:
    """Of a game that is over."""
    if names := match.winners_of_the_evening():
        return _("The evening goes to {names}!").format(names=", ".join(names))
    return winners_line(match.winners())


def has_tally(match: Match) -> bool:
    return len(match.players) > 1 and (match.games_before > 0 or match.terms.best_of > 1)


def tally_line(match: Match) -> str:
    if not has_tally(match):
        return ""
    wins = "  ·  ".join(f"{player.name} {wins}" for player, wins in zip(match.players, match.tally(), strict=True))
    return (_(BEST_OF_NAMES[match.terms.best_of]) if match.terms.best_of > 1 else _("Wins")) + f": {wins}"


def winners_line(names: Sequence[str]) -> str:
    if len(names) == 1:
        return _("{name} wins!").format(name=names[0])
    return _("{names} and {last} win!").format(names=", ".join(names[:-1]), last=names[-1])
