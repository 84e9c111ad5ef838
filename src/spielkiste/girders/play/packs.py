"""The packs in which our levels come. A pack is a folder with a `pack.toml`."""

import os
import tomllib
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

from spielkiste.girders.play.codes import decoded, is_code
from spielkiste.girders.play.figures import read_figures
from spielkiste.girders.play.formats import missing_parts, read_level, read_moves, stamp_of
from spielkiste.girders.play.stages import RatedStage, Stage
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.locale import level_text

LEVELS = Path(__file__).parents[1] / "levels"
_HINT_KEYS = ("nudge", "idea")  # in the order in which they are told


@dataclass(frozen=True, kw_only=True)
class PackStage(RatedStage):
    """A level of a pack, which gives it words and a solution."""

    path: Path
    english_title: str
    english_guidance: str
    english_hints: tuple[str, ...] = ()
    shows_hand: bool = False  # its solution needs no timing, and a hand shows each move

    @property
    def title(self) -> str:
        return level_text(self.english_title)

    @property
    def guidance(self) -> str:
        return level_text(self.english_guidance)

    @property
    def hints_in_words(self) -> tuple[str, ...]:
        return tuple(level_text(hint) for hint in self.english_hints)

    @property
    def solution_path(self) -> Path:
        return self.path.with_suffix(".moves")

    def solution(self) -> list[TimedMove]:
        return read_moves(self.solution_path, self.level)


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

    @property
    def nursery(self) -> Pack:
        """The chapter for small children."""
        return next(pack for pack in self.packs if pack.look == "nursery")

    def named(self, name: str) -> PackStage | None:
        return next((stage for stage in self.stages if stage.name == name), None)

    def pack_of(self, stage: PackStage) -> Pack:
        return next(pack for pack in self.packs if stage in pack.stages)

    def after(self, stage: Stage) -> PackStage | None:
        """The next level of the campaign, if there is one."""
        for before, following in pairwise(self.stages):
            if before == stage:
                return following
        return None

    def open(self, name_or_path: str | Path) -> tuple[Stage, list[str]]:
        """Opens a level file, or else a pack's level by name, or else a code.

        Returns the level and the warnings about it. Raises FileError.
        """
        path = Path(name_or_path)
        for stage in self.stages:
            if stage.path == path or (stage.name == name_or_path and not os.path.isfile(path)):
                return stage, []
        if isinstance(name_or_path, str) and is_code(name_or_path) and not os.path.isfile(path):
            level = decoded(name_or_path).level
            return Stage(f"level-{stamp_of(level).level[:6]}", level), missing_parts(level)
        file = read_level(path)
        return Stage(path.stem, file.level), file.warnings


@cache
def shipped_packs() -> Packs:
    return Packs(LEVELS)


def _read_pack(index: Path) -> Pack:
    pack = tomllib.loads(index.read_text(encoding="utf-8"))
    figures = read_figures(index.with_name("figures.toml"))
    stages = []
    for entry in pack["level"]:
        path = index.with_name(f"{entry['name']}.txt")
        stage = PackStage(
            entry["name"],
            read_level(path).level,
            pack["look"],
            figure=figures.get(entry["name"]),
            path=path,
            english_title=entry["title"],
            english_guidance=entry["guidance"],
            english_hints=tuple(entry[key] for key in _HINT_KEYS if key in entry),
            par=entry["par"],
            shows_hand=entry.get("hand", False),
        )
        stages.append(stage)
    return Pack(pack["title"], pack["order"], pack["look"], stages)
