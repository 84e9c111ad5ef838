"""Hints in steps: the idea, the place, then each move at its time, and at last the whole solution."""

from enum import IntEnum, auto

from spielkiste.girders.play.solver.proofs import why_impossible
from spielkiste.girders.play.stages import Stage
from spielkiste.girders.play.ways_on import WayOn, is_same_move, way_on
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.level import Cell
from spielkiste.girders.rules.moves import Build, Clear, Move, TimedMove, Wake
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.locale import _
from spielkiste.work import Work


class Step(IntEnum):
    NONE = 0
    IDEA = auto()
    PLACE = auto()
    MOVES = auto()
    SOLUTION = auto()


class Hints:
    """While one is searched for, or a move is due, the game stands still. So whoever follows them cannot be late."""

    def __init__(self, stage: Stage, line: Timeline) -> None:
        self._stage, self._line = stage, line
        self.step = Step.NONE
        self.solution = stage.solution()  # from the start; the last that a hint has followed
        self.way: WayOn | None = None  # its moves are those still to be made
        self.failure = ""
        self._search: Work[WayOn | None] | None = None

    @property
    def is_searching(self) -> bool:
        return self._search is not None

    @property
    def must_go_back(self) -> bool:
        return self.way is not None and (
            self.way.tick < self._line.game.tick or self.way.moves_kept < len(self._line.past)
        )

    @property
    def next_move(self) -> TimedMove | None:
        is_shown = self.way and self.way.moves and self.step >= Step.MOVES and not self.must_go_back
        return self.way.moves[0] if self.way and is_shown else None

    @property
    def place(self) -> Cell | None:
        """The next socket to build from or to clear. Waking needs no hint, unless nothing else is left to do."""
        if self.way is None or self.step is not Step.PLACE or self.must_go_back:
            return None
        moves = [move for _tick, move in self.way.moves]
        at_sockets = [move for move in moves if not isinstance(move, Wake)]
        worth_showing = at_sockets or moves
        return cells_of(worth_showing[0])[0] if worth_showing else None

    @property
    def holds_the_game(self) -> bool:
        is_due = self.next_move is not None and self.next_move.tick <= self._line.game.tick
        return self.is_searching or self.must_go_back or is_due

    def ask(self) -> None:
        """For the next step. If the player has to go back first, it does that."""
        self.failure = ""
        if self.way and self.must_go_back:
            self._line.return_to(self.way.tick, self.way.moves_kept)
        elif self.step is Step.NONE and self._stage.idea:
            self.step = Step.IDEA
        elif self.way:
            self.step = Step(min(self.step + 1, Step.SOLUTION))
        else:
            self.step = Step.PLACE if self.step <= Step.IDEA else min(self.step, Step.MOVES)
            self._begin_search()

    def search_on(self) -> bool:
        """Call once a tick. True when a search has just ended."""
        if self._search is None or not self._search.go_on():
            return False
        self.way, self._search = self._search.result(), None
        if self.way:
            self.solution = [*self._line.past[: self.way.moves_kept], *self.way.moves]
        else:
            self.failure = no_solution(None)
        return True

    def drop(self) -> None:
        """The player goes their own way."""
        self.way = self._search = None

    def note_tick(self) -> None:
        if self.way and self.way.moves and self.way.moves[0].tick < self._line.game.tick:
            self.drop()
        elif self.way:
            self.way = self.way._replace(tick=self._line.game.tick)

    def note_move(self, move: Move) -> None:
        """A move of the hint's that comes too early is allowed, if there is a way on from it."""
        way, now = self.way, TimedMove(self._line.game.tick, move)
        twin = next((timed for timed in way.moves if is_same_move(timed.move, move)), None) if way else None
        if way is None or twin is None or self.step < Step.MOVES or way.tick != now.tick:
            self.drop()
        elif twin == way.moves[0] and twin.tick == now.tick:
            self.way = WayOn(now.tick, way.moves_kept + 1, way.moves[1:])
        else:
            self._begin_search()

    def _begin_search(self) -> None:
        self.drop()
        if why := why_impossible(self._stage.level):
            self.failure = no_solution(why)
            return
        self._line.drop_future()
        known = []
        for solution in (self.solution, self._stage.solution()):
            if solution and solution not in known:
                known.append(solution)
        self._search = Work(way_on(self._line, known))


def cells_of(move: Move) -> list[Cell]:
    """Those to click."""
    match move:
        case Build(one, other):
            return [one, other]
        case Clear(socket):
            return [socket, socket]
        case Wake(home):
            return [home]
    return []


def no_solution(why_impossible: str | None) -> str:
    if why_impossible:
        return _("This level cannot be won: {why}.").format(why=why_impossible)
    return _("No solution was found. There may still be one.")


def next_to_show(solution: list[TimedMove], game: Game) -> Build | Wake | None:
    """Of a solution that needs no timing, the first move that is still to be made, and can be."""
    for _tick, move in solution:
        if isinstance(move, Build | Wake) and game.refusal(move) is None:
            return move
    return None
