"""A run as the buttons held from tick to tick."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import NamedTuple

from spielkiste.unicorn.rules.buttons import NONE, Buttons
from spielkiste.unicorn.rules.editions import NEWEST, Edition
from spielkiste.unicorn.rules.events import Event
from spielkiste.unicorn.rules.game import Game, Outcome
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.tuning import SEATS, SECOND

GRACE_TICKS = 120 * SECOND  # how long a replay runs on after its last line


class Change(NamedTuple):
    tick: int
    held: tuple[Buttons, ...]  # from that tick on, for every seat


_AT_REST = Change(0, (NONE,) * SEATS)


@dataclass
class Recording:
    """It keeps what it was made on, since a shipped map and the rules may have changed since."""

    level: Level
    edition: Edition = NEWEST
    changes: list[Change] = field(default_factory=list)  # by rising tick

    @property
    def last_tick(self) -> int:
        """A replay that has not ended by itself stops here."""
        last_change = self.changes[-1].tick if self.changes else 0
        return last_change + GRACE_TICKS

    @property
    def seats_used(self) -> int:
        used = (seat for change in self.changes for seat, buttons in enumerate(change.held) if buttons)
        return max(used, default=0) + 1

    def add(self, tick: int, *held: Buttons) -> None:
        """Takes the buttons as `Game.step` does."""
        empty_seats = (NONE,) * (SEATS - len(held))
        change = Change(tick, held + empty_seats)
        if not self.changes or self.changes[-1].held != change.held:
            self.changes.append(change)

    def at(self, tick: int) -> Change:
        """The last change up to that tick."""
        index = bisect_right(self.changes, tick, key=lambda change: change.tick)
        return self.changes[index - 1] if index else _AT_REST

    def start(self) -> Game:
        return Game(self.level, edition=self.edition)

    def step(self, game: Game) -> list[Event]:
        return game.step(*self.at(game.tick).held)

    def replay(self, until: int | None = None) -> Game:
        end = self.last_tick if until is None else min(self.last_tick, until)
        game = self.start()
        while game.outcome is Outcome.PLAYING and game.tick < end:
            self.step(game)
        return game
