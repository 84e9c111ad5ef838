"""What somebody played as a guest, before they were one of the family's players."""

from dataclasses import replace

from spielkiste.kniffel.play.evening import Evening, open_evening
from spielkiste.kniffel.play.highscores import count_games, open_highscores
from spielkiste.storage.family import Family, Member


def count_unclaimed(family: Family, member: Member) -> int:
    """Games under the member's name, a game in progress among them."""
    finished = count_games(open_highscores(family).value.claimable_by(member))
    stored = open_evening(family).value
    in_progress = [each for each in (stored, *stored.waiting) if each.is_unfinished and not each.is_between_games]
    return finished + sum(_seat_to_claim(evening, member) is not None for evening in in_progress)


def claim(family: Family, member: Member) -> None:
    """From now on they follow the member, whatever becomes of the name."""

    def take_seats(stored: Evening) -> None:
        for evening in (stored, *stored.waiting):
            if (seat := _seat_to_claim(evening, member)) is not None:
                player = replace(evening.players[seat], member=member.id, face=member.face)
                evening.players = [*evening.players[:seat], player, *evening.players[seat + 1 :]]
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
