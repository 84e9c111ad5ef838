"""Records the runs that prove each level's badges: python -m tools.routes [LEVEL...] [--sweets] [--fair] [--anew]"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import click

from spielkiste.storage.errors import FileError
from spielkiste.unicorn.play.badges import Badge, earned_by
from spielkiste.unicorn.play.bot.search import Bot, NoRouteError, has_finished
from spielkiste.unicorn.play.campaign import Stage, WorldStage, find_stage, shipped
from spielkiste.unicorn.play.fairness import faults_of, pacing_faults
from spielkiste.unicorn.play.inputs import changes_in, format_inputs
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.rules.terrain import Cell
from spielkiste.unicorn.rules.tuning import SECOND
from tools.sweet_tooth import SweetTooth

PROOFS = Path(__file__).parent.parent / "tests" / "unicorn" / "proofs"
COSTS_OF_A_PRESS = 0.5, 0.2, 0  # a run with few presses looks calm, but may be slow or hard to find
PATIENCE = 6000


def sweets_path(stage: Stage) -> Path:
    """That of a player's own map lies beside it."""
    folder = PROOFS if isinstance(stage, WorldStage) else stage.path.parent
    return folder / f"{stage.name}.sweets.inputs"


def is_clean(game: Game, stage: Stage) -> bool:
    """Whether it has finished alone, without a hit, and within the par time if there is one."""
    is_in_time = not isinstance(stage, WorldStage) or Badge.PAR_TIME in earned_by(game, stage)
    return _has_finished_unaided(game) and is_in_time and not _is_hurt(game)


def has_all_sweets(game: Game) -> bool:
    return _has_finished_unaided(game) and game.sweets_found == game.level.sweets


def _has_finished_unaided(game: Game) -> bool:
    return has_finished(game) and game.is_solo and not game.assisted


def _is_hurt(game: Game) -> bool:
    return bool(game.leader.hits_taken or game.deaths)


def _still_good(path: Path, level: Level, proves: Callable[[Game], bool]) -> Recording | None:
    """The run in that file, whatever map it was made on, if it proves the same on this one."""
    if not path.exists():
        return None
    with suppress(FileError):
        recording = Recording(level, changes=changes_in(path.read_text(encoding="utf-8"), path))
        game = recording.replay()
        if proves(game):
            return Recording(level, changes=[change for change in recording.changes if change.tick < game.tick])
    return None


def _clean_route(level: Level, stage: Stage) -> Recording:
    """If none is clean, the nearest to it. Raises NoRouteError."""
    unhurt = []
    for cost in COSTS_OF_A_PRESS:
        with suppress(NoRouteError):
            recording = Bot(patience=PATIENCE, cost_of_a_press=cost, shuns=_is_hurt).route(level)
            if is_clean(recording.replay(), stage) and not any(pacing_faults(level, recording)):
                return recording
            unhurt.append(recording)
    return min(unhurt, key=lambda recording: recording.replay().tick) if unhurt else Bot().route(level)


def _write(recording: Recording, path: Path) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(format_inputs(recording), encoding="utf-8", newline="\n")
    game = recording.replay()
    sweets = f"{game.sweets_found} of {game.level.sweets}"
    click.echo(f"{path.name}: {game.tick / SECOND:.1f} s, sweets: {sweets}, deaths: {game.deaths}")


def _recording(stage: Stage, sweets: bool, fair: bool, anew: bool) -> Iterator[str]:
    """Yields what is wrong. Raises NoRouteError."""
    level = read_map(stage.path).level
    kept = None if anew else _still_good(stage.solution_path, level, lambda game: is_clean(game, stage))
    route = kept or _clean_route(level, stage)
    _write(route, stage.solution_path)
    game = route.replay()
    if not is_clean(game, stage):
        yield "no run was found that takes no hit" if _is_hurt(game) else "no run was found within the par time"
    if sweets:
        yield from _recording_sweets(route, sweets_path(stage), anew)
    if fair:
        yield from faults_of(level, route, Bot())


def _recording_sweets(route: Recording, path: Path, anew: bool) -> Iterator[str]:
    kept = None if anew else _still_good(path, route.level, has_all_sweets)
    sweet_tooth = SweetTooth(route)
    recording = kept or sweet_tooth.run()
    for (column, row), thing in sweet_tooth.missed:
        yield f"the {thing} at {column},{row} was not collected"
    if not sweet_tooth.missed:
        _write(recording, path)


def _passing(stage: Stage, cells: list[Cell]) -> list[str]:
    """Raises NoRouteError."""
    game = Bot().route(read_map(stage.path).level, via=cells).replay()
    click.echo(f"{stage.name}: {game.tick / SECOND:.1f} s, coins: {game.coins}, bonbons: {game.bonbons}")
    return []


@click.command()
@click.argument("levels", nargs=-1)
@click.option("--sweets", is_flag=True, help="Also record a run that collects all coins and bonbons.")
@click.option("--fair", is_flag=True, help="Also check that the level is fair, from every checkpoint.")
@click.option("--anew", is_flag=True, help="Replace even a recording that is still good.")
@click.option(
    "--via", multiple=True, metavar="COLUMN,ROW", help="Only show that these cells can be reached on the way."
)
def main(levels: tuple[str, ...], sweets: bool, fair: bool, anew: bool, via: tuple[str, ...]) -> None:
    """Writes NAME.inputs beside each map; with no LEVEL, beside all shipped ones."""
    cells = [(int(column), int(row)) for column, row in (cell.split(",") for cell in via)]
    failed = False
    for stage in [find_stage(name) for name in levels] or shipped():
        try:
            faults = _passing(stage, cells) if cells else list(_recording(stage, sweets, fair, anew))
        except NoRouteError as error:
            faults = [str(error)]
        for fault in faults:
            click.echo(f"{stage.name}: {fault}")
            failed = True
    if failed:
        raise SystemExit(1)


if __name__ == "__main__":
    main()
