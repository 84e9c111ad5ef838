"""The top-ten entries that somebody signed with a typed name, before they were one of the family's players."""

from dataclasses import replace

from spielkiste.storage.family import Family, Member
from spielkiste.unicorn.play.progress import Entry, Progress, open_progress


def count_unclaimed(family: Family, member: Member) -> int:
    return sum(len(_signed_as(member, open_progress(each, family.report).value)) for each in family.everyone)


def claim(family: Family, member: Member) -> None:
    """From now on those entries show the member's name and face. They stay in the progress that holds them."""

    def hand_over(progress: Progress) -> None:
        signed = _signed_as(member, progress)
        for record in progress.finished.values():
            for place, entry in enumerate(record.top):
                if entry in signed:
                    record.top[place] = replace(entry, name="", claimed_by=member.id)

    for each in family.everyone:
        store = open_progress(each, family.report)
        if _signed_as(member, store.value):
            store.change(hand_over)


def _signed_as(member: Member, progress: Progress) -> list[Entry]:
    entries = (entry for record in progress.finished.values() for entry in record.top)
    return [entry for entry in entries if entry.name and member.answers_to(entry.name)]
