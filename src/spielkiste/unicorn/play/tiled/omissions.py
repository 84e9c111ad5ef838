"""What a map holds that the game leaves out. The author is told of each, with the place as Tiled shows it."""

import difflib
import math
from collections.abc import Iterable

from spielkiste.locale import _, ngettext
from spielkiste.storage.text import excerpt
from spielkiste.unicorn.rules.terrain import Point

MOST_WARNINGS = 12
LONGEST_WORD = 40  # comparing a longer one would only take time


def place_of(point: Point) -> str:
    return f"{math.floor(point[0])},{math.floor(point[1])}"


def probably_meant(word: str, known: Iterable[str]) -> str | None:
    matches = difflib.get_close_matches(word[:LONGEST_WORD].lower(), known, n=1)
    return matches[0] if matches else None


class Omissions:
    def __init__(self) -> None:
        self._warnings: dict[object, str] = {}

    @property
    def warnings(self) -> list[str]:
        warnings = list(self._warnings.values())
        if len(warnings) > MOST_WARNINGS:
            more = len(warnings) - MOST_WARNINGS
            return [*warnings[:MOST_WARNINGS], ngettext("And {n} more warning.", "And {n} more warnings.", more)]
        return warnings

    def add(self, warning: str, about: object = None) -> None:
        """Only the first warning about one thing is kept."""
        self._warnings.setdefault(about or warning, warning)

    def unknown_class(self, name: str, place: str, known: Iterable[str]) -> None:
        if ("class", name) not in self._warnings:
            warning = _("The class “{name}” at {place} is unknown, and is left out.")
            self.add(warning.format(name=excerpt(name), place=place) + _suggestion(name, known), ("class", name))

    def unknown_property(self, name: str, owner: str, place: str, known: Iterable[str]) -> None:
        warning = _("The {thing} at {place} has no use for the property “{name}”.")
        self.add(warning.format(thing=owner, place=place, name=excerpt(name)) + _suggestion(name, known))

    def object_without_class(self, name: str, place: str, known: Iterable[str]) -> None:
        warning = _("The object at {place} has no class, and is left out.").format(place=place)
        if meant := probably_meant(name, known):
            warning += " " + _("Write “{meant}” into its class; its name does not count.").format(meant=meant)
        self.add(warning)

    def tile_without_class(self, place: str) -> None:
        self.add(_("Tiles without a class are left out, such as the one at {place}.").format(place=place), "no class")

    def outside(self, class_name: str, place: str) -> None:
        warning = _("The {thing} at {place} is outside the map, and is left out.")
        self.add(warning.format(thing=class_name, place=place))

    @property
    def has_tiles_without_class(self) -> bool:
        return "no class" in self._warnings


def _suggestion(word: str, known: Iterable[str]) -> str:
    meant = probably_meant(word, known)
    return " " + _("Did you mean “{meant}”?").format(meant=meant) if meant else ""
