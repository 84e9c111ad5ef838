"""The best run of each level, kept as a moves file."""

import re
from pathlib import Path

from spielkiste.girders.play.formats import format_moves, read_moves, stamp_of
from spielkiste.girders.play.packs import PackStage
from spielkiste.girders.play.puzzles.book import Puzzle
from spielkiste.girders.play.stages import Stage
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.storage.errors import FileError, Report
from spielkiste.storage.family import Member
from spielkiste.storage.safe import read_or_set_aside, write_file, writing
from spielkiste.storage.text import read_text


def runs_folder(member: Member) -> Path:
    return member.folder / "girders" / "runs"


def own_levels_played(member: Member) -> int:
    return len(list(runs_folder(member).glob("own-*.moves")))


def run_file(member: Member, stage: Stage) -> Path:
    # Other levels than a pack's may share a name, so they go by content.
    kind = "puzzle" if isinstance(stage, Puzzle) else "own"
    name = stage.name if isinstance(stage, PackStage) else f"{kind}-{stamp_of(stage.level).level}"
    return runs_folder(member) / f"{name}.moves"


def best_run(member: Member, stage: Stage, report: Report) -> list[TimedMove] | None:
    """Sets aside a file that is damaged or no longer fits the level. Raises FileError."""
    return read_or_set_aside(run_file(member, stage), lambda path: read_moves(path, stage.level), report)


def keep_if_best(member: Member, stage: Stage, moves: list[TimedMove], game: Game, report: Report) -> None:
    try:
        with writing(run_file(member, stage)):
            old = _result_of_best(member, stage, report)
            if old is None or (game.saved, game.score) > old:
                result = f"# saved={game.saved} score={game.score}\n"
                write_file(run_file(member, stage), (format_moves(moves, stage.level) + result).encode())
    except FileError as error:
        report(error.brief)


def _result_of_best(member: Member, stage: Stage, report: Report) -> tuple[int, int] | None:
    """From the comment at its end if it has one, since replaying a long run would hold up the window."""
    moves = best_run(member, stage, report)
    if not moves:
        return None
    if found := re.search(r"# saved=(\d{1,6}) score=(-?\d{1,12})\s*$", read_text(run_file(member, stage))):
        return int(found[1]), int(found[2])
    game = Timeline(stage.level, moves).run_out()
    return game.saved, game.score
