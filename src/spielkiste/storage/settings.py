"""The options that all games share."""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from spielkiste.storage.errors import Report
from spielkiste.storage.folders import settings_folder
from spielkiste.storage.store import Store

Percent = Annotated[int, Meta(ge=0, le=100)]
LanguageCode = Annotated[str, Meta(max_length=20)]


@dataclass
class Settings:
    language: LanguageCode | None = None  # None follows the system, as does one that has no catalogue
    music: Percent = 50
    effects: Percent = 80
    full_screen: bool = False
    calm: bool = False  # less motion and flashing
    bindings: dict[str, list[str]] = field(default_factory=dict)  # only the actions that the player changed


def open_settings(report: Report) -> Store[Settings]:
    return Store(settings_folder() / "settings.json", Settings, report)
