"""Who in the family has solved each day's puzzle."""

import datetime
from dataclasses import dataclass, field

from msgspec import Raw

from spielkiste.girders.play.puzzles.grades import Difficulty
from spielkiste.girders.play.puzzles.puzzle import PuzzleId
from spielkiste.storage.disk import open_store
from spielkiste.storage.family import Family, Member
from spielkiste.storage.formats import GIRDERS_PUZZLES


@dataclass
class _SolvedIds:
    """The puzzles themselves are left unread, since years of play bring thousands."""

    solved: dict[str, Raw] = field(default_factory=dict)


class SolvedDays:
    def __init__(self, family: Family) -> None:
        self._ids: dict[Member, set[str]] = {}
        for member in family.members:
            store = open_store(GIRDERS_PUZZLES, _SolvedIds, family.report, member.folder)
            self._ids[member] = set(store.value.solved)

    def solvers_of(self, day: datetime.date) -> list[Member]:
        """At any difficulty."""
        ids = {str(PuzzleId(day, difficulty)) for difficulty in Difficulty}
        return [member for member, solved in self._ids.items() if not ids.isdisjoint(solved)]
