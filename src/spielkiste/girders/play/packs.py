"""The shipped levels, and a player's own level dressed up the same way."""

import os
import tomllib
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from spielkiste.girders.play.formats import read_level, read_moves
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.girders.rules.tiles import Tile
from spielkiste.locale import later, localised

LEVELS = Path(__file__).parents[1] / "levels"

CHAPTERS = {
    "workshop": later("The Workshop"),
    "attic": later("The Attic"),
    "boiler": later("The Boiler Room"),
    "clock": later("The Clock Tower"),
    "roof": later("The Rooftops"),
}


@dataclass(frozen=True)
class Stage:
    name: str  # of its file, without the extension
    level: Level
    path: Path | None = None
    chapter: str = "workshop"
    titles: dict[str, str] = field(default_factory=dict)
    guidance: dict[str, str] = field(default_factory=dict)
    par: int | None = None  # only shipped levels have one

    @property
    def title(self) -> str:
        return localised(self.titles) if self.titles else self.name

    @property
    def is_shipped(self) -> bool:
        return self.par is not None

    @property
    def solution_path(self) -> Path:
        return LEVELS / self.chapter / f"{self.name}.moves"

    def solution(self) -> list[TimedMove] | None:
        return read_moves(self.solution_path, self.level) if self.is_shipped else None

    def stars(self, game: Game) -> tuple[bool, bool, bool]:
        """All saved; all coins as well; the par score as well."""
        won = game.all_saved
        all_coins = game.coins == len(self.level.cells(Tile.COIN))
        return won, won and all_coins, won and self.par is not None and game.score >= self.par


@cache
def campaign() -> list[Stage]:
    return [stage for chapter in CHAPTERS for stage in _read_chapter(chapter)]


def _read_chapter(chapter: str) -> list[Stage]:
    index = LEVELS / chapter / "chapter.toml"
    stages = []
    for entry in tomllib.loads(index.read_text(encoding="utf-8"))["level"]:
        path = LEVELS / chapter / f"{entry['name']}.txt"
        level = read_level(path).level
        stages.append(Stage(entry["name"], level, path, chapter, entry["title"], entry["guidance"], entry["par"]))
    return stages


def open_stage(name_or_path: str | Path) -> tuple[Stage, list[str]]:
    """A level file, or else a shipped level by name, with the warnings about it. Raises FileError."""
    path = Path(name_or_path)
    for stage in campaign():
        if stage.path == path or (stage.name == name_or_path and not os.path.isfile(path)):
            return stage, []
    file = read_level(path)
    return Stage(path.stem, file.level, path.absolute()), file.warnings
