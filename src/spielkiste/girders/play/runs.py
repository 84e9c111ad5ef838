"""The best run of each level, kept as a moves file."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from spielkiste.girders.play.formats import format_moves, read_moves, stamp_of
from spielkiste.girders.play.packs import PackStage
from spielkiste.girders.play.puzzles.puzzle import Puzzle
from spielkiste.girders.play.round import Round
from spielkiste.girders.play.stages import Stage
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.storage.errors import FileError, Report
from spielkiste.storage.family import Member
from spielkiste.storage.safe import read_or_set_aside, write_file, writing
from spielkiste.storage.text import read_text

_OWN_RUN = re.compile(r"own-(.+)\.moves")
_RESULT = re.compile(r"# saved=(?P<saved>\d{1,6}) score=(?P<score>-?\d{1,12})(?P<hinted> hinted)?\s*$")


class Merit(NamedTuple):
    """How good a run is. Two are compared field by field, in this order."""

    saved: int
    without_hint: bool
    score: int


def runs_folder(member: Member) -> Path:
    return member.folder / "girders" / "runs"


def own_levels_played(member: Member) -> set[str]:
    """The hashes of their rows."""
    with suppress(OSError), os.scandir(runs_folder(member)) as files:
        return {found[1] for file in files if (found := _OWN_RUN.fullmatch(file.name))}
    return set()


def run_file(member: Member, stage: Stage) -> Path:
    if isinstance(stage, PackStage):
        name = stage.name
    else:  # other levels may share a name, so they go by the hash of their rows
        kind = "puzzle" if isinstance(stage, Puzzle) else "own"
        name = f"{kind}-{stamp_of(stage.level).level}"
    return runs_folder(member) / f"{name}.moves"


def best_run(member: Member, stage: Stage, report: Report) -> list[TimedMove] | None:
    """Sets aside a file that is damaged or no longer fits the level. Raises FileError."""
    return read_or_set_aside(run_file(member, stage), lambda path: read_moves(path, stage.level), report)


def keep_if_best(member: Member, round_: Round, report: Report) -> None:
    stage = round_.stage
    file = run_file(member, stage)
    merit = Merit(round_.game.saved, not round_.hinted, round_.game.score)
    try:
        with writing(file):
            old = _merit_of_best(member, stage, report)
            if old is None or merit > old:
                text = format_moves(round_.timeline.past, stage.level) + _result_line(merit)
                write_file(file, text.encode())
    except FileError as error:
        report(error.brief)


def _result_line(merit: Merit) -> str:
    """The comment at the end of a run's file, as `_RESULT` reads it."""
    mark = "" if merit.without_hint else " hinted"
    return f"# saved={merit.saved} score={merit.score}{mark}\n"


def merit_noted_in(text: str) -> Merit | None:
    found = _RESULT.search(text)
    return Merit(int(found["saved"]), not found["hinted"], int(found["score"])) if found else None


def _merit_of_best(member: Member, stage: Stage, report: Report) -> Merit | None:
    """Read from the comment at the file's end if it has one, since replaying a long run would hold up the window."""
    moves = best_run(member, stage, report)
    if not moves:
        return None
    if merit := merit_noted_in(read_text(run_file(member, stage))):
        return merit
    game = Timeline(stage.level, moves).run_out()
    return Merit(game.saved, without_hint=True, score=game.score)
