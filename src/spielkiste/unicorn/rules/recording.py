"""A run as the buttons held from tick to tick."""

from bisect import bisect_right
from dataclasses import dataclass, field

from spielkiste.unicorn.rules.buttons import NONE, Buttons
from spielkiste.unicorn.rules.game import Game, Outcome
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.tuning import SECOND

GRACE_TICKS = 120 * SECOND  # how long a replay runs on after its last line


@dataclass
class Recording:
    changes: list[tuple[int, Buttons]] = field(default_factory=list)  # by rising tick

    def add(self, tick: int, held: Buttons) -> None:
        if not self.changes or self.changes[-1][1] != held:
            self.changes.append((tick, held))

    def at(self, tick: int) -> Buttons:
        index = bisect_right(self.changes, tick, key=lambda change: change[0])
        return self.changes[index - 1][1] if index else NONE

    def replay(self, level: Level, until: int | None = None) -> Game:
        end = (self.changes[-1][0] if self.changes else 0) + GRACE_TICKS
        game = Game(level)
        while game.outcome is Outcome.PLAYING and game.tick < (end if until is None else min(end, until)):
            game.step(self.at(game.tick))
        return game
