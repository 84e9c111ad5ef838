"""One go at a level: the moves, the hints, and what happens when it ends."""

from collections.abc import Callable
from enum import Enum, auto

from spielkiste.girders.play.hints import next_girder, next_to_show, no_solution, work_a_slice
from spielkiste.girders.play.packs import PackStage, Stage
from spielkiste.girders.play.solver.solver import Solver
from spielkiste.girders.rules.events import Event
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.girder import Girder
from spielkiste.girders.rules.moves import Build, Move, Quit, Wake
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.girders.rules.tuning import SECOND

REWIND_TICKS = 3 * SECOND  # from the end of a round, back into it


class Hint(Enum):
    """What asking for a hint has led to."""

    SEARCHING = auto()
    NEXT_GIRDER = auto()
    WHOLE_SOLUTION = auto()
    NONE_FOUND = auto()


class Round:
    """`ended` is called whenever the game comes to its end, which after a rewind can be more than once."""

    def __init__(self, stage: Stage, ended: Callable[["Round"], None] = lambda round_: None) -> None:
        self.stage, self._ended = stage, ended
        self.solution = stage.solution()
        self.failure = ""  # why there is no solution
        self.restart()

    @property
    def game(self) -> Game:
        return self.timeline.game

    @property
    def move_to_show(self) -> Build | Wake | None:
        """For a child who cannot read the guidance yet."""
        is_shown = isinstance(self.stage, PackStage) and self.stage.shows_hand and not self.game.over
        return next_to_show(self.solution, self.game) if is_shown and self.solution else None

    def restart(self) -> None:
        self.timeline = Timeline(self.stage.level)
        self.hinted = False  # such a round earns no high score
        self.hinted_girder: Girder | None = None
        self.solver: Solver | None = None  # while it searches for a hint
        self.has_high_score = False

    def step(self) -> list[Event]:
        if self.game.over:
            return []
        return self._after(self.timeline.step())

    def make(self, move: Move) -> list[Event]:
        """Raises IllegalMoveError."""
        return self._after(self.timeline.play(move))

    def give_up(self) -> None:
        if not self.game.over:
            self.make(Quit())

    def rewind_from_the_end(self) -> None:
        self.timeline.moves = [timed for timed in self.timeline.moves if timed.move != Quit()]
        self.timeline.seek(self.game.tick - REWIND_TICKS)
        self.has_high_score = False

    def ask_for_hint(self) -> Hint:
        """First the next girder, and if that is not built, the whole solution."""
        if self.solution is None:
            self.solver = Solver(self.stage.level)
            return Hint.SEARCHING
        self.hinted = True
        self.hinted_girder = None if self.hinted_girder else next_girder(self.solution, self.timeline.past)
        return Hint.NEXT_GIRDER if self.hinted_girder else Hint.WHOLE_SOLUTION

    def search_on(self) -> Hint:
        """Call once a tick while there is a `solver`."""
        if self.solver is None or not work_a_slice(self.solver):
            return Hint.SEARCHING
        solver, self.solver = self.solver, None
        self.solution, self.failure = solver.moves, no_solution(solver)
        return Hint.NONE_FOUND if self.solution is None else self.ask_for_hint()

    def stop_searching(self) -> None:
        self.solver = None

    def _after(self, events: list[Event]) -> list[Event]:
        if self.hinted_girder in self.game.terrain.girders:
            self.hinted_girder = None
        if self.game.over:
            self.solver = None
            self._ended(self)
        return events
