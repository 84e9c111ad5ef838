"""What somebody played as a guest, before they were one of the family's players."""

from dataclasses import replace

from spielkiste.kniffel.play.evening import Evening, open_evening
from spielkiste.kniffel.play.highscores import count_games, open_highscores
from spielkiste.storage.family import Family, Member


def count_unclaimed(family: Family, member: Member) -> int:
    """The games that a guest of the member's name has finished or is still playing."""
    games = count_games(open_highscores(family).value.claimable_by(member))
    stored = open_evening(family).value
    for evening in (stored, *stored.waiting):
        is_in_progress = evening.is_unfinished and not evening.is_between_games
        if is_in_progress and _seat_to_claim(evening, member) is not None:
            games += 1
    return games


def claim(family: Family, member: Member) -> None:
    """Makes those games the member's own. They stay so if the member changes their name."""

    def take_seats(stored: Evening) -> None:
        for evening in (stored, *stored.waiting):
            if (seat := _seat_to_claim(evening, member)) is not None:
                players = list(evening.players)
                players[seat] = replace(players[seat], member=member.id, face=member.face)
                evening.players = players
                evening.host = None

    open_highscores(family).change(lambda scores: scores.claim(member))
    open_evening(family).change(take_seats)


def _seat_to_claim(evening: Evening, member: Member) -> int | None:
    if any(player.member == member.id for player in evening.players):
        return None
    for seat, player in enumerate(evening.players):
        if not (player.member or player.computer) and member.answers_to(player.name):
            return seat
    return None
