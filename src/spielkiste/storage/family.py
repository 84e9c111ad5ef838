"""The players who share this computer.

Each has a folder. The first player's is the data folder itself, so what was stored before there were players is theirs
without being moved. Who they are is written in that folder too, so no damaged list can lose anybody.
"""

import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from spielkiste.locale import _, in_every_language, pgettext
from spielkiste.storage import formats
from spielkiste.storage.disk import open_store
from spielkiste.storage.errors import FileError, Report
from spielkiste.storage.folders import data_folder
from spielkiste.storage.safe import writing
from spielkiste.storage.store import Store
from spielkiste.storage.text import NAME_LENGTH, clean_name, name_fault

FACES = ("fox", "owl", "frog", "bear", "cat", "rabbit", "dog", "panda", "penguin", "pig", "lion", "elephant")
GUEST_FACE = "guest"
MOST_MEMBERS = 12
FIRST_ID = "first"


class FamilyError(Exception):
    """Its text tells the player why not."""


@dataclass
class Card:
    """What `player.json` holds."""

    name: str = ""  # none until the player gives one
    face: str = FACES[0]
    number: int = 1  # in the order of joining
    removed: bool = False


@dataclass(frozen=True)
class Member:
    id: str
    card: Card = field(default_factory=Card, compare=False)

    @property
    def folder(self) -> Path:
        return data_folder() if self.id == FIRST_ID else players_folder() / self.id

    @property
    def name(self) -> str:
        return self.own_name or numbered_name(self.card.number)

    @property
    def own_name(self) -> str:
        return clean_name(self.card.name)[:NAME_LENGTH]

    @property
    def name_for_programs(self) -> str:
        """The same in every language."""
        return self.own_name or f"Player {self.card.number}"

    @property
    def face(self) -> str:
        return self.card.face if self.card.face in FACES else FACES[0]

    def answers_to(self, name: str) -> bool:
        numbered = in_every_language("a player without a name", "Player {number}")
        names = [self.own_name] if self.own_name else [each.format(number=self.card.number) for each in numbered]
        return clean_name(name).casefold() in map(str.casefold, names)


FIRST = Member(FIRST_ID)


@dataclass
class LastPlayer:
    id: str = FIRST_ID


class Family:
    def __init__(self, report: Report, playing: str | None = None) -> None:
        """`playing` is a member's id. Without it, the current player is the one who played last."""
        self.report = report
        self._last = open_store(formats.LAST_PLAYER, LastPlayer, report)
        self._playing = playing or self._last.value.id
        self.everyone: list[Member] = []  # oldest first, with those who were removed
        self.reload()

    @property
    def members(self) -> list[Member]:
        return [member for member in self.everyone if not member.card.removed] or self.everyone[:1]

    @property
    def current(self) -> Member:
        return next((member for member in self.members if member.id == self._playing), self.members[0])

    @property
    def has_several(self) -> bool:
        return len(self.members) > 1

    @property
    def free_face(self) -> str:
        taken = {member.face for member in self.members}
        return next((face for face in FACES if face not in taken), FACES[0])

    def with_id(self, member_id: str | None) -> Member | None:
        return next((member for member in self.everyone if member.id == member_id), None)

    def named(self, name: str) -> Member | None:
        return next((member for member in self.members if member.answers_to(name)), None)

    def reload(self) -> None:
        found = (Member(each, self._card_of(Member(each)).value) for each in (FIRST_ID, *_other_ids()))
        self.everyone = sorted(found, key=lambda member: (member.id != FIRST_ID, member.card.number, member.id))

    def switch_to(self, member: Member) -> None:
        self._playing = member.id
        if self._last.reload().id != member.id:
            self._last.change(lambda last: setattr(last, "id", member.id))

    def add(self, typed: str, face: str | None = None) -> Member:
        """Somebody who was removed comes back under their name, with all that they had. Raises FamilyError."""
        with self._to_ourselves():
            if len(self.members) >= MOST_MEMBERS:
                raise FamilyError(_("There is room for {most} players.").format(most=MOST_MEMBERS))
            name = self._checked(typed, self.members)
            if former := next((member for member in reversed(self.everyone) if member.answers_to(name)), None):
                return self._write(former, Card(name, face or former.face, former.card.number))
            number = 1 + max(member.card.number for member in self.everyone)
            return self._write(Member(secrets.token_hex(4)), Card(name, face or self.free_face, number))

    def change(self, member: Member, typed: str, face: str) -> None:
        """Raises FamilyError."""
        with self._to_ourselves():
            others = [other for other in self.members if other != member]
            stays_numbered = not member.own_name and not clean_name(typed)
            self._write(member, Card("" if stays_numbered else self._checked(typed, others), face, member.card.number))

    def remove(self, member: Member) -> None:
        """Their files stay. Raises FamilyError."""
        with self._to_ourselves():
            if self.members == [member]:
                raise FamilyError(_("The last player cannot be removed."))
            self._write(member, replace(member.card, removed=True))

    @contextmanager
    def _to_ourselves(self) -> Iterator[None]:
        """With the newest list, which no other copy of the app can change meanwhile."""
        try:
            with writing(players_folder()):
                self.reload()
                yield
        except FileError as error:
            raise FamilyError(error.brief) from error

    @staticmethod
    def _checked(typed: str, others: list[Member]) -> str:
        name = clean_name(typed)
        if fault := name_fault(name, [name for other in others if other.answers_to(name)]):
            raise FamilyError(fault)
        return name

    def _card_of(self, member: Member) -> Store[Card]:
        return open_store(formats.PLAYER, Card, self.report, member.folder)

    def _write(self, member: Member, card: Card) -> Member:
        troubles: list[str] = []
        if not open_store(formats.PLAYER, Card, troubles.append, member.folder).replace(card):
            raise FamilyError(troubles[-1])
        self.reload()
        return Member(member.id, card)


def players_folder() -> Path:
    return data_folder() / "players"


def numbered_name(number: int) -> str:
    return pgettext("a player without a name", "Player {number}").format(number=number)


def _other_ids() -> list[str]:
    """A folder that holds no more than a half-written file is from a player who was never added."""
    with suppress(OSError):
        folders = [folder for folder in players_folder().iterdir() if os.path.isdir(folder)]
        return [
            folder.name for folder in folders if re.fullmatch("[0-9a-f]{8}", folder.name) and any(folder.glob("[!.]*"))
        ]
    return []
