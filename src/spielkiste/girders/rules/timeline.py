"""A game with its past and future: replaying, rewinding and acting anew."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable

from spielkiste.girders.rules.events import Event
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.moves import IllegalMoveError, Move, Refusal, TimedMove
from spielkiste.girders.rules.tuning import SECOND

SNAPSHOT_TICKS = 30
GRACE_TICKS = 120 * SECOND  # how long a replay runs on after its last move


class Timeline:
    """`game` always equals a fresh replay of `moves` up to its tick, the moves of that tick included."""

    def __init__(self, level: Level, moves: Iterable[TimedMove] = ()) -> None:
        self.moves = sorted(moves, key=_tick_of)
        self.refused: dict[int, Refusal] = {}  # by index into `moves`
        self.game = Game(level)
        self.losses: set[int] = set()  # the ticks on which a Mini was lost
        self.furthest = 0  # the last tick that has been reached
        self._snapshots = [self.game.copy()]  # taken before the moves of their tick
        self._play_due_moves()

    @property
    def past(self) -> list[TimedMove]:
        return self.moves[: bisect_right(self.moves, self.game.tick, key=_tick_of)]

    @property
    def has_future(self) -> bool:
        return bool(self.moves) and self.moves[-1].tick > self.game.tick

    def play(self, move: Move) -> list[Event]:
        """Makes a move now and drops the old future. Raises IllegalMoveError."""
        events = self.game.play(move)
        self.drop_future()
        self.moves.append(TimedMove(self.game.tick, move))
        return events

    def drop_future(self) -> None:
        self.moves = self.past
        self.losses = {tick for tick in self.losses if tick <= self.game.tick}
        self.furthest = self.game.tick
        first_in_future = self.game.tick // SNAPSHOT_TICKS + 1
        del self._snapshots[first_in_future:]

    def return_to(self, tick: int, moves_kept: int) -> None:
        """Goes back to a tick, keeps the first `moves_kept` moves, and forgets the others."""
        del self.moves[moves_kept:]
        self._restore(tick)
        self.seek(tick)
        self.drop_future()

    def step(self) -> list[Event]:
        if self.game.over:
            return []
        lost_before = self.game.lost
        events = self.game.step()
        self.furthest = max(self.furthest, self.game.tick)
        if self.game.lost > lost_before:
            self.losses.add(self.game.tick)
        if self.game.tick == len(self._snapshots) * SNAPSHOT_TICKS:
            self._snapshots.append(self.game.copy())
        return events + self._play_due_moves()

    def seek(self, tick: int) -> None:
        """Goes to a tick, or to the end of the game if that comes first. Going back costs the same at any time."""
        is_far_ahead = self.game.tick + SNAPSHOT_TICKS < min(tick, self.furthest)
        if tick < self.game.tick or is_far_ahead:
            self._restore(tick)
        while self.game.tick < tick and not self.game.over:
            self.step()

    def run_out(self, until: int | None = None) -> Game:
        """Runs until the game ends, `until` ticks have run, or two minutes have passed since the last move."""
        last_move = self.moves[-1].tick if self.moves else 0
        end = last_move + GRACE_TICKS
        self.seek(end if until is None else min(end, until))
        return self.game

    def _restore(self, tick: int) -> None:
        """Goes to the last snapshot at or before that tick."""
        wanted = max(tick, 0) // SNAPSHOT_TICKS
        newest = len(self._snapshots) - 1
        self.game = self._snapshots[min(wanted, newest)].copy()
        self._play_due_moves()

    def _play_due_moves(self) -> list[Event]:
        events = []
        index = bisect_left(self.moves, self.game.tick, key=_tick_of)
        while index < len(self.moves) and self.moves[index].tick == self.game.tick:
            try:
                events += self.game.play(self.moves[index].move)
            except IllegalMoveError as error:
                self.refused[index] = error.refusal
            index += 1
        return events


def _tick_of(timed: TimedMove) -> int:
    return timed.tick
