"""What the players ask of their unicorns, seat by seat."""

from functools import partial

from spielkiste.shell.input.events import Press
from spielkiste.shell.input.reader import Input
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.tuning import SEATS
from spielkiste.unicorn.rules.unicorn import Mode
from spielkiste.unicorn.screens.button_reader import ButtonReader
from spielkiste.unicorn.screens.seats import Seats


class Reins:
    """A reader for each seat, and the wishes that depend on who can act."""

    def __init__(self, devices: Input, seats: Seats) -> None:
        self._seats = seats
        self.readers = [ButtonReader(devices, partial(self._is_for, seat)) for seat in range(SEATS)]
        self._wants_the_checkpoint = False

    def _is_for(self, seat: int, press: Press) -> bool:
        return self._seats.seat_of(press) == seat

    def ask_for_the_checkpoint(self) -> None:
        self._wants_the_checkpoint = True

    def settle_wishes(self, game: Game) -> None:
        """Call before the buttons of a tick are read."""
        self._call_off_pointless_carrying(game)
        if self._wants_the_checkpoint:
            self._go_to_the_checkpoint(game)

    def _call_off_pointless_carrying(self, game: Game) -> None:
        """A unicorn can only be carried to another on foot. If all were in bubbles, they would wait for ever."""
        for seat, reader in enumerate(self.readers):
            others = [player for player in game.players if player.seat != seat]
            has_somebody_to_follow = any(other.unicorn.mode is not Mode.CARRIED for other in others)
            if seat >= len(game.players) or not has_somebody_to_follow:
                reader.wants_carrying = False

    def _go_to_the_checkpoint(self, game: Game) -> None:
        """Only a unicorn in play can, so the wish waits for the end of a rescue. If all are down, it is granted."""
        leader = game.leader
        is_leaving = self._seats.is_alone and len(game.players) > 1
        if leader.unicorn.is_in_play and not is_leaving:
            self.readers[leader.seat].tap(Button.RETRY)
            self._wants_the_checkpoint = False
        elif not leader.is_up:
            self._wants_the_checkpoint = False
