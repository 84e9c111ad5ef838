"""Names a level in a note about a beaten record, and finds it again by that name."""

import datetime
from contextlib import suppress

from spielkiste.girders.play.level_notes import LevelNotes
from spielkiste.girders.play.my_levels import my_level_files, my_stage
from spielkiste.girders.play.packs import PackStage, shipped_packs
from spielkiste.girders.play.puzzles.grades import Difficulty
from spielkiste.girders.play.puzzles.puzzle import Gentle, Puzzle, PuzzleId
from spielkiste.girders.play.stages import RatedStage
from spielkiste.storage.errors import FileError
from spielkiste.storage.record_notes import Contest

GAME = "girders"


def contest_of(stage: RatedStage) -> Contest:
    if isinstance(stage, PackStage):
        return Contest(GAME, f"level/{stage.name}")
    if isinstance(stage, Puzzle):
        return Contest(GAME, f"puzzle/{stage.id.seed}/{stage.id.difficulty}")
    return Contest(GAME, f"own/{stage.name}")


def level_named(subject: str, notes: LevelNotes) -> RatedStage | PuzzleId | None:
    """A puzzle is still to be made. None if there is no such level any more."""
    with suppress(ValueError, FileError):
        match subject.split("/"):
            case ["level", name]:
                return shipped_packs().named(name)
            case ["puzzle", number, Gentle.SERIES]:
                return PuzzleId(int(number), Gentle.SERIES)
            case ["puzzle", seed, difficulty]:
                number_or_day = int(seed) if seed.isdecimal() else datetime.date.fromisoformat(seed)
                return PuzzleId(number_or_day, Difficulty(difficulty))
            case ["own", name]:
                return next((my_stage(file, notes) for file in my_level_files() if file.stem == name), None)
    return None


def title_of(subject: str) -> str | None:
    level = level_named(subject, LevelNotes())  # the title needs none
    return level.title if level else None
