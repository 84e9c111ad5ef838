"""The notes about beaten records that wait for the current player, at most one for each game."""

from collections.abc import Sequence
from typing import NamedTuple

from spielkiste.commands import Listing, Rematches
from spielkiste.storage.family import Family, Member
from spielkiste.storage.record_notes import Contest, open_record_notes, put_notes_away


class Challenge(NamedTuple):
    contest: Contest
    title: str
    record: str  # the new one, in words
    beaten_by: Member
    rematches: Rematches


def read_challenges(family: Family, games: Sequence[Listing]) -> dict[str, Challenge]:
    """The newest of each game, by the game's name. A small child has nothing to lose, and so gets none."""
    challenges: dict[str, Challenge] = {}
    if family.current.is_small:
        return challenges
    rematches_by_game = {game.name: game.rematches for game in games}
    for note in open_record_notes(family.current, family.report).value.waiting:
        rematches = rematches_by_game.get(note.game)
        beaten_by = family.with_id(note.beaten_by)
        if note.game in challenges or rematches is None or beaten_by is None or beaten_by.card.removed:
            continue
        if title := rematches.title_of(note.subject):
            record = rematches.record_in_words(note.record)
            challenges[note.game] = Challenge(note.contest, title, record, beaten_by, rematches)
    return challenges


def put_away(challenge: Challenge, family: Family) -> None:
    put_notes_away(lambda contest: contest == challenge.contest, family.current, family.report)


def put_all_away(game: str, family: Family) -> None:
    """One note that is declined takes that game's others along, or they would come one after another."""
    put_notes_away(lambda contest: contest.game == game, family.current, family.report)
