"""What the family has achieved in each level, and what happens when one player passes another."""

from functools import cached_property
from typing import NamedTuple

from spielkiste.girders.play.contests import contest_of
from spielkiste.girders.play.progress import Progress, open_progress
from spielkiste.girders.play.stages import RatedStage
from spielkiste.storage.family import Family, Member
from spielkiste.storage.record_notes import note_beaten_record


class FamilyRecord(NamedTuple):
    """A player's best score in a level, made without a hint."""

    holder: Member
    score: int


class FamilyRecords:
    """Everybody's progress is read when it is first needed, and is then kept."""

    def __init__(self, family: Family) -> None:
        self._family = family

    @cached_property
    def _progress(self) -> dict[Member, Progress]:
        return {member: open_progress(member, self._family.report).value for member in self._family.members}

    def ranking(self, stage: RatedStage) -> list[FamilyRecord]:
        """One for each player who has a score, the best first."""
        bests = []
        for member, progress in self._progress.items():
            record = progress.record_of(stage)
            if record and not record.hinted:
                bests.append(FamilyRecord(member, record.score))
        return sorted(bests, key=lambda best: best.score, reverse=True)

    def pass_on(self, stage: RatedStage, run: FamilyRecord) -> Member | None:
        """Call before the run is stored. Whoever loses the record to it gets a note, and is returned."""
        ranking = self.ranking(stage)
        others = [best for best in ranking if best.holder != run.holder]
        if not others or others[0].score < ranking[0].score or run.score <= ranking[0].score:
            return None
        former_holders = [best.holder for best in others if best.score == ranking[0].score]
        for former in former_holders:
            note_beaten_record(contest_of(stage), run.score, former, run.holder, self._family.report)
        return former_holders[0]
