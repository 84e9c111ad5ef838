"""Turns a plan of last-instant moves into one that a person can follow: fewer moves, each with time to spare."""

from collections.abc import Generator, Iterator

from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.moves import Build, Clear, TimedMove
from spielkiste.girders.rules.timeline import GRACE_TICKS, Timeline
from spielkiste.girders.rules.tuning import SECOND

Moves = list[TimedMove]

SLACK_TICKS = SECOND // 10
_LOOK_TICKS = 120  # between two looks at whether a try is over
_MARGIN = 12  # a move is put this long after the earliest tick on which it works


class Polisher:
    """`moves` wins at every moment, so the work may be cut short."""

    def __init__(self, level: Level, moves: Moves) -> None:
        self._level, self.moves = level, moves
        self.has_slack = False
        self._longest = max((tick for tick, _move in moves), default=0) + GRACE_TICKS

    def work(self) -> Iterator[None]:
        yield from self._wins(self.moves, measure=True)
        yield from self._drop_needless()
        for _round in range(2):
            for timed in list(self.moves):
                yield from self._reschedule(timed)
            self.has_slack = yield from self._forgives_delays()
            if self.has_slack:
                return

    def _wins(self, moves: Moves, measure: bool = False) -> Generator[None, None, Moves | None]:
        """Returns the moves that were not refused, if they save every Mini."""
        line = Timeline(self._level, moves)
        while not (line.game.over or line.game.lost) and line.game.tick < self._longest:
            for _tick in range(_LOOK_TICKS):
                line.step()
                yield
        if measure:
            self._longest = line.game.tick + 2 * _LOOK_TICKS
        return (
            [move for index, move in enumerate(line.past) if index not in line.refused] if line.game.all_saved else None
        )

    def _drop_needless(self) -> Iterator[None]:
        """Without a needless clear, building the same girder again is refused, and goes too."""
        for timed in [timed for kind in (Clear, Build) for timed in self.moves if isinstance(timed.move, kind)]:
            if timed in self.moves:
                self.moves = (yield from self._wins([other for other in self.moves if other != timed])) or self.moves

    def _reschedule(self, timed: TimedMove) -> Iterator[None]:
        index = self.moves.index(timed)
        previous = self.moves[index - 1].tick if index else 0
        steps = [-6, -12, -18, -30, -60] if isinstance(timed.move, Build) else [-6, -12]
        if isinstance(timed.move, Build) and timed.tick - previous > 60:
            steps = [*steps, previous - timed.tick]
        earliest = yield from self._furthest(index, steps)
        latest = timed.tick if timed.tick - earliest >= 2 * _MARGIN else (yield from self._furthest(index, [6, 12, 24]))
        tick = earliest + min(_MARGIN, (latest - earliest) // 2) if earliest else 0
        moved = self._moved(index, tick)
        if tick != timed.tick and (yield from self._wins(moved)) == moved:
            self.moves = moved

    def _furthest(self, index: int, steps: list[int]) -> Generator[None, None, int]:
        """The furthest of these shifts up to which the move still works."""
        start = tick = self.moves[index].tick
        for wanted in (max(0, start + step) for step in steps):
            moved = self._moved(index, wanted)
            if wanted == tick or (yield from self._wins(moved)) != moved:
                break
            tick = wanted
        return tick

    def _moved(self, index: int, tick: int) -> Moves:
        moves = list(self.moves)
        moves[index] = TimedMove(tick, moves[index].move)
        return sorted(moves, key=lambda timed: timed.tick)

    def _forgives_delays(self) -> Generator[None, None, bool]:
        for moves in with_one_late(self.moves):
            if not (yield from self._wins(moves)):
                return False
        return True


def with_one_late(moves: Moves) -> Iterator[Moves]:
    """A plan has slack if each of these wins."""
    for index, (tick, move) in enumerate(moves):
        yield [*moves[:index], TimedMove(tick + SLACK_TICKS, move), *moves[index + 1 :]]
