"""Lets a computer player take its turn at a pace that people can follow."""

from spielkiste.kniffel.play.coach.explain import move_in_words
from spielkiste.kniffel.play.coach.turn import Keep
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.wishes import Throw, Wish
from spielkiste.kniffel.rules.game import Score

# The computer's pauses, in ticks.
BEFORE_TURN = 80
BEFORE_CHOICE = 30
AFTER_CHOICE = 55
HURRIED = 5


class ComputerPace:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._hurried_turn: int | None = None
        self.forget()

    @property
    def remark(self) -> str:
        game = self._match.game
        return move_in_words(self._choice, game.card, game.dice) if self._choice else ""

    def forget(self) -> None:
        """Drops the move that the computer has announced, and begins its pause anew."""
        self._choice: Keep | Score | None = None
        self._waited = 0

    def hurry(self) -> None:
        """Shortens the pauses for the rest of this turn."""
        self._hurried_turn = self._match.game.turns

    def tick(self, dice_are_tumbling: bool) -> list[Wish]:
        """What the computer wants now. It announces a move and holds its dice, and only after a while makes it."""
        match = self._match
        hurried = self._hurried_turn == match.game.turns
        if not match.computer_is_playing or (dice_are_tumbling and not hurried):
            self._waited = 0
            return []
        self._waited += 1
        if self._waited < (HURRIED if hurried else self._pause()):
            return []
        self._waited = 0
        return self._next_step()

    def _next_step(self) -> list[Wish]:
        if self._choice:
            *_holding, last_wish = self._match.wishes_for(self._choice)
            self._choice = None
            return [last_wish]
        self._choice = self._match.computer_move()
        if self._choice is None:
            return [Throw()]  # the first of the turn
        *holding, _last_wish = self._match.wishes_for(self._choice)
        return holding

    def _pause(self) -> int:
        if self._choice:
            return AFTER_CHOICE
        return BEFORE_CHOICE if self._match.game.dice else BEFORE_TURN
