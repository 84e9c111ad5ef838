"""A level that was made in the editor, here or by a friend. Its records belong to its content."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from spielkiste.storage.errors import FileError, Report
from spielkiste.storage.safe import read_or_set_aside, write_file, writing
from spielkiste.unicorn.play.campaign import Stage
from spielkiste.unicorn.play.inputs import SUFFIX, format_inputs, read_inputs, stamp_of
from spielkiste.unicorn.play.level_files import levels_folder
from spielkiste.unicorn.play.makers import Maker
from spielkiste.unicorn.play.tiled.reader import MapFile
from spielkiste.unicorn.rules.game import Outcome
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.recording import Recording


class Challenge(NamedTuple):
    """The run that came with a level."""

    recording: Recording
    ticks: int
    assisted: bool

    def is_beaten_by(self, ticks: int, assisted: bool) -> bool:
        """A run without assists beats any with them; otherwise the faster wins."""
        return (assisted, ticks) < (self.assisted, self.ticks)


@dataclass(frozen=True, eq=False)
class MadeStage(Stage):
    """Its name is its stamp. It holds its map, so it stays the same level whatever becomes of the file."""

    map: MapFile
    given_title: str
    maker: Maker
    challenge: Challenge | None = None

    @classmethod
    def of(cls, level: Level, path: Path, title: str, maker: Maker) -> "MadeStage":
        return cls(stamp_of(level).level, path, MapFile(level, {}, [], []), title, maker)

    @property
    def title(self) -> str:
        return self.given_title

    @property
    def level(self) -> Level:
        return self.map.level


def challenge_in(recording: Recording | None) -> Challenge | None:
    """None unless it reaches the goal."""
    if recording is None:
        return None
    game = recording.replay()
    return Challenge(recording, game.tick, game.assisted) if game.outcome is Outcome.FINISHED else None


def read_challenge(stage: MadeStage, report: Report) -> Challenge | None:
    """A level of the family has none: there the maker's run is among the maker's own."""
    if stage.maker.member:
        return None
    try:
        return challenge_in(read_or_set_aside(_file_of(stage), lambda path: read_inputs(path, stage.level), report))
    except FileError as error:
        report(error.brief)
        return None


def keep_challenge(stage: MadeStage, challenge: Challenge, report: Report) -> None:
    """Unless one has come before that is as good. Raises FileError."""
    file = _file_of(stage)
    with writing(file):
        earlier = read_challenge(stage, report) if os.path.lexists(file) else None
        if earlier is None or earlier.is_beaten_by(challenge.ticks, challenge.assisted):
            write_file(file, format_inputs(challenge.recording).encode())


def _file_of(stage: MadeStage) -> Path:
    """Two friends may send the same level."""
    maker = hashlib.sha256(stage.maker.name.encode()).hexdigest()[:8]
    return levels_folder().path / "runs" / f"{stage.name}-{maker}{SUFFIX}"
