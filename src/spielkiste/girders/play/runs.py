"""The best run of each level, kept as a moves file."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from spielkiste.girders.play.formats import format_moves, read_moves, stamp_of
from spielkiste.girders.play.packs import PackStage
from spielkiste.girders.play.puzzles.book import Puzzle
from spielkiste.girders.play.round import Round
from spielkiste.girders.play.stages import Stage
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.storage.errors import FileError, Report
from spielkiste.storage.family import Member
from spielkiste.storage.safe import read_or_set_aside, write_file, writing
from spielkiste.storage.text import read_text

_RESULT = re.compile(r"# saved=(?P<saved>\d{1,6}) score=(?P<score>-?\d{1,12})(?P<hinted> hinted)?\s*$")


class _Merit(NamedTuple):
    """Runs compare in this order."""

    saved: int
    without_hint: bool
    score: int


def runs_folder(member: Member) -> Path:
    return member.folder / "girders" / "runs"


def own_levels_played(member: Member) -> int:
    with suppress(OSError), os.scandir(runs_folder(member)) as files:
        return sum(file.name.startswith("own-") and file.name.endswith(".moves") for file in files)
    return 0


def run_file(member: Member, stage: Stage) -> Path:
    # Other levels than a pack's may share a name, so they go by content.
    kind = "puzzle" if isinstance(stage, Puzzle) else "own"
    name = stage.name if isinstance(stage, PackStage) else f"{kind}-{stamp_of(stage.level).level}"
    return runs_folder(member) / f"{name}.moves"


def best_run(member: Member, stage: Stage, report: Report) -> list[TimedMove] | None:
    """Sets aside a file that is damaged or no longer fits the level. Raises FileError."""
    return read_or_set_aside(run_file(member, stage), lambda path: read_moves(path, stage.level), report)


def keep_if_best(member: Member, round_: Round, report: Report) -> None:
    stage, game = round_.stage, round_.game
    try:
        with writing(run_file(member, stage)):
            old = _merit_of_best(member, stage, report)
            if old is None or _Merit(game.saved, not round_.hinted, game.score) > old:
                result = f"# saved={game.saved} score={game.score}{' hinted' if round_.hinted else ''}\n"
                write_file(run_file(member, stage), (format_moves(round_.timeline.past, stage.level) + result).encode())
    except FileError as error:
        report(error.brief)


def _merit_of_best(member: Member, stage: Stage, report: Report) -> _Merit | None:
    """From the comment at its end if it has one, since replaying a long run would hold up the window."""
    moves = best_run(member, stage, report)
    if not moves:
        return None
    if found := _RESULT.search(read_text(run_file(member, stage))):
        return _Merit(int(found["saved"]), not found["hinted"], int(found["score"]))
    game = Timeline(stage.level, moves).run_out()
    return _Merit(game.saved, True, game.score)
