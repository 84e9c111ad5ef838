"""The toys on a player's shelf. They follow from what the games store; only what might be lost is kept here."""

from dataclasses import dataclass, field
from typing import NamedTuple

from spielkiste.storage import formats
from spielkiste.storage.disk import open_store
from spielkiste.storage.errors import Report
from spielkiste.storage.family import Member
from spielkiste.storage.store import Store


class Goal(NamedTuple):
    """Something worth doing, and how far a player has got with it."""

    toy: str
    title: str
    hint: str
    done: int
    needed: int = 1

    @property
    def is_reached(self) -> bool:
        return self.done >= self.needed


class Achievements(NamedTuple):
    """What the launcher shows of a player in one game."""

    summary: str
    goals: list[Goal]


class ProgressReport(NamedTuple):
    for_programs: object
    rows: list[tuple[str, ...]]  # for a parent


@dataclass
class Trophies:
    kept: list[str] = field(default_factory=list)  # in the order in which they were earned
    seen: list[str] = field(default_factory=list)


def open_trophies(member: Member, report: Report) -> Store[Trophies]:
    return open_store(formats.TROPHIES, Trophies, report, member.folder)


def keep_reached(store: Store[Trophies], goals: list[Goal]) -> None:
    """From then on they stay, also if the high scores are deleted or a game gains levels."""
    reached = [goal.toy for goal in goals if goal.is_reached]
    if not set(reached) <= set(store.value.kept):
        store.change(lambda trophies: setattr(trophies, "kept", list(dict.fromkeys(trophies.kept + reached))))
