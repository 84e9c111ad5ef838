"""Lets a computer player take its turn at a pace that people can follow."""

from typing import TYPE_CHECKING

from spielkiste.kniffel.play.coach.computer import decide
from spielkiste.kniffel.play.coach.explain import move_in_words
from spielkiste.kniffel.play.coach.turn import Keep
from spielkiste.kniffel.rules.game import Score

if TYPE_CHECKING:
    from spielkiste.kniffel.screens.table import Table

BEFORE_TURN = 80  # ticks, in which the player before can still take a box back
BEFORE_CHOICE, AFTER_CHOICE, HURRIED = 30, 55, 5


class Robot:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._choice: Keep | Score | None = None
        self._waited = 0
        self._hurried_turn = -1

    @property
    def playing(self) -> bool:
        match = self._table.match
        return match.player.computer is not None and not match.game.over

    @property
    def remark(self) -> str:
        game = self._table.match.game
        return move_in_words(self._choice, game.card, game.dice) if self._choice else ""

    def hurry(self) -> None:
        """For the rest of this turn."""
        self._hurried_turn = self._table.match.game.turns

    def tick(self) -> None:
        table, game = self._table, self._table.match.game
        strength, hurried = table.match.player.computer, self._hurried_turn == game.turns
        if strength is None or (table.dice.tumbling and not hurried):
            self._waited = 0
            return
        self._waited += 1
        if self._waited < (
            HURRIED if hurried else AFTER_CHOICE if self._choice else BEFORE_CHOICE if game.dice else BEFORE_TURN
        ):
            return
        choice, self._choice, self._waited = self._choice, None, 0
        table.dice.settle()
        if isinstance(choice, Score):
            table.write(choice.box)
            if not self.playing:
                table.app.audio.play("turn")  # for a player who has looked away
        elif choice or not game.dice:
            table.roll()
        else:
            self._choice = decide(strength, game)
            if isinstance(self._choice, Keep):
                table.hold(self._choice)
