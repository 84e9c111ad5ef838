"""A go at the level that is being made."""

from collections.abc import Callable
from pathlib import Path

from spielkiste.unicorn.play.campaign import Stage
from spielkiste.unicorn.play.editing.trail import Trail
from spielkiste.unicorn.play.run import Run
from spielkiste.unicorn.play.tiled.reader import MapFile
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.buttons import Buttons
from spielkiste.unicorn.rules.events import Event
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Thing
from spielkiste.unicorn.rules.terrain import Cell

DRAFT = Stage("", Path())  # a trial does not know where its level is kept


class Trial(Run):
    """It plays the level of its trail's page from `here`, a tile of that level, and stores nothing.

    Only one from the level's start has a recording that replays. That one is given to `won` at the goal.
    """

    def __init__(self, trail: Trail, here: Cell, won: Callable[[Run], object]) -> None:
        level = trail.page.level
        super().__init__(DRAFT, MapFile(level, counts={}, warnings=[], files=[]), None, self._hand_in)
        self.trail = trail
        self._here = here
        self._won = won
        self.is_from_the_start = here in level.cells(Thing.START)
        if not self.is_from_the_start:
            self.game = Game(level, here)
        self._is_sheltered = not self.is_from_the_start

    def again(self) -> "Trial":
        """Its trail goes on."""
        return Trial(self.trail, self._here, self._won)

    def step(self, *held: Buttons) -> list[Event]:
        if self._is_sheltered:
            self._shelter(sets_off=any(held))
        events = super().step(*held)
        self.trail.note(self.game)
        return events

    def _shelter(self, sets_off: bool) -> None:
        """It may stand among enemies. So nothing hurts until the first press, and then for as long as after a hit."""
        unicorn = self.game.leader.unicorn
        if sets_off or unicorn.safe <= 1:
            unicorn.safe = tuning.SAFE_TICKS
        self._is_sheltered = not sets_off

    def _hand_in(self, run: Run) -> None:
        if self.is_from_the_start:
            self._won(run)
