"""One game in the terminal, from the first roll to the ranking."""

import re
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from spielkiste.kniffel.play.announcements import (
    five_alike_question,
    head_start_line,
    headline,
    need_line,
    round_line,
    tally_line,
    written_line,
)
from spielkiste.kniffel.play.coach.explain import move_in_words, spelled
from spielkiste.kniffel.play.match import OCCASIONS, Match
from spielkiste.kniffel.play.wishes import Advised, AskCoach, Correct, Hold, TakeBack, Tell, Throw, Wish, Write, Written
from spielkiste.kniffel.play.words import box_name, way_to_bonus, zero_question
from spielkiste.kniffel.rules.boxes import DICE, Box
from spielkiste.kniffel.rules.game import Question
from spielkiste.kniffel.rules.rule_sets import ROLLS
from spielkiste.kniffel.terminal import answers, tables
from spielkiste.kniffel.terminal.corrections import correct_an_entry
from spielkiste.kniffel.terminal.screen import Terminal
from spielkiste.locale import _, in_every_language, ngettext

T = TypeVar("T")


class LeftTheTableError(Exception):
    """The player asked for the menu. The game is saved."""


class Play:
    def __init__(self, terminal: Terminal, match: Match) -> None:
        self._terminal = terminal
        self._match = match

    def run(self) -> None:
        """Raises LeftTheTableError."""
        self._terminal.say(_("Type ? for the coach, or m for the menu. The game is saved after every move."), "dim")
        if self._match.seed is not None:
            self._terminal.say(_("Seeded game: it stays out of the high scores."), "yellow")
        if head_starts := head_start_line(self._match.players):
            self._terminal.say(head_starts, "yellow")
        while not self._match.is_settled:
            if question := self._match.game.open_question:
                self._settle(question)
            elif self._match.computer_is_playing:
                self._computer_turn()
            elif self._match.has_real_dice:
                self._take_down()
            elif self._match.game.dice:
                self._decide()
            else:
                self._begin_turn()
        self._show_ranking()
        for player, card, review in zip(self._match.players, self._match.game.cards, self._match.reviews, strict=True):
            self._terminal.say(tables.review(player.name, card.total, review))

    def _want(self, wish: Wish) -> None:
        for event in self._match.want(self._match.game.seat, wish):
            if isinstance(event, Advised):
                self._terminal.say(tables.advice(event.game, event.options))
            elif isinstance(event, Written) and not self._match.players[event.seat].computer:
                self._announce_box(event)

    def _ask(self, question: str, read: Callable[[str], T]) -> T:
        """The words for the menu, the coach and taking back mean the same at every question."""

        def read_or_leave(text: str) -> T:
            _leave_if_asked(text)
            if self._match.game.dice and _means_coach(text):
                self._want(AskCoach(self._ask_for_real_rolls()))
                raise answers.BadAnswerError  # with no complaint, only to have the question asked again
            if _means_undo(text) and self._match.seat_that_can_take_back is None:
                raise answers.BadAnswerError(_("There is nothing to take back now."))
            return read(text)

        return self._terminal.ask(question, read_or_leave)

    def _ask_for_real_rolls(self) -> int:
        if not self._match.has_real_dice:
            return 0
        return self._terminal.ask(_("How many rolls are left?"), lambda text: answers.number(text, 0, ROLLS - 1))

    def _settle(self, question: Question) -> None:
        words = five_alike_question(self._match, question) + " " + _("(y/N)")
        five_alike = self._terminal.ask(words, _read_yes_or_no)
        self._match.want(question.seat, Correct.answering(question, five_alike))
        if five_alike:
            self._announce_extra()

    def _take_down(self) -> None:
        """Asks one question of a turn with real dice, and does what the answer says."""
        game = self._match.game
        if game.dice:
            self._terminal.say(tables.pad(self._match))
            self._terminal.say(tables.dice(game))
            question = _("Which box? Or type other faces.")
        else:
            self._announce_turn()
            question = _("Type the five faces, or a box and its points. u takes back, c corrects.")
        action = self._ask(question, self._read_real_answer)
        action()

    def _read_real_answer(self, text: str) -> Callable[[], object]:
        match = self._match
        game = self._match.game
        if _means_undo(text) and (seat := match.seat_that_can_take_back) is not None:
            return partial(match.want, seat, TakeBack())
        if answers.is_one_of(text, in_every_language("typed answers", "c correct")):
            return partial(correct_an_entry, self._terminal, match)
        if faces := answers.faces(text, game.rules.sides):
            return partial(self._want, Tell(faces))
        ends_in_points = re.search(r"\s[0-9]+$", text)
        if game.dice and not ends_in_points:
            return partial(self._want, Write(answers.open_box(text, game.card)))
        otherwise = _("Please type five faces, such as 12246, or a box and its points, such as chance 21.")
        entry = answers.entry(text, game.card, otherwise)
        return partial(self._want, Write(entry.box, entry.points))

    def _computer_turn(self) -> None:
        match = self._match
        self._announce_turn()
        if not match.game.dice:
            self._want(Throw())
        while move := match.computer_move():
            self._terminal.linger()
            game = match.game
            self._terminal.say(f"{spelled(game.dice)}: {move_in_words(move, game.card, game.dice)}")
            for wish in match.wishes_for(move):
                self._want(wish)

    def _announce_turn(self) -> None:
        match = self._match
        heading = round_line(match.game)
        self._terminal.say()
        self._terminal.say(f"{heading} · " + _("{name} to play").format(name=match.player.name), "bold cyan")
        if need := need_line(match.game):
            self._terminal.say(need, "yellow")

    def _announce_box(self, written: Written) -> None:
        if written.points and written.box in OCCASIONS:
            self._terminal.say(f"* * *  {box_name(written.box).upper()}!  * * *", "bold yellow")
        name = self._match.players[written.seat].name
        self._terminal.say(written_line(name, written.box, written.points), "green")
        if written.extra:
            self._announce_extra()

    def _announce_extra(self) -> None:
        self._terminal.say(_("Extra Kniffel") + f": +{self._match.game.rules.extra}", "bold yellow")

    def _begin_turn(self) -> None:
        self._announce_turn()
        seat = self._match.seat_that_can_take_back
        question = _("Enter rolls the dice.")
        if seat is not None:
            question = _("Enter rolls the dice; u takes the last box back.")
        wants_undo = self._ask(question, _wants_undo)
        if wants_undo and seat is not None:
            self._match.want(seat, TakeBack())
        else:
            self._want(Throw())

    def _decide(self) -> None:
        game = self._match.game
        self._terminal.say(tables.pad(self._match))
        if game.rules.bonus:
            self._terminal.say(f"{self._match.player.name}: {way_to_bonus(game.card)}")
        self._terminal.say(tables.dice(game))
        while self._match.game is game:
            if game.rolls_left and (again := self._ask_which_dice()):
                self._want(Hold(frozenset(range(DICE)) - again))
                self._want(Throw())
            elif box := self._ask_which_box():
                self._want(Write(box))

    def _ask_which_dice(self) -> frozenset[int]:
        left = ngettext("{n} roll left.", "{n} rolls left.", self._match.game.rolls_left)
        question = _("Which dice do you roll again? (1 3 5, a for all, Enter for none)")
        return self._ask(f"{left} {question}", answers.positions)

    def _ask_which_box(self) -> Box | None:
        """None leads back to the dice, so that no roll is given up before a box is written."""
        game = self._match.game

        def read(text: str) -> Box | None:
            return None if game.rolls_left and not text else answers.open_box(text, game.card)

        while True:
            if game.rolls_left:
                self._terminal.say(_("You can still roll: Enter leads back to the dice."), "yellow")
            box = self._ask(_("Which box? (its number, or the start of its name)"), read)
            if box is None or game.card.worth(box, game.dice) or self._terminal.confirm(zero_question(box)):
                return box

    def _show_ranking(self) -> None:
        match = self._match
        self._terminal.say(tables.pad(match))
        self._terminal.say()
        rows = (
            (f"{place}.", match.players[seat].name, str(match.game.standings[seat])) for place, seat in match.ranking()
        )
        self._terminal.say(tables.listing([_("Place"), _("Name"), _("Score")], rows))
        self._terminal.say(headline(match), "bold yellow")
        if tally := tally_line(match.evening):
            self._terminal.say(tally)


def _leave_if_asked(text: str) -> None:
    if answers.is_one_of(text, in_every_language("typed answers", "m menu q")):
        raise LeftTheTableError


def _read_yes_or_no(text: str) -> bool:
    _leave_if_asked(text)
    return answers.yes_or_no(text)


def _means_coach(text: str) -> bool:
    return text == "?" or answers.is_one_of(text, in_every_language("typed answers", "coach"))


def _means_undo(text: str) -> bool:
    return answers.is_one_of(text, in_every_language("typed answers", "u undo"))


def _wants_undo(text: str) -> bool:
    if text and not _means_undo(text):
        raise answers.BadAnswerError(_("Just press Enter."))
    return bool(text)
