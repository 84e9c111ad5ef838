"""Maps with a name, and the worlds in which ours come."""

import os
import tomllib
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from spielkiste.locale import level_text
from spielkiste.storage.names import storable
from spielkiste.storage.text import composed

LEVELS = Path(__file__).parents[1] / "levels"
EARLIER_MAPS = LEVELS / "earlier"  # as NAME.RULES.STAMP.tmx, for the recordings that were made on them


class EarlierMap(NamedTuple):
    """One that a shipped level had in an earlier release."""

    rules: int  # the last version under which it was shipped
    stamp: str
    path: Path


@dataclass(frozen=True, eq=False)
class Stage:
    """A map with a name. A plain Stage is a player's own map; those of the campaign are WorldStages."""

    name: str
    path: Path

    @property
    def title(self) -> str:
        return composed(storable(self.name))

    @property
    def solution_path(self) -> Path:
        return self.path.with_suffix(".inputs")

    @property
    def earlier_maps(self) -> list[EarlierMap]:
        """The oldest first."""
        return []


@dataclass(frozen=True, eq=False)
class WorldStage(Stage):
    """A level of the campaign."""

    english_title: str
    par_seconds: int
    boss: str  # its kind, if the level has one
    stop: tuple[int, int]  # its place on the world map, in logical pixels from the top left of its world's land
    # A bonus level has one of these.
    behind: str = ""  # the name of the level whose secret exit opens it
    after: str = ""  # the name of the level whose finish opens it

    @property
    def is_bonus(self) -> bool:
        return bool(self.behind or self.after)

    @property
    def on_the_path(self) -> "WorldStage":
        """Itself, or for a bonus level, the one that opens it."""
        return stage_named(self.behind or self.after) or self

    @property
    def earlier_maps(self) -> list[EarlierMap]:
        maps = []
        for path in EARLIER_MAPS.glob(f"{self.name}.*.tmx"):
            _name, rules, stamp = path.stem.split(".")
            maps.append(EarlierMap(int(rules), stamp, path))
        return sorted(maps)

    @property
    def is_boss(self) -> bool:
        return bool(self.boss)

    @property
    def title(self) -> str:
        return level_text(self.english_title)


@dataclass(frozen=True, eq=False)
class World:
    """A folder with a `world.toml`."""

    name: str
    english_title: str
    order: int
    theme: str  # how the names of its pictures and tunes begin
    has_interlude: bool  # a scene that follows its last level
    stages: list[WorldStage]  # those on its path
    bonus_stages: list[WorldStage]

    @property
    def title(self) -> str:
        return level_text(self.english_title)


@cache
def worlds() -> list[World]:
    return sorted(map(_read_world, LEVELS.glob("*/world.toml")), key=lambda world: world.order)


def campaign() -> list[WorldStage]:
    """The levels on the path, each of which opens the next."""
    return [stage for world in worlds() for stage in world.stages]


def shipped() -> list[WorldStage]:
    """The campaign, and then the bonus levels."""
    return campaign() + [stage for world in worlds() for stage in world.bonus_stages]


def bonus_behind(stage: Stage) -> WorldStage | None:
    """The level that its secret exit opens."""
    return next((bonus for bonus in shipped() if stage_named(bonus.behind) is stage), None)


def bonus_after(stage: Stage) -> WorldStage | None:
    """The bonus level that opens when it is finished."""
    return next((bonus for bonus in shipped() if stage_named(bonus.after) is stage), None)


def bonuses_beside(stage: Stage) -> list[WorldStage]:
    """Those that it opens, in either way."""
    return [bonus for bonus in (bonus_behind(stage), bonus_after(stage)) if bonus]


def themes() -> tuple[str, ...]:
    """Those that a map can choose from. The first is the default."""
    return tuple(dict.fromkeys(world.theme for world in worlds()))


def world_of(stage: WorldStage) -> World:
    return next(world for world in worlds() if stage in world.stages + world.bonus_stages)


def stage_named(name: str) -> WorldStage | None:
    return next((stage for stage in shipped() if stage.name == name), None)


def stage_after(stage: Stage) -> WorldStage | None:
    return next((following for before, following in pairwise(campaign()) if before is stage), None)


def interlude_after(stage: Stage) -> str | None:
    """The name of the world whose interlude follows this level, if one does."""
    for world in worlds():
        if world.has_interlude and stage is world.stages[-1]:
            return world.name
    return None


def _read_world(index: Path) -> World:
    world = tomllib.loads(index.read_text(encoding="utf-8"))
    stages = [
        WorldStage(
            name=each["name"],
            path=index.with_name(f"{each['name']}.tmx"),
            english_title=each["title"],
            par_seconds=each.get("par", 0),
            boss=each.get("boss", ""),
            stop=tuple(each["stop"]),
            behind=each.get("behind", ""),
            after=each.get("after", ""),
        )
        for each in world["level"]
    ]
    return World(
        name=index.parent.name,
        english_title=world["title"],
        order=world["order"],
        theme=world["theme"],
        has_interlude=world.get("interlude", False),
        stages=[stage for stage in stages if not stage.is_bonus],
        bonus_stages=[stage for stage in stages if stage.is_bonus],
    )


def find_stage(name_or_path: str | Path) -> Stage:
    """A map file, or else a shipped level by name."""
    path = Path(name_or_path)
    for stage in shipped():
        if stage.path == path or (stage.name == name_or_path and not os.path.isfile(path)):
            return stage
    return Stage(path.stem, path)
