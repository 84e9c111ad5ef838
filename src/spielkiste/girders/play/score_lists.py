"""Which high-score list belongs to a level."""

from pathlib import Path

from spielkiste.girders.play import highscores
from spielkiste.girders.play.packs import Packs, PackStage
from spielkiste.girders.play.stages import Stage


def list_of(stage: Stage, packs: Packs) -> Path:
    if isinstance(stage, PackStage):
        return highscores.highscore_file(stage.name)
    return list_of_own_level(stage.name, packs)


def list_of_own_level(name: str, packs: Packs) -> Path:
    return highscores.highscore_file(name, is_namesake=packs.named(name.casefold()) is not None)
