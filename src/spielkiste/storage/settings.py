"""The options that all games share."""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from spielkiste.storage import formats
from spielkiste.storage.disk import open_store
from spielkiste.storage.errors import Report
from spielkiste.storage.family import FIRST, Member
from spielkiste.storage.store import Store

Percent = Annotated[int, Meta(ge=0, le=100)]
LanguageCode = Annotated[str, Meta(max_length=20)]


@dataclass
class Preferences:
    """The options that each player has for themselves."""

    language: LanguageCode | None = None  # with None or an unknown code, the system's language is used
    bindings: dict[str, list[str]] = field(default_factory=dict)  # only the actions that the player changed
    large_text: bool = False


@dataclass
class Settings(Preferences):
    """The options for the whole computer. Their file also holds the first player's preferences."""

    music: Percent = 50
    effects: Percent = 80
    full_screen: bool = False
    calm: bool = False  # less motion and flashing


def open_settings(report: Report) -> Store[Settings]:
    return open_store(formats.SETTINGS, Settings, report)


def open_preferences(member: Member, report: Report) -> Store[Preferences]:
    if member == FIRST:
        return open_store(formats.SETTINGS, Settings, report)
    return open_store(formats.PREFERENCES, Preferences, report, member.folder)
