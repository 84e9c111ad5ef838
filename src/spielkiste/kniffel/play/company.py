"""What the family's files tell of those who sit at a table: who is a small child, and whose toy stands there."""

from collections.abc import Sequence
from typing import NamedTuple

from spielkiste.kniffel.play.highscores import open_highscores
from spielkiste.kniffel.play.players import Player
from spielkiste.storage.family import Family
from spielkiste.storage.trophies import open_trophies


class Company(NamedTuple):
    """All by seat."""

    small_children: frozenset[int]
    beginners: frozenset[int]  # the small children who have never finished a game
    toys: dict[int, str]
    has_only_small_children: bool  # apart from computers


def company_of(players: Sequence[Player], family: Family) -> Company:
    members = {seat: member for seat, player in enumerate(players) if (member := family.with_id(player.member))}
    small_children = frozenset(seat for seat, member in members.items() if member.is_small)
    beginners: frozenset[int] = frozenset()
    if small_children:
        scores = open_highscores(family).value
        beginners = frozenset(seat for seat in small_children if not scores.of_member(members[seat]))
    toys = {}
    for seat, member in members.items():
        if toy := open_trophies(member, family.report).value.on_table:
            toys[seat] = toy
    humans = {seat for seat, player in enumerate(players) if not player.computer}
    return Company(small_children, beginners, toys, bool(humans) and humans <= small_children)
