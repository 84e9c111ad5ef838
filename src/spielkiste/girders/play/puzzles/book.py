"""A player's puzzles: one for each day, and numbered series without end. Those that are solved are kept whole."""

import datetime
import zlib
from collections.abc import Generator
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from spielkiste.girders.play.formats import format_move, parse_level, parse_moves
from spielkiste.girders.play.puzzles.generator import Difficulty, generated
from spielkiste.girders.play.puzzles.gentle.generator import gentle_puzzle
from spielkiste.girders.play.puzzles.gentle.guidance import guidance_for
from spielkiste.girders.play.puzzles.proven import Proven
from spielkiste.girders.play.solver.polish import girders_in
from spielkiste.girders.play.solver.rehearsal import played_out
from spielkiste.girders.play.stages import RatedStage
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.locale import _, format_date, ngettext
from spielkiste.storage.disk import open_store
from spielkiste.storage.errors import FileError, Report
from spielkiste.storage.family import Member
from spielkiste.storage.formats import GIRDERS_PUZZLES

LOOKS = ("workshop", "attic", "boiler", "clock", "roof", "nursery", "factory", "observatory")
SPARE_POINTS = 30  # between the solver's score and the par
GENTLE_SPARE_POINTS = 100  # a small child takes its time, and tries a girder or two
GENTLE_LOOK = "nursery"


class Gentle(StrEnum):
    """The series for small children. It is no `Difficulty`, as it has no daily puzzle and is not offered with those."""

    SERIES = "gentle"


class PuzzleId(NamedTuple):
    seed: int | datetime.date
    difficulty: Difficulty | Gentle

    @property
    def is_gentle(self) -> bool:
        return self.difficulty is Gentle.SERIES

    @property
    def title(self) -> str:
        if not isinstance(self.seed, int):
            return format_date(self.seed)
        words = _("Gentle puzzle {number}") if self.is_gentle else _("Puzzle {number}")
        return words.format(number=self.seed)

    def __str__(self) -> str:
        kind = "puzzle" if isinstance(self.seed, int) else "daily"
        return f"{kind}-{self.seed}-{self.difficulty}"

    def generated(self) -> Generator[None, None, Proven]:
        if isinstance(self.difficulty, Gentle):
            assert isinstance(self.seed, int)
            return gentle_puzzle(self.seed)
        return generated(str(self.seed), self.difficulty)


@dataclass(frozen=True, kw_only=True)
class Puzzle(RatedStage):
    id: PuzzleId
    moves: tuple[TimedMove, ...]

    @property
    def is_gentle(self) -> bool:
        return self.id.is_gentle

    @property
    def title(self) -> str:
        return self.id.title

    @property
    def guidance(self) -> str:
        if self.is_gentle:
            return guidance_for(self.level, self.solution())
        count = girders_in(self.solution())
        return ngettext("This can be done with one girder.", "This can be done with {n} girders.", count)

    def solution(self) -> list[TimedMove]:
        return list(self.moves)


class SolvedPuzzle(Struct, gc=False):
    """A puzzle stored whole, since a later generator might make another from the same seed.

    It is a Struct, which loads faster than a dataclass: years of play bring thousands.
    """

    rows: list[str]
    solution: list[str]
    par: int

    def opened(self) -> Proven:
        """Raises FileError."""
        level = parse_level("\n".join(self.rows), Path()).level
        return Proven(level, parse_moves("\n".join(self.solution), Path(), level))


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
        solvers_game = yield from played_out(proven.level, proven.solution)
        spare = GENTLE_SPARE_POINTS if puzzle_id.is_gentle else SPARE_POINTS
        return _puzzle(puzzle_id, proven, solvers_game.score - spare)

    def mark_solved(self, puzzle: Puzzle) -> None:
        solved = SolvedPuzzle(list(puzzle.level.rows), [format_move(timed) for timed in puzzle.moves], puzzle.par)
        self._store.change(lambda stored: stored.solved.update({puzzle.name: solved}))
        if isinstance(puzzle.id.seed, int) and isinstance(puzzle.id.difficulty, Difficulty):
            self.turn_to(puzzle.id.seed + 1, puzzle.id.difficulty)


def _puzzle(puzzle_id: PuzzleId, proven: Proven, par: int) -> Puzzle:
    level, moves = proven
    checksum = zlib.crc32(str(puzzle_id).encode())  # unlike `hash`, the same in every run
    look = GENTLE_LOOK if puzzle_id.is_gentle else LOOKS[checksum % len(LOOKS)]
    return Puzzle(str(puzzle_id), level, look, par=par, id=puzzle_id, moves=tuple(moves))
