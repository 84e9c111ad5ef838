"""A player's puzzles: one for each day, and numbered series without end. Those that are solved are kept whole."""

from collections.abc import Generator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from msgspec import Struct

from spielkiste.girders.play.formats import format_move, parse_level, parse_moves
from spielkiste.girders.play.puzzles.grades import Difficulty
from spielkiste.girders.play.puzzles.proven import Proven
from spielkiste.girders.play.puzzles.puzzle import Gentle, IdeaPuzzle, Puzzle, PuzzleId
from spielkiste.girders.play.solver.polish import girders_in
from spielkiste.girders.play.solver.rehearsal import played_out
from spielkiste.storage.disk import open_store
from spielkiste.storage.errors import FileError, Report
from spielkiste.storage.family import Member
from spielkiste.storage.formats import GIRDERS_PUZZLES

GENTLE_SPARE_POINTS = 100  # between the proof's score and the par: a small child takes its time


class SolvedPuzzle(Struct, gc=False, omit_defaults=True):
    """A puzzle stored whole, since a later generator might make another from the same seed.

    It is a Struct, which loads faster than a dataclass: years of play bring thousands.
    """

    rows: list[str]
    solution: list[str]
    par: int  # a number of girders if it has ideas, and otherwise a score
    ideas: tuple[str, ...] = ()

    def opened(self) -> Proven:
        """Raises FileError."""
        level = parse_level("\n".join(self.rows), Path()).level
        return Proven(level, parse_moves("\n".join(self.solution), Path(), level), self.ideas)


@dataclass
class StoredPuzzles:
    solved: dict[str, SolvedPuzzle] = field(default_factory=dict)  # by id
    numbers: dict[Difficulty, int] = field(default_factory=dict)  # how far each series has come
    difficulty: Difficulty = Difficulty.EASY  # the one last chosen


class PuzzleBook:
    def __init__(self, member: Member, report: Report) -> None:
        self._store = open_store(GIRDERS_PUZZLES, StoredPuzzles, report, member.folder)

    @property
    def difficulty(self) -> Difficulty:
        return self._store.value.difficulty

    @property
    def solved_count(self) -> int:
        return len(self._store.value.solved)

    @property
    def number_in_series(self) -> int:
        return self._store.value.numbers.get(self.difficulty, 1)

    @property
    def next_in_series(self) -> PuzzleId:
        return PuzzleId(self.number_in_series, self.difficulty)

    @property
    def next_gentle(self) -> PuzzleId:
        """The first that is not solved."""
        number = 1
        while self.is_solved(PuzzleId(number, Gentle.SERIES)):
            number += 1
        return PuzzleId(number, Gentle.SERIES)

    def choose(self, difficulty: Difficulty) -> None:
        self._store.change(lambda stored: setattr(stored, "difficulty", difficulty))

    def turn_to(self, number: int, difficulty: Difficulty) -> None:
        self._store.change(lambda stored: stored.numbers.update({difficulty: number}))

    def is_solved(self, puzzle_id: PuzzleId) -> bool:
        return str(puzzle_id) in self._store.value.solved

    def opened(self, puzzle_id: PuzzleId) -> Generator[None, None, Puzzle]:
        """One that is solved comes as it was stored, unless it is damaged."""
        if solved := self._store.value.solved.get(str(puzzle_id)):
            with suppress(FileError):
                return _puzzle(puzzle_id, solved.opened(), solved.par)
        proven = yield from puzzle_id.generated()
        if proven.ideas:
            return _puzzle(puzzle_id, proven, girders_in(proven.solution))
        won = yield from played_out(proven.level, proven.solution)
        return _puzzle(puzzle_id, proven, won.score - GENTLE_SPARE_POINTS)

    def mark_solved(self, puzzle: Puzzle) -> None:
        solution = [format_move(timed) for timed in puzzle.moves]
        solved = SolvedPuzzle(list(puzzle.level.rows), solution, puzzle.par, puzzle.ideas)
        self._store.change(lambda stored: stored.solved.update({puzzle.name: solved}))
        if isinstance(puzzle.id.seed, int) and isinstance(puzzle.id.difficulty, Difficulty):
            self.turn_to(puzzle.id.seed + 1, puzzle.id.difficulty)


def _puzzle(puzzle_id: PuzzleId, proven: Proven, par: int) -> Puzzle:
    level, moves, ideas = proven
    kind = IdeaPuzzle if ideas else Puzzle
    return kind(str(puzzle_id), level, puzzle_id.look, par=par, id=puzzle_id, moves=tuple(moves), ideas=ideas)
