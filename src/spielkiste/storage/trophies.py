"""The toys on a player's shelf. They are worked out from what the games store, and noted here once earned."""

from dataclasses import dataclass, field
from typing import NamedTuple

from spielkiste.storage import formats
from spielkiste.storage.disk import open_store
from spielkiste.storage.errors import Report
from spielkiste.storage.family import Member
from spielkiste.storage.store import Store

# The toys that sit well on a Mini's head.
HATS = ("wind-up-key", "spinning-top", "weathercock", "jack-in-the-box", "crown", "gem", "cupcake", "top-hat", "teddy")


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
    for_programs: object  # printed as JSON
    rows: list[tuple[str, ...]]  # printed as a table, for a parent


@dataclass
class Trophies:
    kept: list[str] = field(default_factory=list)  # in the order in which they were earned
    seen: list[str] = field(default_factory=list)
    worn: str | None = None  # by the player's Minis in Girders
    on_table: str | None = None  # in Kniffel


def open_trophies(member: Member, report: Report) -> Store[Trophies]:
    return open_store(formats.TROPHIES, Trophies, report, member.folder)


def keep_reached(store: Store[Trophies], goals: list[Goal]) -> None:
    """Notes the toys that are earned, so that they stay even if the high scores are deleted or a game gains levels."""
    reached = [goal.toy for goal in goals if goal.is_reached]

    def add_new_toys(trophies: Trophies) -> None:
        for toy in reached:
            if toy not in trophies.kept:
                trophies.kept.append(toy)

    if any(toy not in store.value.kept for toy in reached):
        store.change(add_new_toys)
