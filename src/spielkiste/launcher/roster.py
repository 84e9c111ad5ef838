"""What the screens about the players show of the family."""

from typing import NamedTuple

from spielkiste.storage.family import FACES, MOST_MEMBERS, Family, Member, numbered_name


class Roster(NamedTuple):
    members: list[Member]
    current: Member
    has_room: bool  # for another player
    has_former_members: bool


class Profile(NamedTuple):
    """What the form for a player's name and face begins with."""

    name: str
    suggested_name: str  # what the player is called if the name stays empty, as for a child who cannot write yet
    face: str
    faces_on_offer: tuple[str, ...] = FACES


def roster_of(family: Family) -> Roster:
    has_room = len(family.members) < MOST_MEMBERS
    return Roster(family.members, family.current, has_room, bool(family.former_members))


def profile_of(member: Member) -> Profile:
    return Profile(member.own_name, member.name, member.face)


def new_profile(family: Family) -> Profile:
    return Profile("", numbered_name(family.next_number), family.free_face)
