"""The shipped levels, and a player's own map dressed up the same way."""

import os
import tomllib
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from spielkiste.locale import later, localised

LEVELS = Path(__file__).parents[1] / "levels"

WORLDS = {"forest": later("Candy-Cane Forest"), "canyon": later("Chocolate Canyon"), "sky": later("Cotton-Candy Sky")}


@dataclass(frozen=True, eq=False)
class Stage:
    name: str
    path: Path
    world: str | None = None  # only shipped levels have one
    titles: dict[str, str] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return localised(self.titles) if self.titles else self.name

    @property
    def solution_path(self) -> Path:
        return self.path.with_suffix(".inputs")


@cache
def campaign() -> list[Stage]:
    stages = []
    for world in WORLDS:
        index = LEVELS / world / "world.toml"
        for entry in tomllib.loads(index.read_text(encoding="utf-8"))["level"]:
            stages.append(Stage(entry["name"], LEVELS / world / f"{entry['name']}.tmx", world, entry["title"]))
    return stages


def find_stage(name_or_path: str | Path) -> Stage:
    """A map file, or else a shipped level by name."""
    path = Path(name_or_path)
    for stage in campaign():
        if stage.path == path or (stage.name == name_or_path and not os.path.isfile(path)):
            return stage
    return Stage(path.stem, path)
