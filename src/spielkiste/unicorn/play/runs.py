"""Finished runs: every one is recorded, and the fastest of a level is its ghost."""

import datetime
import hashlib
import os
import secrets
from pathlib import Path

from spielkiste.storage.errors import FileError, Report
from spielkiste.storage.family import Member
from spielkiste.storage.names import storable
from spielkiste.storage.safe import read_or_set_aside, write_file, writing
from spielkiste.unicorn.play.campaign import Stage, WorldStage
from spielkiste.unicorn.play.inputs import SUFFIX, format_inputs, read_inputs
from spielkiste.unicorn.play.made import MadeStage
from spielkiste.unicorn.play.progress import MADE, OWN, Entry
from spielkiste.unicorn.play.run import Run
from spielkiste.unicorn.rules.buttons import ASSISTS
from spielkiste.unicorn.rules.game import Game, Outcome
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.recording import Recording

MADE_FOLDER = "made-"  # and then the stamp


def key_of(stage: Stage) -> str:
    """The name under which a level's records are kept."""
    if isinstance(stage, MadeStage):
        return MADE + stage.name
    return stage.name if isinstance(stage, WorldStage) else OWN + storable(stage.name)


def runs_folder(member: Member) -> Path:
    return member.folder / "unicorn" / "runs"


def best_file(member: Member, stage: Stage, for_two: bool = False) -> Path:
    if isinstance(stage, WorldStage):
        folder = stage.name
    elif isinstance(stage, MadeStage):
        folder = MADE_FOLDER + stage.name
    else:  # the name of a player's own map may not be possible for a folder
        folder = "own-" + hashlib.sha256(os.fsencode(stage.name)).hexdigest()[:12]
    name = "together" if for_two else "best"
    return runs_folder(member) / folder / (name + SUFFIX)


def best_run(file: Path, stage: Stage, level: Level, report: Report) -> Recording | None:
    """A recording that is damaged, or from another version of a player's own map, is set aside."""
    try:
        return _read_best(file, stage, level, report)
    except FileError as error:
        report(error.brief)
        return None


def _read_best(file: Path, stage: Stage, level: Level, report: Report) -> Recording | None:
    return read_or_set_aside(file, lambda path: read_inputs(path, level, stage), report, "old")


def entry_for(game: Game) -> Entry:
    """Without a name, which only the player can give."""
    return Entry(secrets.token_hex(4), "", game.score.total, game.tick, datetime.date.today(), game.assisted)


def keep_recording(best: Path, entry: Entry, run: Run, report: Report) -> None:
    """Stores the recording in the folder of the best one. If it is better, it also becomes the best one."""
    content = format_inputs(run.recording).encode()
    try:
        write_file(best.with_name(f"{entry.date}-{entry.run}{SUFFIX}"), content)
        with writing(best):
            if beats(run.game, _read_best(best, run.stage, run.game.level, report)):
                write_file(best, content)
    except FileError as error:
        report(error.brief)


def beats(game: Game, rival: Recording | None) -> bool:
    """A run without assists beats any with them; otherwise the faster wins."""
    if rival is None:
        return True
    rival_is_assisted = any(buttons & ASSISTS for change in rival.changes for buttons in change.held)
    if rival_is_assisted != game.assisted:
        return rival_is_assisted
    return rival.replay(until=game.tick).outcome is not Outcome.FINISHED
