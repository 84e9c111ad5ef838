"""What somebody played as a guest, in any game, becomes theirs once they are a player of that name."""

from spielkiste.commands import GuestBook
from spielkiste.launcher.games import GAMES
from spielkiste.storage.family import Family, Member


def count_unclaimed(family: Family, member: Member) -> int:
    """The games that guests played under the member's name.

    A member without a name has none, since any guest may have sat down as "Player 2".
    """
    if not member.own_name:
        return 0
    return sum(book.count_unclaimed(family, member) for book in _guest_books())


def claim(family: Family, member: Member) -> None:
    for book in _guest_books():
        if book.count_unclaimed(family, member):
            book.claim(family, member)


def _guest_books() -> list[GuestBook]:
    return [game.guest_book() for game in GAMES if game.guest_book]
