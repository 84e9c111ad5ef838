"""A puzzle, and the date or number by which it is known."""

import datetime
from collections.abc import Generator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from spielkiste.girders.play.puzzles.generator import generated
from spielkiste.girders.play.puzzles.gentle.generator import gentle_puzzle
from spielkiste.girders.play.puzzles.gentle.guidance import guidance_for
from spielkiste.girders.play.puzzles.grades import Difficulty
from spielkiste.girders.play.puzzles.proven import Proven
from spielkiste.girders.play.puzzles.week import IDEAS, kind_of
from spielkiste.girders.play.solver.polish import girders_in
from spielkiste.girders.play.stages import RatedStage
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.locale import _, format_date, ngettext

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

    @property
    def day(self) -> int:
        """Counted from a Monday. Number 1 of a series is like a Monday."""
        return (self.seed if isinstance(self.seed, int) else self.seed.toordinal()) - 1

    @property
    def look(self) -> str:
        return GENTLE_LOOK if self.is_gentle else kind_of(self.day).look

    def __str__(self) -> str:
        kind = "puzzle" if isinstance(self.seed, int) else "daily"
        return f"{kind}-{self.seed}-{self.difficulty}"

    def generated(self) -> Generator[None, None, Proven]:
        if isinstance(self.difficulty, Gentle):
            assert isinstance(self.seed, int)
            return gentle_puzzle(self.seed)
        return generated(str(self.seed), self.day, self.difficulty)


@dataclass(frozen=True, kw_only=True)
class Puzzle(RatedStage):
    id: PuzzleId
    moves: tuple[TimedMove, ...]
    ideas: tuple[str, ...] = ()  # by their ids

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


@dataclass(frozen=True, kw_only=True)
class IdeaPuzzle(Puzzle):
    """It is built round ideas. Its par is no score, but the fewest girders with which it is known to be won."""

    @property
    def guidance(self) -> str:
        return ngettext(
            "The third star is for doing it with one girder.",
            "The third star is for doing it with {n} different girders.",
            self.par,
        )

    @property
    def hints_in_words(self) -> tuple[str, ...]:
        """Each begins with a line that names its idea, and the first names all. The nudges come before any trick."""
        ideas = [IDEAS[idea] for idea in self.ideas if idea in IDEAS]
        names = [_("“{idea}”").format(idea=_(idea.name)) for idea in ideas]
        headings = names * 2
        if len(ideas) > 1:
            headings[0] = _("Two ideas work together here: {one} and {other}.").format(one=names[0], other=names[1])
        words = [_(idea.nudge) for idea in ideas] + [_(idea.trick) for idea in ideas]
        return tuple(f"{heading}\n{line}" for heading, line in zip(headings, words, strict=True))

    @property
    def par_in_words(self) -> str:
        return ngettext("{n} girder", "{n} girders", self.par)

    def meets_par(self, game: Game) -> bool:
        return len(game.built) <= self.par
