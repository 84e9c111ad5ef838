"""Puts right an entry of a game with real dice."""

from functools import partial

from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.wishes import Correct
from spielkiste.kniffel.rules.card import Card
from spielkiste.kniffel.rules.game import Enter
from spielkiste.kniffel.terminal import answers, tables
from spielkiste.kniffel.terminal.screen import Terminal
from spielkiste.locale import _


def correct_an_entry(terminal: Terminal, match: Match) -> None:
    seats = {seat: [match.players[seat].name] for seat in match.seats_with_entries}
    if not seats:
        terminal.warn(_("There is nothing to correct yet."))
        return
    terminal.say(tables.pad(match))
    seat = next(iter(seats)) if len(seats) == 1 else terminal.choose(_("Whose entry?"), seats)
    card = match.game.cards[seat]
    box = terminal.ask(_("Which box is wrong?"), partial(answers.filled_box, card=card))
    reopened = Card(card.rules, {other: points for other, points in card.filled.items() if other is not box})

    def read(text: str) -> Enter:
        otherwise = _("Please type the points, or a box and its points, such as chance 21.")
        return answers.entry(f"{box} {text}" if text.isdigit() else text, reopened, otherwise)

    entry = terminal.ask(_("What should it be? (the points, or another box and its points)"), read)
    match.want(seat, Correct(box, entry))
