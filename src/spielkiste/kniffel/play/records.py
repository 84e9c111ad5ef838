"""The family's records: for each rule set, the result at the top of its high scores."""

from typing import NamedTuple

from spielkiste.kniffel.play.highscores import Result
from spielkiste.storage.family import Family, Member
from spielkiste.storage.record_notes import Contest, note_beaten_record


class BeatenRecord(NamedTuple):
    rules: str
    holder: Member
    former_holder: Member
    points: int


def beaten_record(former_best: Result | None, best: Result | None, family: Family) -> BeatenRecord | None:
    """None unless the top of the high scores has passed from one member of the family to another."""
    if former_best is None or best is None or best.points <= former_best.points:
        return None
    members = {member.id: member for member in family.members}
    holder = members.get(best.player or "")
    former_holder = members.get(former_best.player or "")
    if holder is None or former_holder is None or holder == former_holder:
        return None
    return BeatenRecord(best.rules, holder, former_holder, best.points)


def leave_note(beaten: BeatenRecord, family: Family) -> None:
    contest = Contest("kniffel", beaten.rules)
    note_beaten_record(contest, beaten.points, beaten.former_holder, beaten.holder, family.report)
