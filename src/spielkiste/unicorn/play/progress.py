"""What a player has done in each level: records, the top ten, and the choice of assists."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, TypeVar

from msgspec import Meta

from spielkiste.storage.disk import open_store
from spielkiste.storage.errors import Report
from spielkiste.storage.family import Member
from spielkiste.storage.formats import UNICORN_PROGRESS
from spielkiste.storage.store import Store
from spielkiste.unicorn.rules.buttons import Button, Buttons

PLACES = 10
OWN = "own:"  # begins the key of a player's own map, which may have the name of one of ours
MADE = OWN + "/"  # and then a stamp, for one of “My levels”. No file has a slash in its name.

Ticks = Annotated[int, Meta(ge=0, le=2**40)]


@dataclass(frozen=True)
class Entry:
    run: str  # an id, by which the name is filled in afterwards
    name: str
    score: int
    ticks: Ticks
    date: datetime.date
    assisted: bool = False
    claimed_by: str | None = None  # the id of the member who has since taken up the name that it was signed with


@dataclass(frozen=True)
class PairEntry(Entry):
    """Of a run for two. Both players keep it."""

    players: tuple[str, str] = ("", "")  # by their ids; a guest has none


E = TypeVar("E", bound=Entry)


def top_ten_of(entries: Iterable[E]) -> list[E]:
    """Best first. Of two with the same score, the earlier stays ahead."""
    return sorted(entries, key=lambda entry: entry.score, reverse=True)[:PLACES]


@dataclass
class Record:
    best_ticks: Ticks
    sweets: int  # the most coins and bonbons found in one run
    sweets_in_level: int
    top: list[Entry] = field(default_factory=list)  # best first
    assisted: bool = False  # whether the time and the sweets are from runs with assists
    badges: list[str] = field(default_factory=list)

    @property
    def has_all_sweets(self) -> bool:
        return self.sweets >= self.sweets_in_level

    def improve(self, ticks: int, sweets: int, assisted: bool) -> None:
        """Time and sweets with assists count only until there is a run without."""
        if self.assisted == assisted:
            self.best_ticks = min(self.best_ticks, ticks)
            self.sweets = max(self.sweets, sweets)
        elif self.assisted:
            self.best_ticks = ticks
            self.sweets = sweets
            self.assisted = False


@dataclass
class Assists:
    speed: Literal[100, 75, 50] = 100
    endless_lives: bool = False
    no_damage: bool = False
    rescue: bool = False

    @property
    def buttons(self) -> Buttons:
        wanted = {
            Button.SLOW: self.speed < 100,
            Button.ENDLESS: self.endless_lives,
            Button.SHIELD: self.no_damage,
            Button.RESCUE: self.rescue,
        }
        return frozenset(button for button, is_on in wanted.items() if is_on)


@dataclass(frozen=True)
class Outfit:
    hat: str = ""
    mane: str = ""


@dataclass
class Progress:
    finished: dict[str, Record] = field(default_factory=dict)  # by level
    name: str = ""  # the name that a run was last signed with
    seen_opening: bool = False
    ghost: bool = True
    assists: Assists = field(default_factory=Assists)
    together: dict[str, list[PairEntry]] = field(default_factory=dict)  # by level, best first
    outfit: Outfit = field(default_factory=Outfit)
    opened: list[str] = field(default_factory=list)  # levels that are open whatever comes before them
    assists_while_small: Assists | None = None  # kept apart, so that a child who grows up gets the others back

    def assists_for(self, is_small: bool) -> Assists:
        """A small child has them all, unless somebody has chosen otherwise, now or earlier."""
        if not is_small:
            return self.assists
        if self.assists_while_small:
            return self.assists_while_small
        if self.assists != Assists():
            return self.assists
        return Assists(speed=75, endless_lives=True, no_damage=True, rescue=True)

    def has_finished(self, level: str) -> bool:
        return level in self.finished or level in self.together

    def add(self, level: str, entry: Entry, sweets: int, sweets_in_level: int) -> None:
        record = self.finished.setdefault(level, Record(entry.ticks, sweets, sweets_in_level, [], entry.assisted))
        record.top = top_ten_of([*record.top, entry])
        record.sweets_in_level = sweets_in_level
        record.improve(entry.ticks, sweets, entry.assisted)

    def add_badges(self, level: str, badges: Iterable[str]) -> None:
        record = self.finished[level]
        record.badges = sorted({*record.badges, *badges})

    def add_together(self, level: str, entry: PairEntry) -> None:
        self.together[level] = top_ten_of([*self.together.get(level, []), entry])

    def sign(self, run: str, name: str) -> None:
        self.name = name
        for record in self.finished.values():
            record.top = [replace(entry, name=name) if entry.run == run else entry for entry in record.top]


def open_progress(member: Member, report: Report) -> Store[Progress]:
    return open_store(UNICORN_PROGRESS, Progress, report, member.folder)
