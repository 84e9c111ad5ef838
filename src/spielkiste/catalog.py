"""The games in the chest. Each is imported only when it is needed."""

from importlib import import_module
from types import ModuleType

from msgspec import Struct

from spielkiste.locale import later


class Listing(Struct, frozen=True):
    """A game's package has `cli.command`, `controls.ACTIONS`, `progress.summary` and `screens.entry.menu`."""

    name: str
    title: str
    blurb: str
    level_suffixes: tuple[str, ...] = ()

    def module(self, part: str) -> ModuleType:
        return import_module(f"spielkiste.{self.name}.{part}")


GAMES = [
    Listing("girders", later("Girders"), later("Build bridges and ramps so that wind-up robots reach the door.")),
    Listing("kniffel", later("Kniffel"), later("The dice game for up to six, with eight-sided dice too.")),
    Listing(
        "unicorn",
        "Unicorn Bubblegum",
        later("Gallop, jump and float through candy land to help a T-Rex."),
        (".tmx", ".tmj", ".json", ".inputs"),
    ),
]
