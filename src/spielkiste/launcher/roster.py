"""What the screens about the players show of the family."""

from typing import NamedTuple

from spielkiste.storage.family import FACES, MOST_MEMBERS, Family, Member, numbered_name


class Roster(NamedTuple):
    members: list[Member]
    current: Member
    has_room: bool  # for another player
    can_bring_back: bool  # somebody who was removed
    can_remove: bool


class Profile(NamedTuple):
    """What the form for a player's name, face and kind begins with."""

    name: str
    suggested_name: str  # what the player is called if the name stays empty, as for a child who cannot write yet
    face: str
    is_small: bool = False
    faces_on_offer: tuple[str, ...] = FACES


def roster_of(family: Family) -> Roster:
    """While a small child is playing, nobody can be removed or brought back."""
    is_small = family.current.is_small
    return Roster(
        family.members,
        family.current,
        has_room=len(family.members) < MOST_MEMBERS,
        can_bring_back=bool(family.former_members) and not is_small,
        can_remove=family.has_several and not is_small,
    )


def profile_of(member: Member) -> Profile:
    return Profile(member.own_name, member.name, member.face, member.is_small)


def new_profile(family: Family) -> Profile:
    return Profile("", numbered_name(family.next_number), family.free_face)
