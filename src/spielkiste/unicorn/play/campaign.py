"""Maps with a name, and the worlds in which ours come."""

import os
import tomllib
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

from spielkiste.locale import level_text
from spielkiste.storage.names import storable
from spielkiste.storage.text import composed

LEVELS = Path(__file__).parents[1] / "levels"


@dataclass(frozen=True, eq=False)
class Stage:
    """A map with a name. One that is no more than that is a player's own."""

    name: str
    path: Path

    @property
    def title(self) -> str:
        return composed(storable(self.name))

    @property
    def solution_path(self) -> Path:
        return self.path.with_suffix(".inputs")


@dataclass(frozen=True, eq=False)
class WorldStage(Stage):
    """A level of the campaign."""

    english_title: str
    par_seconds: int
    boss: str  # its kind, if the level has one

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
    stages: list[WorldStage]

    @property
    def title(self) -> str:
        return level_text(self.english_title)


@cache
def worlds() -> list[World]:
    return sorted(map(_read_world, LEVELS.glob("*/world.toml")), key=lambda world: world.order)


def campaign() -> list[WorldStage]:
    return [stage for world in worlds() for stage in world.stages]


def world_of(stage: WorldStage) -> World:
    return next(world for world in worlds() if stage in world.stages)


def stage_after(stage: Stage) -> WorldStage | None:
    return next((following for before, following in pairwise(campaign()) if before is stage), None)


def _read_world(index: Path) -> World:
    world = tomllib.loads(index.read_text(encoding="utf-8"))
    stages = [
        WorldStage(
            name=each["name"],
            path=index.with_name(f"{each['name']}.tmx"),
            english_title=each["title"],
            par_seconds=each.get("par", 0),
            boss=each.get("boss", ""),
        )
        for each in world["level"]
    ]
    return World(index.parent.name, world["title"], world["order"], stages)


def find_stage(name_or_path: str | Path) -> Stage:
    """A map file, or else a shipped level by name."""
    path = Path(name_or_path)
    for stage in campaign():
        if stage.path == path or (stage.name == name_or_path and not os.path.isfile(path)):
            return stage
    return Stage(path.stem, path)
