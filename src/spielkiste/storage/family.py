"""The players who share this computer.

Each has a folder, and the first player's is the data folder itself. A player's name and face are stored in their own
folder. There is no central list of players, so one damaged file cannot lose anybody.
"""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from spielkiste.locale import _, in_every_language, ngettext, pgettext
from spielkiste.storage import formats
from spielkiste.storage.disk import file_of, open_store, upgrade_file
from spielkiste.storage.errors import FileError, Report
from spielkiste.storage.folders import data_folder
from spielkiste.storage.safe import writing
from spielkiste.storage.store import Store
from spielkiste.storage.text import NAME_LENGTH, clean_name, name_fault, name_is_taken, name_key

FACES = ("fox", "owl", "frog", "bear", "cat", "rabbit", "dog", "panda", "penguin", "pig", "lion", "elephant")
GUEST_FACE = "guest"
MOST_MEMBERS = 12
FIRST_ID = "first"


class FamilyError(Exception):
    """A change to the family is refused. The text tells the player why."""


@dataclass
class Card:
    """What `player.json` holds."""

    name: str = ""  # empty until the player gives one
    face: str = FACES[0]
    number: int = 1  # in the order of joining
    removed: bool = False
    small: bool = False  # a small child, who cannot read yet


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
        """The name that they gave, which is empty if they go by their number."""
        return clean_name(self.card.name)[:NAME_LENGTH]

    @property
    def name_for_programs(self) -> str:
        """The name for JSON output, which is the same in every language."""
        return self.own_name or f"Player {self.card.number}"

    @property
    def face(self) -> str:
        return self.card.face if self.card.face in FACES else FACES[0]

    @property
    def is_small(self) -> bool:
        return self.card.small

    def answers_to(self, name: str) -> bool:
        if self.own_name:
            return name_key(name) == name_key(self.own_name)
        return name_key(name) in _keys_of_numbered_name(self.card.number)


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
        self._ids_by_name: dict[str, str | None] = {}  # a cache, because an upgrade asks for every result
        self.reload()

    @property
    def members(self) -> list[Member]:
        """Those who have not been removed. If the files say that everyone was, the first player counts."""
        members = [member for member in self.everyone if not member.card.removed]
        return members or [self.everyone[0]]

    @property
    def former_members(self) -> list[Member]:
        """Those who were removed, the newest first."""
        members = self.members
        return [member for member in reversed(self.everyone) if member not in members]

    @property
    def current(self) -> Member:
        for member in self.members:
            if member.id == self._playing:
                return member
        return self.members[0]

    @property
    def has_several(self) -> bool:
        return len(self.members) > 1

    @property
    def free_face(self) -> str:
        taken = {member.face for member in self.members}
        return next((face for face in FACES if face not in taken), FACES[0])

    @property
    def next_number(self) -> int:
        return 1 + max(member.card.number for member in self.everyone)

    def with_id(self, member_id: str | None) -> Member | None:
        return next((member for member in self.everyone if member.id == member_id), None)

    def named(self, name: str) -> Member | None:
        """The member who answers to that name. If several do, the one who spells it exactly so."""
        fitting = [member for member in self.members if member.answers_to(name)]
        for member in fitting:
            if member.name == clean_name(name):
                return member
        return fitting[0] if fitting else None

    def formerly_named(self, name: str) -> Member | None:
        return next((member for member in self.former_members if member.answers_to(name)), None)

    def id_of(self, name: str) -> str | None:
        """The id of whoever has that name, or had it when they were removed."""
        if name not in self._ids_by_name:
            member = self.named(name) or self.formerly_named(name)
            self._ids_by_name[name] = member.id if member else None
        return self._ids_by_name[name]

    def reload(self) -> None:
        found = []
        for member_id in (FIRST_ID, *_other_ids()):
            card = self._card_of(Member(member_id)).value
            found.append(Member(member_id, card))
        self.everyone = in_order(found)
        self._ids_by_name = {}

    def switch_to(self, member: Member) -> None:
        self._playing = member.id
        if self._last.reload().id != member.id:
            self._last.replace(LastPlayer(member.id))

    def add(self, typed: str | None, face: str | None = None, small: bool | None = None) -> Member:
        """Adds a player, who goes by their number if `typed` is None. Raises FamilyError.

        Somebody who was removed comes back under their name, with all that they had.
        """
        with self._locked():
            self._check_room(self.members)
            name = "" if typed is None else self._checked(typed, self.members)
            if name and (former := self.formerly_named(name)):
                is_small = former.is_small if small is None else small
                card = Card(name if former.own_name else "", face or former.face, former.card.number, small=is_small)
                return self._write(former, card)
            card = Card(name, face or self.free_face, self.next_number, small=bool(small))
            return self._write(Member(os.urandom(4).hex()), card)

    def change(self, member: Member, typed: str, face: str, small: bool | None = None) -> Member:
        """Gives a player another name, face and kind. Raises FamilyError."""
        with self._locked():
            others = [other for other in self.members if other != member]
            stays_numbered = not member.own_name and not clean_name(typed)
            name = "" if stays_numbered else self._checked(typed, others)
            is_small = self._card_now(member).small if small is None else small
            return self._write(member, Card(name, face, member.card.number, small=is_small))

    def remove(self, member: Member) -> None:
        """Marks the player as removed, and keeps their files. Raises FamilyError."""
        with self._locked():
            if self.members == [member]:
                raise FamilyError(_("The last player cannot be removed."))
            self._write(member, replace(self._card_now(member), removed=True))

    def bring_back(self, former: Member, instead_of: Member | None = None) -> Member:
        """Brings a removed player back with all their files, and removes `instead_of`. Raises FamilyError."""
        with self._locked():
            others = [member for member in self.members if member not in (former, instead_of)]
            self._check_room(others)
            if any(other.answers_to(former.name) for other in others):
                raise FamilyError(_("Somebody else is called {name} now. Rename them first.").format(name=former.name))
            back = self._write(former, replace(self._card_now(former), removed=False))
            if instead_of:
                self._write(instead_of, replace(self._card_now(instead_of), removed=True))
            return back

    def upgrade_files(self) -> None:
        """Rewrites older files in the newest version, so that they need not be upgraded at every reading."""
        for format_ in formats.OF_THE_FAMILY:
            self._try_to_upgrade(file_of(format_), format_)
        for member in self.everyone:
            for format_ in formats.OF_EACH_PLAYER:
                self._try_to_upgrade(file_of(format_, member.folder), format_)

    def _try_to_upgrade(self, file: Path, format_: formats.Format) -> None:
        if format_.steps:
            with suppress(FileError):  # the next start tries again
                upgrade_file(file, format_, self.id_of)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """Reads the players anew, and keeps other copies of the app from changing them within the `with` block."""
        try:
            with writing(players_folder()):
                self.reload()
                for format_ in formats.UPGRADED_BY_NAME:
                    upgrade_file(file_of(format_), format_, self.id_of)
                yield
        except FileError as error:
            raise FamilyError(error.brief) from error

    def _card_now(self, member: Member) -> Card:
        """The card as it was last read, which may be newer than the one that `member` holds."""
        newest = self.with_id(member.id) or member
        return newest.card

    @staticmethod
    def _check_room(others: list[Member]) -> None:
        if len(others) >= MOST_MEMBERS:
            raise FamilyError(ngettext("There is room for {n} player.", "There is room for {n} players.", MOST_MEMBERS))

    @staticmethod
    def _checked(typed: str, others: list[Member]) -> str:
        name = clean_name(typed)
        if fault := name_fault(name, others=[]):
            raise FamilyError(fault)
        if any(other.answers_to(name) for other in others):
            raise FamilyError(name_is_taken(name))
        return name

    def _card_of(self, member: Member) -> Store[Card]:
        return open_store(formats.PLAYER, Card, self.report, member.folder)

    def _write(self, member: Member, card: Card) -> Member:
        self._card_of(member).replace_or_raise(card)
        self.reload()
        return Member(member.id, card)


def players_folder() -> Path:
    return data_folder() / "players"


def numbered_name(number: int) -> str:
    return pgettext("a player without a name", "Player {number}").format(number=number)


@cache
def _keys_of_numbered_name(number: int) -> set[str]:
    patterns = in_every_language("a player without a name", "Player {number}")
    return {name_key(pattern.format(number=number)) for pattern in patterns}


def in_order(members: list[Member]) -> list[Member]:
    """Oldest first. If two have the same number, as when a card is missing or damaged, the later gets a free one."""
    highest = max(member.card.number for member in members)
    by_number: dict[int, Member] = {}
    for member in sorted(members, key=_order_of_joining):
        if member.card.number in by_number:
            highest += 1
            by_number[highest] = Member(member.id, replace(member.card, number=highest))
        else:
            by_number[member.card.number] = member
    return sorted(by_number.values(), key=_order_of_joining)


def _order_of_joining(member: Member) -> tuple[bool, int, str]:
    return member.id != FIRST_ID, member.card.number, member.id


def _other_ids() -> list[str]:
    """The ids of all players but the first."""
    try:
        return [folder.name for folder in players_folder().iterdir() if _is_a_players_folder(folder)]
    except OSError:
        return []


def _is_a_players_folder(folder: Path) -> bool:
    if not os.path.isdir(folder) or not re.fullmatch("[0-9a-f]{8}", folder.name):
        return False
    # If it holds only a hidden, half-written file, the app was stopped before the player was added.
    return any(folder.glob("[!.]*"))
