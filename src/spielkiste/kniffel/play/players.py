"""Who sits at the table."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from spielkiste.locale import _
from spielkiste.storage.text import NAME_LENGTH, composed, printable


class Strength(StrEnum):
    EASY = "easy"
    GOOD = "good"
    PERFECT = "perfect"


@dataclass(frozen=True)
class Player:
    name: str
    computer: Strength | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", composed(self.name))


def name_fault(name: str, others: Iterable[str]) -> str | None:
    """Why a cleaned name cannot be taken, if it cannot."""
    if not 1 <= len(name) <= NAME_LENGTH or name != printable(name).strip():
        return _("A name has 1 to {most} characters.").format(most=NAME_LENGTH)
    if name.casefold() in map(str.casefold, others):
        return _("Somebody is already called {name}.").format(name=name)
    return None
