"""`spielkiste girders …`. Screens are imported only by the commands that open the window."""

import datetime
import os
import random
import sys
from pathlib import Path
from typing import Any

import click

from spielkiste.commands import (
    FILE,
    Session,
    game_group,
    json_option,
    print_levels,
    print_result,
    until_option,
    warn,
    warn_about,
    watch_option,
)
from spielkiste.girders.listing import LISTING
from spielkiste.girders.play import formats, highscores
from spielkiste.girders.play.codes import Parcel, code_of, is_code
from spielkiste.girders.play.draft import BLANK, file_to_save_to
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.play.phrases import minis_saved, size_in_tiles
from spielkiste.girders.play.presents import Opened, open_level, tag_for
from spielkiste.girders.play.puzzles.grades import Difficulty
from spielkiste.girders.play.puzzles.puzzle import PuzzleId
from spielkiste.girders.play.solver.solver import Solver
from spielkiste.girders.play.stages import Stage
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.girders.rules.tuning import PIXEL
from spielkiste.locale import _, ngettext
from spielkiste.work import Work

command = game_group(LISTING)
difficulty_option = click.option(
    "--difficulty",
    type=click.Choice([each.value for each in Difficulty]),
    default="medium",
    show_default=True,
    callback=lambda _context, _option, name: Difficulty(name),
    help="How much there is to see in it.",
)


@command.command()
@click.argument("level")
@click.pass_obj
def play(session: Session, level: str) -> None:
    """Play a level file, or a shipped level by name."""
    stage, warnings, tag = open_level(level, shipped_packs(), warn)
    from spielkiste.girders.screens.routes import Routes

    if tag is None:
        session.open_window(lambda app: Routes(app).play(stage, warnings))
    else:
        session.open_window(lambda app: Routes(app).own.receive(Parcel(stage.level, tag)))


@command.command()
@click.argument("level")
@json_option
def check(level: str, as_json: bool) -> None:
    """Show a level as it is read, and warn of what is odd in it."""
    stage, _warnings, tag = _open_and_warn(level)
    read = stage.level
    result = {"width": read.width, "height": read.height, "rows": read.rows}
    lines = [*read.rows, size_in_tiles(read.width, read.height)]
    if tag is not None:
        result |= {"title": tag.title, "author": tag.author}
        if tag.title:
            lines.append(_("Level: {name}").format(name=tag.title))
        lines += tag.origin.lines
    print_result(result, as_json, lines)


@command.command()
@click.argument("level")
@click.argument("moves", type=FILE)
@until_option
@json_option
@watch_option
@click.pass_obj
def replay(session: Session, level: str, moves: Path, until: int | None, as_json: bool, watch: bool) -> None:
    """Run a moves file on a level."""
    stage = _open_and_warn(level).stage
    timeline = Timeline(stage.level, formats.read_moves(moves, stage.level))
    game = timeline.run_out(until)
    for index, refusal in timeline.refused.items():
        move = formats.format_move(timeline.moves[index])
        warn(_("{file}: “{move}” is refused. {why}").format(file=moves, move=move, why=_(formats.REFUSALS[refusal])))
    if watch:
        from spielkiste.girders.screens.routes import Routes

        session.open_window(lambda app: Routes(app).watch(stage, timeline.moves, game.tick))
    line = _("Tick {tick}: {saved}, {points}").format(
        tick=game.tick,
        saved=minis_saved(game.saved, game.total),
        points=ngettext("{n} point", "{n} points", game.score),
    )
    print_result(describe(game), as_json, [line])


@command.command()
@click.argument("file", type=FILE)
@json_option
def scores(file: Path, as_json: bool) -> None:
    """List a high-score file, best first."""
    entries = highscores.read_entries(file)
    lines = [f"{place}. {entry.score:>6}  {entry.saved}/{entry.total}" for place, entry in enumerate(entries, 1)]
    print_result([entry._asdict() for entry in entries], as_json, lines or [_("No high scores yet.")])


@command.command()
@json_option
def levels(as_json: bool) -> None:
    """List the campaign."""
    print_levels(shipped_packs().stages, as_json)


@command.command()
@click.argument("level")
@click.option(
    "--seconds", type=click.FloatRange(0, 86400), default=60, show_default=True, metavar="N", help="Time limit."
)
def solve(level: str, seconds: float) -> None:
    """Print moves that save every Mini."""
    stage = _open_and_warn(level).stage
    solver = Solver(stage.level)
    while not solver.finished and solver.seconds < seconds:
        solver.work_for(min(1, seconds - solver.seconds))
        if sys.stderr.isatty():
            is_last = solver.finished or solver.seconds >= seconds
            click.echo(f"\r{solver.progress}", err=True, nl=is_last)
        elif not solver.finished:
            warn(solver.progress)
    if solver.moves is None:
        sys.exit(f"{level}: {solver.failure}")
    if not solver.has_slack:
        warn(_("These moves need exact timing."))
    click.echo(formats.format_moves(solver.moves, stage.level), nl=False)


@command.command()
@click.argument("level", required=False)
@click.pass_obj
def edit(session: Session, level: str | None) -> None:
    """Open the editor, on a level file if one is named. It need not exist yet."""
    opened = _open_for_editing(level) if level else None
    from spielkiste.girders.screens.routes import Routes

    session.open_window(lambda app: Routes(app).edit(opened))


@command.command()
@click.option("--seed", type=click.IntRange(-(2**63), 2**63 - 1), metavar="N", help="The same number, the same level.")
@difficulty_option
@json_option
def generate(seed: int | None, difficulty: Difficulty, as_json: bool) -> None:
    """Print a new puzzle that is proven winnable."""
    if seed is None:
        seed = random.randrange(10**9)
    _print_puzzle(PuzzleId(seed, difficulty), as_json)


@command.command()
@click.option("--date", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="Another day than today.")
@difficulty_option
@json_option
def daily(date: datetime.datetime | None, difficulty: Difficulty, as_json: bool) -> None:
    """Print the puzzle of the day."""
    day = date.date() if date else datetime.date.today()
    _print_puzzle(PuzzleId(day, difficulty), as_json)


@command.command()
@click.argument("level")
@click.option("--signed", is_flag=True, help="With its title, look, maker's name and score to beat.")
@click.pass_obj
def code(session: Session, level: str, signed: bool) -> None:
    """Print a level as one word to send in a chat."""
    stage = _open_and_warn(level).stage
    tag = tag_for(stage, session.family(warn)) if signed else None
    click.echo(code_of(stage.level, tag))


def _print_puzzle(puzzle_id: PuzzleId, as_json: bool) -> None:
    level, solution, ideas = Work(puzzle_id.generated()).result()
    moves = [formats.format_move(timed) for timed in solution]
    result = {"rows": level.rows, "solution": moves, "code": code_of(level), "idea": ideas[0], "ideas": ideas}
    print_result(result, as_json, list(level.rows))


def _open_for_editing(level: str) -> tuple[Stage, Path | None]:
    """The level, and the file to which it is to be saved, if it has one."""
    if os.path.lexists(level):
        stage = _open_and_warn(level).stage
        return stage, file_to_save_to(stage, Path(level))
    if shipped_packs().named(level) or is_code(level):
        return _open_and_warn(level).stage, None
    return Stage(Path(level).stem, BLANK), Path(level).absolute()


def _open_and_warn(level: str) -> Opened:
    opened = open_level(level, shipped_packs(), warn)
    warn_about(level, opened.warnings)
    return opened


def describe(game: Game) -> dict[str, Any]:
    walkers = [
        {
            "kind": walker.kind.value,
            "state": walker.state.value,
            "x": round(walker.x / PIXEL),
            "y": round(walker.y / PIXEL),
            "facing": "right" if walker.facing > 0 else "left",
        }
        for walker in game.walkers
    ]
    return {
        "tick": game.tick,
        "over": game.over,
        "score": game.score,
        "resources": game.resources,
        "saved": game.saved,
        "total": game.total,
        "girders": len(game.terrain.girders),
        "bullets": len(game.bullets),
        "walkers": walkers,
    }
