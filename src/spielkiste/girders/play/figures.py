"""A figure: the picture that a level shows in place of its walls, and what the picture does when the level is won.

A pack's `figures.toml` has a table for each level that has one. Places are in the level's pixels, 50 to a tile.
"""

import tomllib
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from spielkiste.geometry import Point


class Motion(StrEnum):
    """Each comes with an amount. Pixels count to the right or upward, and degrees clockwise."""

    DRIVE = "drive"  # pixels across, faster and faster
    RISE = "rise"  # pixels up, faster and faster
    SPIN = "spin"  # degrees, faster and faster
    SLIDE = "slide"  # pixels across, and there it stays
    CLIMB = "climb"  # pixels up, and there it stays
    TIP = "tip"  # degrees, and so it stays
    ROCK = "rock"  # degrees to either side, slowly
    WAVE = "wave"  # degrees to either side, quickly
    HOP = "hop"  # pixels
    PULSE = "pulse"  # the share by which it swells and shrinks
    APPEAR = "appear"  # after so many seconds; during the game it is not seen
    VANISH = "vanish"  # after so many seconds


class Puff(StrEnum):
    SMOKE = "smoke"
    FLAMES = "flames"
    WATER = "water"
    TEA = "tea"
    SNOW = "snow"
    HEARTS = "hearts"
    CONFETTI = "confetti"


@dataclass(frozen=True)
class Part:
    name: str
    picture: str
    pivot: Point  # it turns and grows about this point, which is the centre of its picture
    carrier: str | None  # the part that it moves with
    motions: tuple[tuple[Motion, float], ...]

    @property
    def moves(self) -> bool:
        return bool(self.motions) or self.carrier is not None


@dataclass(frozen=True)
class Spot:
    at: Point
    carrier: str | None


@dataclass(frozen=True)
class Figure:
    parts: tuple[Part, ...]  # from the back to the front
    minis: Spot  # where the middle one stands and cheers
    puffs: tuple[tuple[Puff, Spot], ...]
    sound: str

    def part(self, name: str) -> Part:
        return next(part for part in self.parts if part.name == name)

    def is_seen_at_rest(self, part: Part) -> bool:
        if any(motion is Motion.APPEAR for motion, _amount in part.motions):
            return False
        return part.carrier is None or self.is_seen_at_rest(self.part(part.carrier))


def read_figures(path: Path) -> dict[str, Figure]:
    """By the name of the level. A pack needs no such file."""
    if not path.is_file():
        return {}
    tables = tomllib.loads(path.read_text(encoding="utf-8"))
    return {level: _figure(level, table) for level, table in tables.items()}


def _figure(level: str, table: dict[str, Any]) -> Figure:
    parts = tuple(_part(level, name, entry) for name, entry in table["parts"].items())
    puffs = tuple((Puff(entry["of"]), _spot(entry)) for entry in table["puffs"])
    return Figure(parts, _spot(table["minis"]), puffs, table["sound"])


def _part(level: str, name: str, entry: dict[str, Any]) -> Part:
    spot = _spot(entry)
    motions = tuple((Motion(key), amount) for key, amount in entry.items() if key not in ("at", "on"))
    return Part(name, f"figure-{level}-{name}", spot.at, spot.carrier, motions)


def _spot(entry: dict[str, Any]) -> Spot:
    x, y = entry["at"]
    return Spot((x, y), entry.get("on"))
