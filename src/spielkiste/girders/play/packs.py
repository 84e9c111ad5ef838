"""Levels with a name, and the packs in which ours come. A pack is a folder with a `pack.toml`."""

import os
import tomllib
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

from spielkiste.girders.play.formats import read_level, read_moves
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.girders.rules.tiles import Tile
from spielkiste.locale import _, level_text
from spielkiste.storage.names import title_in

LEVELS = Path(__file__).parents[1] / "levels"
PLAIN_LOOK = "workshop"

Stars = tuple[bool, bool, bool]  # all saved; all coins as well; the par score as well


@dataclass(frozen=True)
class Stage:
    """A level with a name. One that is no more than that is a player's own."""

    name: str  # of its file, without the extension
    level: Level
    look: str = PLAIN_LOOK  # how the names of its backdrop and walls begin

    @property
    def title(self) -> str:
        return title_in(self.name)

    @property
    def guidance(self) -> str:
        return _("Click a Mini to wake it. Click two sockets to build, or one twice to clear.")

    def solution(self) -> list[TimedMove] | None:
        return None


@dataclass(frozen=True, kw_only=True)
class PackStage(Stage):
    """A level of a pack, which gives it words, a solution and stars."""

    path: Path
    english_title: str
    english_guidance: str
    par: int
    shows_hand: bool = False  # its solution needs no timing, and a hand shows each move

    @property
    def title(self) -> str:
        return level_text(self.english_title)

    @property
    def guidance(self) -> str:
        return level_text(self.english_guidance)

    @property
    def solution_path(self) -> Path:
        return self.path.with_suffix(".moves")

    def solution(self) -> list[TimedMove]:
        return read_moves(self.solution_path, self.level)

    def stars(self, game: Game) -> Stars:
        won = game.all_saved
        return won, won and game.coins == len(self.level.cells(Tile.COIN)), won and game.score >= self.par


@dataclass(frozen=True, eq=False)
class Pack:
    english_title: str
    order: int
    look: str
    stages: list[PackStage]

    @property
    def title(self) -> str:
        return level_text(self.english_title)


class Packs:
    """The packs in a folder, in the order in which they are played."""

    def __init__(self, folder: Path) -> None:
        self.packs = sorted(map(_read_pack, folder.glob("*/pack.toml")), key=lambda pack: pack.order)
        self.stages = [stage for pack in self.packs for stage in pack.stages]

    def named(self, name: str) -> PackStage | None:
        return next((stage for stage in self.stages if stage.name == name), None)

    def pack_of(self, stage: PackStage) -> Pack:
        return next(pack for pack in self.packs if stage in pack.stages)

    def after(self, stage: Stage) -> PackStage | None:
        return next((following for before, following in pairwise(self.stages) if before == stage), None)

    def open(self, name_or_path: str | Path) -> tuple[Stage, list[str]]:
        """A level file, or else a pack's level by name, with the warnings about it. Raises FileError."""
        path = Path(name_or_path)
        for stage in self.stages:
            if stage.path == path or (stage.name == name_or_path and not os.path.isfile(path)):
                return stage, []
        file = read_level(path)
        return Stage(path.stem, file.level), file.warnings


@cache
def shipped_packs() -> Packs:
    return Packs(LEVELS)


def _read_pack(index: Path) -> Pack:
    pack = tomllib.loads(index.read_text(encoding="utf-8"))
    stages = []
    for entry in pack["level"]:
        path = index.with_name(f"{entry['name']}.txt")
        stage = PackStage(
            entry["name"],
            read_level(path).level,
            pack["look"],
            path=path,
            english_title=entry["title"],
            english_guidance=entry["guidance"],
            par=entry["par"],
            shows_hand=entry.get("hand", False),
        )
        stages.append(stage)
    return Pack(pack["title"], pack["order"], pack["look"], stages)
