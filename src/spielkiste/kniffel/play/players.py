"""Who sits at the table."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from spielkiste.storage.family import FACES, Family
from spielkiste.storage.text import composed

GUEST = ""  # in place of a member's id


class Strength(StrEnum):
    EASY = "easy"
    GOOD = "good"
    PERFECT = "perfect"


@dataclass(frozen=True)
class Player:
    name: str
    computer: Strength | None = None
    member: str | None = field(default=None, compare=False)  # as a result's `player`
    face: str | None = field(default=None, compare=False)
    wins: Annotated[int, Meta(ge=0, le=10_000)] = field(default=0, compare=False)  # in the evening's earlier games
    phone: str | None = field(default=None, compare=False)  # the secret by which a phone holds this seat

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", composed(self.name))


def seated(players: list[Player], family: Family) -> list[Player]:
    """Whoever has a member's name is that member. Guests get the faces that are left."""
    members = [None if player.computer else family.named(player.name) for player in players]
    taken = {member.face for member in members if member}
    free_faces = (face for face in FACES if face not in taken)
    stranger = GUEST if family.has_several or any(members) else None
    return [
        replace(player, member=member.id, face=member.face)
        if member
        else replace(player, member=stranger, face=next(free_faces))
        for player, member in zip(players, members, strict=True)
    ]


def portrait_of(seat: int, player: Player) -> str:
    """The name of a picture."""
    if player.computer:
        return f"computer-{list(Strength).index(player.computer)}"
    return f"face-{player.face if player.face in FACES else FACES[seat]}"
