"""The stars that a player has earned in the campaign."""

from dataclasses import dataclass, field

from spielkiste.storage.errors import Report
from spielkiste.storage.family import Member
from spielkiste.storage.store import Store


@dataclass
class Record:
    stars: tuple[bool, bool, bool]  # all saved, all coins, par score
    score: int


@dataclass
class Progress:
    solved: dict[str, Record] = field(default_factory=dict)  # by level name

    @property
    def stars(self) -> int:
        return sum(sum(record.stars) for record in self.solved.values())

    def add(self, name: str, run: Record) -> None:
        """Stars once earned are kept, even if no single run earned them all."""
        old = self.solved.get(name, run)
        saved, coins, par = (before or now for before, now in zip(old.stars, run.stars, strict=True))
        self.solved[name] = Record((saved, coins, par), max(old.score, run.score))


def open_progress(member: Member, report: Report) -> Store[Progress]:
    return Store(member.folder / "girders" / "progress.json", Progress, report)
