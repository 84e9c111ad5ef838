"""The stars that a player has earned."""

from dataclasses import dataclass, field

from msgspec import Struct

from spielkiste.girders.play.formats import stamp_of
from spielkiste.girders.play.packs import PackStage
from spielkiste.girders.play.stages import RatedStage
from spielkiste.storage.disk import open_store
from spielkiste.storage.errors import Report
from spielkiste.storage.family import Member
from spielkiste.storage.formats import GIRDERS_PROGRESS
from spielkiste.storage.store import Store


class Record(Struct, frozen=True, gc=False, omit_defaults=True):
    """A player's best in one level. A Struct loads faster than a dataclass, and years of puzzles bring thousands."""

    stars: tuple[bool, bool, bool]  # all saved, all coins, par score
    score: int
    hinted: bool = False  # whether the score is from a run with a hint

    @property
    def star_count(self) -> int:
        return self.stars.count(True)

    @property
    def has_all_coins(self) -> bool:
        _saved, coins, _par = self.stars
        return coins


def best_of(old: Record, new: Record) -> Record:
    """Stars once earned are kept. A score with a hint counts only until there is one without."""
    saved, coins, par = (before or now for before, now in zip(old.stars, new.stars, strict=True))
    best = max(old, new, key=lambda record: (not record.hinted, record.score))
    return Record((saved, coins, par), best.score, best.hinted)


@dataclass
class CampaignProgress:
    solved: dict[str, Record] = field(default_factory=dict)  # by the level's name

    @property
    def stars(self) -> int:
        return sum(record.star_count for record in self.solved.values())


@dataclass
class Progress(CampaignProgress):
    others: dict[str, Record] = field(default_factory=dict)  # puzzles and own levels, by the hash of their rows
    last_played: str | None = None  # the name of a pack's level

    def record_of(self, stage: RatedStage) -> Record | None:
        records, key = self._place_of(stage)
        return records.get(key)

    def add(self, stage: RatedStage, run: Record) -> None:
        records, key = self._place_of(stage)
        records[key] = best_of(records.get(key, run), run)

    def _place_of(self, stage: RatedStage) -> tuple[dict[str, Record], str]:
        """The dictionary that holds this level's record, and its key there."""
        if isinstance(stage, PackStage):
            return self.solved, stage.name
        return self.others, stamp_of(stage.level).level


def open_progress(member: Member, report: Report) -> Store[Progress]:
    return open_store(GIRDERS_PROGRESS, Progress, report, member.folder)


def read_campaign_progress(member: Member, report: Report) -> CampaignProgress:
    """Quicker than `open_progress`, as it skips the records of puzzles."""
    return open_store(GIRDERS_PROGRESS, CampaignProgress, report, member.folder).value
