"""The sentences that tell the players how a match stands."""

from collections.abc import Sequence

from spielkiste.kniffel.play.coach.winning import points_needed
from spielkiste.kniffel.play.evening import Evening
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.players import Player
from spielkiste.kniffel.play.words import BEST_OF_NAMES, box_name
from spielkiste.kniffel.rules.boxes import Box
from spielkiste.kniffel.rules.game import Game, Question
from spielkiste.locale import _, ngettext


def round_line(game: Game) -> str:
    return _("Round {round} of {rounds}").format(round=game.round, rounds=len(game.rules.boxes))


def need_line(game: Game) -> str:
    """How many points the player needs to get ahead. Empty before the last round."""
    needed = points_needed(game)
    if needed is None:
        return ""
    is_last = game.seat == len(game.cards) - 1
    if needed <= 0:
        return _("The win is safe!") if is_last else _("In the lead, so far")
    if is_last:
        return ngettext("{n} more to win", "{n} more to win", needed)
    return ngettext("{n} more to lead", "{n} more to lead", needed)


def headline(match: Match) -> str:
    """Who has won the evening, or else the game. The game must be over."""
    if names := match.winners_of_the_evening():
        return _("The evening goes to {names}!").format(names=", ".join(names))
    return winners_line(match.winners())


def tally_line(evening: Evening) -> str:
    if not evening.has_tally:
        return ""
    tallied = zip(evening.seating(evening.last_number), evening.tally(evening.last_number), strict=True)
    wins = "  ·  ".join(f"{player.name} ({wins})" for player, wins in tallied)
    heading = _(BEST_OF_NAMES[evening.terms.best_of]) if evening.terms.best_of > 1 else _("Wins")
    return f"{heading}: {wins}"


def head_start_line(players: Sequence[Player]) -> str:
    """Empty if nobody has one."""
    given = "  ·  ".join(f"{player.name} +{player.head_start}" for player in players if player.head_start)
    return _("Head start") + f": {given}" if given else ""


def resume_label(evening: Evening) -> str:
    return _("Resume evening") if evening.is_between_games else _("Resume game")


def give_up_question(evening: Evening) -> str:
    if evening.has_tally:
        return tally_line(evening) + "\n" + _("This evening is not over yet. Give it up for a new game?")
    names = ", ".join(player.name for player in evening.players)
    return _("The game of {names} is not over yet. Give it up for a new one?").format(names=names)


def stand_in_line(helper: str, owner: str) -> str:
    return _("{name} plays for {owner}").format(name=helper, owner=owner)


def host_line(name: str) -> str:
    return _("{name} is the host.").format(name=name)


def queue_line(queue: Sequence[Player]) -> str:
    names = ", ".join(person.name for person in queue)
    return _("Waiting for a seat: {names}").format(names=names) if queue else ""


def reward_lines(name: str, extra: int, earned_bonus: bool) -> list[str]:
    """What an entry has brought beyond its own points."""
    lines = []
    if extra:
        lines.append(ngettext("{name} gets {n} extra.", "{name} gets {n} extra.", extra))
    if earned_bonus:
        lines.append(_("{name} earns the bonus."))
    return [line.format(name=name) for line in lines]


def five_alike_question(match: Match, question: Question) -> str:
    entry = ngettext("{name} has {n} for {box}.", "{name} has {n} for {box}.", question.entry.points)
    reward = ngettext("That gives {n} more.", "That gives {n} more.", match.game.rules.extra)
    entry = entry.format(name=match.players[question.seat].name, box=box_name(question.entry.box))
    return " ".join([entry, _("Were all five dice alike?"), reward])


def written_line(name: str, box: Box, points: int) -> str:
    words = ngettext("{name} writes {n} for {box}.", "{name} writes {n} for {box}.", points)
    return words.format(name=name, box=box_name(box))


def winners_line(names: Sequence[str]) -> str:
    if len(names) == 1:
        return _("{name} wins!").format(name=names[0])
    *others, last = names
    return _("{names} and {last} win!").format(names=", ".join(others), last=last)
