"""Turns a plan of last-instant moves into one that a person can follow: fewer moves, each with time to spare."""

from collections.abc import Generator, Iterator

from spielkiste.girders.play.solver.rehearsal import Moves, Trial, tried
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.girder import girder_between
from spielkiste.girders.rules.moves import Build, Clear, TimedMove
from spielkiste.girders.rules.tuning import SECOND

SLACK_TICKS = SECOND // 10
_MARGIN = 12  # a move is put this long after the earliest tick on which it works


class Polisher:
    """`moves` wins at every moment, so the work may be cut short."""

    def __init__(self, start: Game, moves: Moves) -> None:
        self._start, self.moves = start, moves
        self._trial: Trial | None = None
        self.has_slack = False

    @property
    def girders(self) -> int:
        return girders_in(self.moves)

    def work(self) -> Iterator[None]:
        yield from self.drop_needless()
        for _round in range(2):
            for timed in list(self.moves):
                yield from self._reschedule(timed)
            yield from self.drop_needless()
            self.has_slack = yield from self._forgives_delays()
            if self.has_slack:
                return

    def drop_needless(self) -> Iterator[None]:
        """Without a needless clear, building the same girder again is refused, and goes too."""
        if self._trial is None:
            self._adopt((yield from self._tried(self.moves)))
        for timed in [timed for kind in (Clear, Build) for timed in self.moves if isinstance(timed.move, kind)]:
            if timed in self.moves:
                self._adopt((yield from self._tried([other for other in self.moves if other != timed])))

    def _tried(self, moves: Moves) -> Generator[None, None, Trial | None]:
        return tried(self._start, moves, self._trial)

    def _adopt(self, trial: Trial | None) -> None:
        if trial:
            self._trial, self.moves = trial, trial.moves

    def _reschedule(self, timed: TimedMove) -> Iterator[None]:
        index = self.moves.index(timed)
        previous = self.moves[index - 1].tick if index else self._start.tick
        steps = [-6, -12, -18, -30, -60] if isinstance(timed.move, Build) else [-6, -12]
        if isinstance(timed.move, Build) and timed.tick - previous > 60:
            steps = [*steps, previous - timed.tick]
        earliest = yield from self._furthest(index, steps)
        latest = timed.tick if timed.tick - earliest >= 2 * _MARGIN else (yield from self._furthest(index, [6, 12, 24]))
        tick = earliest + min(_MARGIN, (latest - earliest) // 2) if earliest > self._start.tick else earliest
        if tick != timed.tick:
            self._adopt((yield from self._tried_at(index, tick)))

    def _furthest(self, index: int, steps: list[int]) -> Generator[None, None, int]:
        """The furthest of these shifts up to which the move still works."""
        start = tick = self.moves[index].tick
        for wanted in (max(self._start.tick, start + step) for step in steps):
            if wanted == tick or not (yield from self._tried_at(index, wanted)):
                break
            tick = wanted
        return tick

    def _tried_at(self, index: int, tick: int) -> Generator[None, None, Trial | None]:
        moves = list(self.moves)
        moves[index] = TimedMove(tick, moves[index].move)
        trial = yield from self._tried(moves)
        return trial if trial and len(trial.moves) == len(moves) else None

    def _forgives_delays(self) -> Generator[None, None, bool]:
        for moves in with_one_late(self.moves):
            if not (yield from self._tried(moves)):
                return False
        return True


def girders_in(moves: Moves) -> int:
    """How many different ones they build."""
    return len({girder_between(move.one, move.other) for _tick, move in moves if isinstance(move, Build)})


def with_one_late(moves: Moves) -> Iterator[Moves]:
    """A plan has slack if each of these wins."""
    for index, (tick, move) in enumerate(moves):
        yield [*moves[:index], TimedMove(tick + SLACK_TICKS, move), *moves[index + 1 :]]
