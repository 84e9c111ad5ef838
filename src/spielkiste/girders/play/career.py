"""A player's way through the packs: what is solved, which level is next, and what a finished round earns."""

import os
from functools import cached_property

from spielkiste.girders.play import highscores, runs
from spielkiste.girders.play.family_records import FamilyRecord, FamilyRecords
from spielkiste.girders.play.packs import Packs, PackStage
from spielkiste.girders.play.progress import Record, open_progress
from spielkiste.girders.play.puzzles.book import PuzzleBook
from spielkiste.girders.play.puzzles.puzzle import Puzzle
from spielkiste.girders.play.round import Round
from spielkiste.girders.play.score_lists import list_of
from spielkiste.girders.play.signatures import add_signed
from spielkiste.girders.play.stages import RatedStage, Stage
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.storage.errors import FileError
from spielkiste.storage.family import Family
from spielkiste.storage.trophies import open_trophies


class Career:
    def __init__(self, packs: Packs, family: Family) -> None:
        self.packs = packs
        self._family = family
        self._member = family.current
        self._report = family.report
        self._progress = open_progress(self._member, self._report)
        self._records = FamilyRecords(family)
        self.chosen: Stage | None = None  # the level that the player last picked, until it is solved
        self.open_pack = packs.pack_of(self._next_in_campaign)  # the one last looked at or played

    @cached_property
    def hat(self) -> str | None:
        """The toy that the Minis wear."""
        return open_trophies(self._member, self._report).value.worn

    @cached_property
    def puzzles(self) -> PuzzleBook:
        return PuzzleBook(self._member, self._report)

    @property
    def next_stage(self) -> Stage:
        return self.chosen or self._next_in_campaign

    @property
    def next_in_nursery(self) -> PackStage | None:
        """None once all of it is solved."""
        return self._first_unsolved(self._beginning_with_last_played(self.packs.nursery.stages))

    @property
    def _next_in_campaign(self) -> PackStage:
        """In the chapter that was played last, and once that is solved in those after it."""
        last = self._last_played
        in_chapter = self._beginning_with_last_played(self.packs.pack_of(last).stages)
        in_campaign = self._beginning_with_last_played(self.packs.stages)
        return self._first_unsolved([*in_chapter, *in_campaign]) or last

    @property
    def _last_played(self) -> PackStage:
        """If none is noted, the one that was solved last stands in."""
        progress = self._progress.value
        name = progress.last_played or next(reversed(progress.solved), "")
        return self.packs.named(name) or self.packs.stages[0]

    def _beginning_with_last_played(self, stages: list[PackStage]) -> list[PackStage]:
        """Those before it follow at the end."""
        last = self._last_played
        start = stages.index(last) if last in stages else 0
        return stages[start:] + stages[:start]

    def _first_unsolved(self, stages: list[PackStage]) -> PackStage | None:
        return next((stage for stage in stages if not self.record_of(stage)), None)

    @property
    def stars(self) -> int:
        return self._progress.value.stars

    def record_of(self, stage: RatedStage) -> Record | None:
        return self._progress.value.record_of(stage)

    def family_record(self, stage: RatedStage) -> FamilyRecord | None:
        """None if nobody has one, or if the player has nobody to compare with."""
        if not self._family.has_several:
            return None
        return next(iter(self._records.ranking(stage)), None)

    def start(self, stage: Stage) -> Round:
        self.chosen = stage
        if isinstance(stage, PackStage):
            self.open_pack = self.packs.pack_of(stage)
        return Round(stage, ended=self._record, moved=self._note_as_last_played)

    def _note_as_last_played(self, round_: Round) -> None:
        stage = round_.stage
        is_noted = self._progress.value.last_played == stage.name
        if isinstance(stage, PackStage) and not round_.is_untouched and not is_noted:
            self._progress.change(lambda progress: setattr(progress, "last_played", stage.name))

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
        round_.beaten = None
        if game.all_saved and isinstance(stage, RatedStage):
            if not round_.hinted:
                # Read anew, since somebody may have played on another device meanwhile.
                round_.beaten = FamilyRecords(self._family).pass_on(stage, FamilyRecord(self._member, game.score))
            record = Record(stage.stars(game), game.score, round_.hinted)
            self._progress.change(lambda progress: progress.add(stage, record))
            self._records = FamilyRecords(self._family)
            self.chosen = None
            if isinstance(stage, Puzzle):
                self.puzzles.mark_solved(stage)
        if game.saved:
            runs.keep_if_best(self._member, round_, self._report)
