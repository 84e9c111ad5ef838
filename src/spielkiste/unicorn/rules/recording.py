"""A run as the buttons held from tick to tick."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import NamedTuple

from spielkiste.unicorn.rules.buttons import NONE, Buttons
from spielkiste.unicorn.rules.events import Event
from spielkiste.unicorn.rules.game import Game, Outcome
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.tuning import SECOND

GRACE_TICKS = 120 * SECOND  # how long a replay runs on after its last line


class Change(NamedTuple):
    tick: int
    first: Buttons
    second: Buttons = NONE


@dataclass
class Recording:
    changes: list[Change] = field(default_factory=list)  # by rising tick

    def add(self, tick: int, first: Buttons, second: Buttons = NONE) -> None:
        if not self.changes or self.changes[-1][1:] != (first, second):
            self.changes.append(Change(tick, first, second))

    def at(self, tick: int) -> Change:
        """The one that holds then."""
        index = bisect_right(self.changes, tick, key=lambda change: change.tick)
        return self.changes[index - 1] if index else Change(0, NONE)

    def step(self, game: Game) -> list[Event]:
        change = self.at(game.tick)
        return game.step(change.first, change.second)

    def replay(self, level: Level, until: int | None = None) -> Game:
        end = (self.changes[-1].tick if self.changes else 0) + GRACE_TICKS
        game = Game(level)
        while game.outcome is Outcome.PLAYING and game.tick < (end if until is None else min(end, until)):
            self.step(game)
        return game
