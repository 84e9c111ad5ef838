"""A player's way through the packs: what is solved, which level is next, and what a finished round earns."""

import os
from functools import cached_property
from typing import NamedTuple

from spielkiste.girders.play import highscores, runs
from spielkiste.girders.play.packs import Packs, PackStage
from spielkiste.girders.play.progress import Progress, Record, open_progress
from spielkiste.girders.play.puzzles.book import Puzzle, PuzzleBook
from spielkiste.girders.play.round import Round
from spielkiste.girders.play.score_lists import list_of
from spielkiste.girders.play.signatures import add_signed
from spielkiste.girders.play.stages import RatedStage, Stage
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.storage.errors import FileError
from spielkiste.storage.family import Family, Member


class FamilyRecord(NamedTuple):
    """The best score in a level that anybody has made without a hint."""

    holder: Member
    score: int


class Career:
    def __init__(self, packs: Packs, family: Family) -> None:
        self.packs = packs
        self._family = family
        self._member = family.current
        self._report = family.report
        self._progress = open_progress(self._member, self._report)
        self.chosen: Stage | None = None  # the level that the player last picked, until it is solved
        self.open_pack = packs.pack_of(self.first_unsolved)  # the one last looked at or played

    @cached_property
    def puzzles(self) -> PuzzleBook:
        return PuzzleBook(self._member, self._report)

    @cached_property
    def _progress_of_others(self) -> dict[Member, Progress]:
        others = (member for member in self._family.members if member != self._member)
        return {member: open_progress(member, self._report).value for member in others}

    @property
    def first_unsolved(self) -> PackStage:
        return next((stage for stage in self.packs.stages if not self.record_of(stage)), self.packs.stages[0])

    @property
    def next_stage(self) -> Stage:
        return self.chosen or self.first_unsolved

    @property
    def stars(self) -> int:
        return self._progress.value.stars

    def record_of(self, stage: RatedStage) -> Record | None:
        return self._progress.value.record_of(stage)

    def family_record(self, stage: RatedStage) -> FamilyRecord | None:
        """None if nobody has one, or if the player has nobody to compare with."""
        if not self._progress_of_others:
            return None
        everyone = {self._member: self._progress.value} | self._progress_of_others
        candidates = []
        for member, progress in everyone.items():
            record = progress.record_of(stage)
            if record and not record.hinted:
                candidates.append(FamilyRecord(member, record.score))
        return max(candidates, key=lambda candidate: candidate.score, default=None)

    def start(self, stage: Stage) -> Round:
        self.chosen = stage
        if isinstance(stage, PackStage):
            self.open_pack = self.packs.pack_of(stage)
        return Round(stage, self._record)

    def has_best_run(self, stage: Stage) -> bool:
        return os.path.isfile(runs.run_file(self._member, stage))

    def best_run(self, stage: Stage) -> list[TimedMove] | None:
        try:
            return runs.best_run(self._member, stage, self._report)
        except FileError as error:
            self._report(error.brief)
            return None

    def save_high_score(self, round_: Round) -> int | None:
        """Returns the place, or None outside the top five. Raises FileError."""
        game = round_.game
        entry = highscores.Entry(game.score, game.saved, game.total)
        place = add_signed(list_of(round_.stage, self.packs), entry, self._member, self._report)
        round_.has_high_score = True
        return place

    def _record(self, round_: Round) -> None:
        """Stores what a finished round has earned."""
        stage = round_.stage
        game = round_.game
        if game.all_saved and isinstance(stage, RatedStage):
            record = Record(stage.stars(game), game.score, round_.hinted)
            self._progress.change(lambda progress: progress.add(stage, record))
            self.chosen = None
            if isinstance(stage, Puzzle):
                self.puzzles.mark_solved(stage)
        if game.saved:
            runs.keep_if_best(self._member, round_, self._report)
