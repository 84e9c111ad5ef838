"""A player's way through the packs: what is solved, which level is next, and what a finished round earns."""

import os
from pathlib import Path

from spielkiste.girders.play import highscores, runs
from spielkiste.girders.play.packs import Packs, PackStage
from spielkiste.girders.play.progress import Record, open_progress
from spielkiste.girders.play.puzzles.book import Puzzle, PuzzleBook
from spielkiste.girders.play.round import Round
from spielkiste.girders.play.signatures import add_signed
from spielkiste.girders.play.stages import RatedStage, Stage
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.storage.errors import FileError
from spielkiste.storage.family import Family, Member


class Career:
    def __init__(self, packs: Packs, family: Family) -> None:
        self.packs, self._member, self._report = packs, family.current, family.report
        self._progress = open_progress(self._member, self._report)
        others = (member for member in family.members if member != self._member)
        self._of_the_others = {member: open_progress(member, self._report) for member in others}
        self.puzzles = PuzzleBook(self._member, self._report)
        self.chosen: Stage | None = None  # by the player, until it is solved
        self.open_pack = packs.pack_of(self.first_unsolved)  # the one last looked at or played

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

    def family_record(self, stage: RatedStage) -> tuple[Member, int] | None:
        """Who has the best score, and what it is. A player alone has nobody to compare with."""
        stores = {self._member: self._progress} | self._of_the_others
        scores = [
            (member, record.score) for member, store in stores.items() if (record := store.value.record_of(stage))
        ]
        return max(scores, key=lambda held: held[1]) if scores and self._of_the_others else None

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
        place = add_signed(self._highscore_file(round_.stage), entry, self._member, self._report)
        round_.has_high_score = True
        return place

    def _highscore_file(self, stage: Stage) -> Path:
        is_namesake = not isinstance(stage, PackStage) and any(
            stage.name.casefold() == ours.name for ours in self.packs.stages
        )
        return highscores.highscore_file(stage.name, is_namesake)

    def _record(self, round_: Round) -> None:
        stage, game = round_.stage, round_.game
        if game.all_saved and isinstance(stage, RatedStage):
            record = Record(stage.stars(game), game.score)
            self._progress.change(lambda progress: progress.add(stage, record))
            self.chosen = None
            if isinstance(stage, Puzzle):
                self.puzzles.mark_solved(stage)
        if game.saved:
            runs.keep_if_best(self._member, stage, round_.timeline.past, game, self._report)
