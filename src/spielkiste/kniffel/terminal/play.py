"""One game in the terminal, from the first roll to the ranking."""

from collections.abc import Callable
from typing import TypeVar

from spielkiste.kniffel.play.coach.computer import decide
from spielkiste.kniffel.play.coach.explain import move_in_words, spelled
from spielkiste.kniffel.play.coach.turn import Keep
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.players import Strength
from spielkiste.kniffel.play.words import box_name, way_to_bonus, winners_line, zero_question
from spielkiste.kniffel.rules.boxes import DICE, Box
from spielkiste.kniffel.terminal import answers, tables
from spielkiste.kniffel.terminal.screen import Terminal
from spielkiste.locale import _, ngettext

T = TypeVar("T")


class LeftTheTableError(Exception):
    """The player asked for the menu. The game is saved."""


class Play:
    def __init__(self, terminal: Terminal, match: Match) -> None:
        self._terminal, self._match = terminal, match

    def run(self) -> None:
        """Raises LeftTheTableError."""
        self._terminal.say(_("Type ? for the coach, or m for the menu. The game is saved after every move."), "dim")
        if self._match.seed is not None:
            self._terminal.say(_("Seeded game: it stays out of the high scores."), "yellow")
        while not self._match.game.over:
            if strength := self._match.player.computer:
                self._computer_turn(strength)
            elif self._match.game.dice:
                self._decide()
            else:
                self._begin_turn()
        self._show_ranking()
        for player, card, review in zip(self._match.players, self._match.game.cards, self._match.reviews, strict=True):
            self._terminal.say(tables.review(player.name, card.total, review))

    def _ask(self, question: str, read: Callable[[str], T]) -> T:
        def read_or_leave(text: str) -> T:
            if text.lower() in ("m", "menu", "menü", "q"):
                raise LeftTheTableError
            if text.lower() in ("?", "coach", "trainer") and self._match.game.dice:
                self._terminal.say(tables.advice(self._match.game, self._match.advice()))
                raise answers.BadAnswerError
            return read(text)

        return self._terminal.ask(question, read_or_leave)

    def _computer_turn(self, strength: Strength) -> None:
        match = self._match
        self._announce_turn()
        if not match.game.dice:
            match.roll()
        while match.game.dice:
            self._terminal.linger()
            game, move = match.game, decide(strength, match.game)
            self._terminal.say(f"{spelled(game.dice)}: {move_in_words(move, game.card, game.dice)}")
            if isinstance(move, Keep):
                match.roll(move.positions(game.dice))
            else:
                match.score(move.box)

    def _announce_turn(self) -> None:
        match = self._match
        heading = _("Round {round} of {rounds}").format(round=match.game.round, rounds=len(match.game.rules.boxes))
        self._terminal.say()
        self._terminal.say(f"{heading} · " + _("{name} to play").format(name=match.player.name), "bold cyan")

    def _begin_turn(self) -> None:
        match = self._match
        self._announce_turn()
        question = (
            _("Enter rolls the dice; u takes the last box back.") if match.can_undo else _("Enter rolls the dice.")
        )
        if self._ask(question, self._wants_undo):
            match.undo()
        else:
            match.roll()

    def _wants_undo(self, text: str) -> bool:
        if text and not (self._match.can_undo and text.lower() in ("u", "z", "undo", "zurück")):
            raise answers.BadAnswerError(_("Just press Enter."))
        return bool(text)

    def _decide(self) -> None:
        game = self._match.game
        self._terminal.say(tables.pad(self._match))
        self._terminal.say(f"{self._match.player.name}: {way_to_bonus(game.card)}")
        self._terminal.say(tables.dice(game))
        if game.rolls_left:
            left = ngettext("{n} roll left.", "{n} rolls left.", game.rolls_left)
            again = self._ask(
                left + " " + _("Which dice do you roll again? (1 3 5, a for all, Enter for none)"), answers.positions
            )
            if again:
                self._match.roll(set(range(DICE)) - again)
                return
        self._choose_box()

    def _choose_box(self) -> None:
        game, name = self._match.game, self._match.player.name
        while True:
            box = self._ask(
                _("Which box? (its number, or the start of its name)"), lambda text: answers.open_box(text, game.card)
            )
            worth = game.card.worth(box, game.dice)
            if worth or self._terminal.confirm(zero_question(box)):
                break
        self._match.score(box)
        if worth and box in (Box.KNIFFEL, Box.R2D2):
            self._terminal.say(f"* * *  {box_name(box).upper()}!  * * *", "bold yellow")
        self._terminal.say(
            _("{name} writes {points} for {box}.").format(name=name, points=worth, box=box_name(box)), "green"
        )

    def _show_ranking(self) -> None:
        match = self._match
        self._terminal.say(tables.pad(match))
        self._terminal.say()
        rows = (
            (f"{place}.", match.players[seat].name, str(match.game.cards[seat].total))
            for place, seat in match.ranking()
        )
        self._terminal.say(tables.listing([_("Place"), _("Name"), _("Score")], rows))
        self._terminal.say(winners_line(match.winners()), "bold yellow")
