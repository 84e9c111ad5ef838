"""Hints in steps: some in words, the place, then each move at its time, and at last the whole solution."""

from collections.abc import Generator
from enum import IntEnum, auto

from spielkiste.girders.play.solver.proofs import proof_against
from spielkiste.girders.play.stages import Stage
from spielkiste.girders.play.ways_on import WayOn, find_move, plain_way_on, way_on
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.level import Cell
from spielkiste.girders.rules.moves import Build, Clear, Move, TimedMove, Wake
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.locale import _
from spielkiste.work import Work


class Step(IntEnum):
    NONE = 0
    WORDS = auto()  # it lasts for as many presses as the stage has hints in words
    PLACE = auto()
    MOVES = auto()
    SOLUTION = auto()


class Hints:
    """The game stands still while a hint is searched for or its move is due, so a player cannot be late."""

    def __init__(self, stage: Stage, line: Timeline) -> None:
        self._stage = stage
        self._line = line
        self.step = Step.NONE
        self.solution = stage.solution()  # a whole one: the level's own, and later the one that the last hint followed
        self.way: WayOn | None = None  # its moves are those still to be made
        self.failure = ""
        self._words_told = 0  # how many of the stage's hints in words
        self._keeps_it_plain = False
        self._search: Work[WayOn | None] | None = None

    @property
    def words(self) -> str:
        """The hint in words that has been reached. It is empty at any other step."""
        if self.step is not Step.WORDS:
            return ""
        return self._stage.hints_in_words[self._words_told - 1]

    @property
    def has_more_words(self) -> bool:
        """True if the next hint will be one in words."""
        return self.step <= Step.WORDS and self._words_told < len(self._stage.hints_in_words)

    @property
    def is_searching(self) -> bool:
        return self._search is not None

    @property
    def must_go_back(self) -> bool:
        """True if the way on begins at an earlier moment, or without some of the player's moves."""
        if self.way is None:
            return False
        return self.way.tick < self._line.game.tick or self.way.moves_kept < len(self._line.past)

    @property
    def next_move(self) -> TimedMove | None:
        if self.way is None or not self.way.moves or self.step < Step.MOVES or self.must_go_back:
            return None
        return self.way.moves[0]

    @property
    def due_move(self) -> Move | None:
        timed = self.next_move
        return timed.move if timed and timed.tick <= self._line.game.tick else None

    @property
    def place(self) -> Cell | None:
        """The next socket to build from or to clear. Waking needs no hint, unless nothing else is left to do."""
        if self.way is None or self.step is not Step.PLACE or self.must_go_back:
            return None
        moves = [move for _tick, move in self.way.moves]
        at_sockets = [move for move in moves if not isinstance(move, Wake)]
        worth_showing = at_sockets or moves
        if not worth_showing:
            return None
        first_move = worth_showing[0]
        return cells_of(first_move)[0]

    @property
    def holds_the_game(self) -> bool:
        return self.is_searching or self.must_go_back or self.due_move is not None

    def ask(self) -> None:
        """Gives the next step of the hint. If the player has to go back first, it does that instead."""
        self.failure = ""
        if self.way and self.must_go_back:
            self._line.return_to(self.way.tick, self.way.moves_kept)
        elif self.has_more_words:
            self.step = Step.WORDS
            self._words_told += 1
        elif self.way:
            self.step = Step(min(self.step + 1, Step.SOLUTION))
        else:
            self.step = Step.PLACE if self.step <= Step.WORDS else min(self.step, Step.MOVES)
            self._begin_search()

    def ask_for_plain_moves(self) -> None:
        """Leaves out the steps that need reading, and from now on the solver's tricks."""
        self._keeps_it_plain = True
        self.failure = ""
        self.step = Step.MOVES
        self._begin_search()

    def search_on(self) -> bool:
        """Call once a tick. True when a search has just ended."""
        if self._search is None or not self._search.go_on():
            return False
        self.way = self._search.result()
        self._search = None
        if self.way:
            self.solution = [*self._line.past[: self.way.moves_kept], *self.way.moves]
        return True

    def drop(self) -> None:
        """Forgets the way on and stops the search for one. The step that was reached stays."""
        self.way = None
        self._search = None

    def note_tick(self) -> None:
        """Call after each tick. A hint whose move was missed is dropped."""
        if self.way is None:
            return
        now = self._line.game.tick
        if self.way.moves and self.way.moves[0].tick < now:
            self.drop()
        else:
            self.way = self.way._replace(tick=now)

    def note_move(self, move: Move) -> None:
        """Call after each move. Any other than the hint's drops it; one that comes too early starts a new search."""
        way = self.way
        now = self._line.game.tick
        if way is None or self.step < Step.MOVES or way.tick != now:
            self.drop()
            return
        hinted = find_move(move, way.moves)
        if hinted is None:
            self.drop()
        elif hinted == way.moves[0] and hinted.tick == now:
            self.way = WayOn(now, way.moves_kept + 1, way.moves[1:])
        else:
            self._begin_search()

    def _begin_search(self) -> None:
        self.drop()
        self._line.drop_future()
        self._search = Work(self._searched())

    def _searched(self) -> Generator[None, None, WayOn | None]:
        """If it finds no way, it says why in `failure`."""
        if why := (yield from proof_against(self._stage.level)):
            self.failure = no_solution(why)
            return None
        if self._keeps_it_plain and (own := self._stage.solution()):
            return (yield from plain_way_on(self._line, own))
        known = []
        for solution in (self.solution, self._stage.solution()):
            if solution and solution not in known:
                known.append(solution)
        way = yield from way_on(self._line, known)
        if way is None:
            self.failure = no_solution(None)
        return way


def cells_of(move: Move) -> list[Cell]:
    """The cells to click for that move, in order."""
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
    """The first build or wake of a solution that is allowed now. It is for solutions that need no timing."""
    for _tick, move in solution:
        if isinstance(move, Build | Wake) and game.refusal(move) is None:
            return move
    return None
