"""Tells when a child who plays without the hand could do with it."""

from spielkiste.unicorn.play.headway import Explored
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.tuning import SECOND

IDLE_TICKS = 6 * SECOND
IDLE_TICKS_AFTER_A_LEAD = 2 * SECOND  # the child has only just tried something else
NOWHERE_TICKS = 9 * SECOND
FALLS = 2


class StuckWatch:
    def __init__(self) -> None:
        self._explored = Explored()
        self._was_in_play = True
        self.begin(IDLE_TICKS)

    def begin(self, idle_ticks: int) -> None:
        """Counts afresh. It bears so many ticks without a button, until the child has got somewhere."""
        self._most_idle = idle_ticks
        self._idle = 0
        self._nowhere = 0
        self._falls = 0

    @property
    def is_stuck(self) -> bool:
        return self._idle >= self._most_idle or self._nowhere >= NOWHERE_TICKS or self._falls >= FALLS

    def note(self, game: Game, is_idle: bool) -> None:
        """Call once in every tick."""
        unicorn = game.leader.unicorn
        self._idle = self._idle + 1 if is_idle else 0
        self._nowhere += 1
        if self._was_in_play and not unicorn.is_in_play:
            self._falls += 1
        self._was_in_play = unicorn.is_in_play
        if self._explored.add(unicorn):
            self.begin(IDLE_TICKS)
