"""Turns a plan of last-instant moves into one that a person can follow: fewer moves, each with time to spare."""

from collections.abc import Generator, Iterator

from spielkiste.girders.play.solver.rehearsal import Moves, Trial, tried
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.girder import girder_between
from spielkiste.girders.rules.moves import Build, Clear, TimedMove
from spielkiste.girders.rules.tuning import SECOND

SLACK_TICKS = SECOND // 10
_MARGIN = 12  # a move is put this long after the earliest tick on which it works

# By how many ticks a move is shifted, to find out how early and how late it still works.
_EARLIER_FOR_BUILDS = (-6, -12, -18, -30, -60)
_EARLIER_FOR_OTHERS = (-6, -12)
_LATER = (6, 12, 24)


class Polisher:
    """`moves` wins at every moment, so the work may be cut short."""

    def __init__(self, start: Game, moves: Moves) -> None:
        self._start = start
        self.moves = moves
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
        """Drops each clear, and then each build, without which the plan still wins.

        Once a clear is dropped, building that girder again is refused, so that move is dropped with it.
        """
        if self._trial is None:
            self._adopt((yield from self._tried(self.moves)))
        clears = [timed for timed in self.moves if isinstance(timed.move, Clear)]
        builds = [timed for timed in self.moves if isinstance(timed.move, Build)]
        for timed in clears + builds:
            if timed in self.moves:
                others = [other for other in self.moves if other != timed]
                self._adopt((yield from self._tried(others)))

    def _tried(self, moves: Moves) -> Generator[None, None, Trial | None]:
        return tried(self._start, moves, self._trial)

    def _adopt(self, trial: Trial | None) -> None:
        if trial:
            self._trial = trial
            self.moves = trial.moves

    def _reschedule(self, timed: TimedMove) -> Iterator[None]:
        """Shifts a move to a tick on which it may come a little early or late."""
        index = self.moves.index(timed)
        earliest = yield from self._furthest(index, self._earlier_shifts(index))
        latest = timed.tick
        if latest - earliest < 2 * _MARGIN:
            latest = yield from self._furthest(index, _LATER)
        tick = earliest
        if earliest > self._start.tick:  # at the very start, nobody can be too early
            tick += min(_MARGIN, (latest - earliest) // 2)
        if tick != timed.tick:
            self._adopt((yield from self._tried_at(index, tick)))

    def _earlier_shifts(self, index: int) -> tuple[int, ...]:
        """A build is tried as far back as the move before it."""
        tick, move = self.moves[index]
        if not isinstance(move, Build):
            return _EARLIER_FOR_OTHERS
        previous = self.moves[index - 1].tick if index > 0 else self._start.tick
        back_to_previous = previous - tick
        if back_to_previous < min(_EARLIER_FOR_BUILDS):
            return (*_EARLIER_FOR_BUILDS, back_to_previous)
        return _EARLIER_FOR_BUILDS

    def _furthest(self, index: int, shifts: tuple[int, ...]) -> Generator[None, None, int]:
        """Tries the shifts in turn until one fails, and returns the last tick on which the move still worked."""
        original = self.moves[index].tick
        tick = original
        for shift in shifts:
            wanted = max(self._start.tick, original + shift)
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
    """How many different girders these moves build."""
    return len({girder_between(move.one, move.other) for _tick, move in moves if isinstance(move, Build)})


def with_one_late(moves: Moves) -> Iterator[Moves]:
    """For each move, the plan with that one move a little late. A plan has slack if all of these win."""
    for index, (tick, move) in enumerate(moves):
        yield [*moves[:index], TimedMove(tick + SLACK_TICKS, move), *moves[index + 1 :]]
