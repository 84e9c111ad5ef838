"""Who sits at the table."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from spielkiste.storage.family import FACES, GUEST_FACE, Family, Member
from spielkiste.storage.text import composed, name_key

GUEST_PORTRAIT = f"face-{GUEST_FACE}"


class Strength(StrEnum):
    EASY = "easy"
    GOOD = "good"
    PERFECT = "perfect"


@dataclass(frozen=True)
class Player:
    name: str
    computer: Strength | None = None
    member: str | None = field(default=None, compare=False)  # their id; a guest has none
    face: str | None = field(default=None, compare=False)
    phone: str | None = field(default=None, compare=False)  # the secret by which a phone holds this seat
    head_start: int = field(default=0, compare=False)  # in points, for each game of the evening

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", composed(self.name))  # a frozen dataclass allows no plain assignment

    @property
    def is_replaced(self) -> bool:
        """A computer plays in this person's place, until they come back."""
        return self.computer is not None and self.phone is not None


def seated(players: list[Player], family: Family) -> list[Player]:
    """Whoever sits down under a member's name is that member. A guest keeps their face, or gets one that is left."""
    members: list[Member | None] = []
    for player in players:
        member = None if player.computer else family.named(player.name)
        if member in members:  # a member takes only one seat
            member = None
        members.append(member)
    taken = {member.face for member in members if member}
    kept_faces: dict[str, str] = {}  # by a guest's name
    for player, member in zip(players, members, strict=True):
        if not member and player.face and player.face not in taken:
            kept_faces[player.name] = player.face
            taken.add(player.face)
    of_the_absent = {member.face for member in family.members} if family.has_several else set()
    free_faces = iter(sorted((face for face in FACES if face not in taken), key=lambda face: face in of_the_absent))
    at_the_table = []
    for player, member in zip(players, members, strict=True):
        if member:
            at_the_table.append(replace(player, member=member.id, face=member.face))
        else:
            at_the_table.append(replace(player, member=None, face=kept_faces.get(player.name) or next(free_faces)))
    return at_the_table


def as_known_now(players: list[Player], family: Family) -> list[Player]:
    """Members may have another name or face since they sat down. The old names stay if two would now be the same."""
    known = []
    for player in players:
        member = family.with_id(player.member)
        known.append(replace(player, name=member.name, face=member.face) if member else player)
    are_distinct = len({name_key(player.name) for player in known}) == len(known)
    return known if are_distinct else players


def host_of(players: list[Player], family: Family) -> str | None:
    """The id of the member for whom the guests' results count, if there is one.

    If the family has only one member, who has no name and no seat, that member may be any of the guests.
    """
    if family.has_several or family.current.own_name or any(player.member for player in players):
        return None
    return family.current.id


def portrait_of(seat: int, player: Player) -> str:
    """The name of a picture."""
    if player.computer:
        return f"computer-{list(Strength).index(player.computer)}"
    face = player.face if player.face in FACES else FACES[seat]
    return f"face-{face}"
