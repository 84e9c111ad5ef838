"""`spielkiste unicorn …`. Screens are imported only by the commands that draw."""

import sys
import time
from collections.abc import Callable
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
from spielkiste.locale import _, later, ngettext
from spielkiste.storage.errors import FileError, system_cause
from spielkiste.unicorn.listing import LISTING
from spielkiste.unicorn.play.bot.search import Bot, NoRouteError
from spielkiste.unicorn.play.campaign import LEVELS, shipped, world_of
from spielkiste.unicorn.play.codes import code_of
from spielkiste.unicorn.play.fairness import faults_of
from spielkiste.unicorn.play.fights import describe_fight
from spielkiste.unicorn.play.inputs import format_inputs, read_inputs
from spielkiste.unicorn.play.named_levels import Opened, open_level
from spielkiste.unicorn.play.tiled.labels import NO_LABEL, Label
from spielkiste.unicorn.play.workpiece import workpiece_named
from spielkiste.unicorn.rules.buttons import PLAYED, Button
from spielkiste.unicorn.rules.game import Game, Outcome
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.terrain import Point
from spielkiste.unicorn.rules.unicorn import Mode, Unicorn

OUTCOMES = {
    Outcome.PLAYING: later("playing"),
    Outcome.FINISHED: later("finished"),
    Outcome.OUT_OF_LIVES: later("out-of-lives"),
}

command = game_group(LISTING)


@command.command()
@click.argument("level")
@click.pass_obj
def play(session: Session, level: str) -> None:
    """Play a Tiled map, a level code, or a shipped level by name."""
    opened = _open_and_warn(level)
    from spielkiste.unicorn.screens.routes import Routes

    if opened.is_from_a_code:
        session.open_window(lambda app: Routes(app).own.play_parcel(opened.parcel))
    else:
        session.open_window(lambda app: Routes(app).play_map(opened.stage, opened.file))


@command.command()
@click.argument("level", required=False)
@click.pass_obj
def edit(session: Session, level: str | None) -> None:
    """Open the editor, on a level file if one is named. It need not exist yet."""
    workpiece = workpiece_named(level or None, session.family(warn))
    from spielkiste.unicorn.screens.routes import Routes

    session.open_window(lambda app: Routes(app).own.edit(workpiece))


@command.command()
@click.argument("level")
@click.option("--fair", is_flag=True, help="Also let the bot try whether it is fair, which may take minutes.")
@json_option
def check(level: str, fair: bool, as_json: bool) -> None:
    """Check a map, and count what is on it."""
    opened = _open_and_warn(level)
    file = opened.file
    result: dict[str, object] = {"width": file.level.width, "height": file.level.height, "counts": file.counts}
    lines = [ngettext("{width} × {n} tile", "{width} × {n} tiles", file.level.height).format(width=file.level.width)]
    lines += [f"{count:>7} {name}" for name, count in file.counts.items() if count]
    if file.label != NO_LABEL:
        result |= {"title": file.label.title, "author": file.label.maker}
        lines += _lines_about(file.label)
    if not fair:
        print_result(result, as_json, lines)
        return
    bot = Bot(report=_progress_in(file.level))
    try:
        faults = list(faults_of(file.level, bot.route(file.level), bot))
    except NoRouteError as error:
        faults = [str(error)]
    print_result(result | {"fair": not faults}, as_json, lines)
    warn_about(_called(level, opened), faults)
    if faults:
        sys.exit(1)


def _lines_about(label: Label) -> list[str]:
    lines = []
    if label.title:
        lines.append(_("Level: {name}").format(name=label.title))
    if label.maker:
        lines.append(_("from {name}").format(name=label.maker))
    return lines


@command.command()
@click.argument("level")
@click.option(
    "--without", multiple=True, type=click.Choice([button.value for button in PLAYED]), help="Never press this."
)
@click.option(
    "--seconds", type=click.FloatRange(0, 86400), default=120, show_default=True, metavar="N", help="Time limit."
)
@click.option("--after", type=FILE, metavar="INPUTS", help="Go on from where these inputs end.")
def solve(level: str, without: tuple[str, ...], seconds: float, after: Path | None) -> None:
    """Print inputs that finish a map."""
    opened = _open_and_warn(level)
    stage, file, _run = opened
    begun = read_inputs(after, file.level, stage) if after else None
    report = _progress_in(begun.level if begun else file.level)
    bot = Bot(frozenset(map(Button, without)), report, time.monotonic() + seconds)
    try:
        recording = bot.route_after(begun) if begun else bot.route(file.level)
    except NoRouteError as error:
        sys.exit(f"{_called(level, opened)}: {error}")
    click.echo(format_inputs(recording), nl=False)


def _progress_in(level: Level) -> Callable[[Point], None]:
    """Makes a function that says how far the bot is, at most once a second."""
    said_at = time.monotonic()

    def report(place: Point) -> None:
        nonlocal said_at
        if time.monotonic() - said_at > 1:
            said_at = time.monotonic()
            warn(_("Searching: at column {column} of {width}").format(column=round(place[0]), width=level.width))

    return report


@command.command()
@click.argument("level")
@click.argument("inputs", type=FILE)
@until_option
@json_option
@watch_option
@click.pass_obj
def replay(session: Session, level: str, inputs: Path, until: int | None, as_json: bool, watch: bool) -> None:
    """Run an inputs file on a map."""
    stage, file, _run = _open_and_warn(level)
    recording = read_inputs(inputs, file.level, stage)
    game = recording.replay(until)
    if watch:
        from spielkiste.unicorn.screens.routes import Routes

        session.open_window(lambda app: Routes(app).watch(recording, game.tick))
    summary = ngettext("Tick {tick}: {outcome}, {n} point", "Tick {tick}: {outcome}, {n} points", game.score.total)
    line = summary.format(tick=game.tick, outcome=_(OUTCOMES[game.outcome]))
    print_result(describe(game), as_json, [line])


@command.command()
@json_option
def levels(as_json: bool) -> None:
    """List the shipped levels."""
    details = [{"world": world_of(stage).name, "boss": stage.is_boss, "bonus": stage.is_bonus} for stage in shipped()]
    print_levels(shipped(), as_json, details)


@command.command(name="map")
@click.argument("level")
@click.option("-o", "--output", required=True, type=click.Path(path_type=Path), metavar="FILE.png")
def draw_map(level: str, output: Path) -> None:
    """Draw the whole level as one picture."""
    file = _open_and_warn(level).file
    from spielkiste.device.desktop.graphics import graphics_without_a_window
    from spielkiste.device.desktop.lettering import DesktopLettering
    from spielkiste.shell.drawing.text import use_lettering
    from spielkiste.unicorn.screens.overview import overview

    graphics = graphics_without_a_window()
    use_lettering(DesktopLettering())  # for the seconds on a timed gate
    with click.progressbar(length=file.level.width, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        picture = overview(graphics, file.level, bar.update)
    try:
        graphics.encode(picture, "png", output.write_bytes)
    except OSError as error:
        raise FileError(output, system_cause(error)) from error


@command.command()
@click.argument("level")
def code(level: str) -> None:
    """Print a level as one word to send in a chat."""
    click.echo(code_of(_open_and_warn(level).parcel))


@command.command()
@click.argument("folder", type=click.Path(path_type=Path))
def template(folder: Path) -> None:
    """Copy the tileset and a template map into a folder, to open in Tiled."""
    copies = {folder / file.name: file for file in sorted((LEVELS / "kit").iterdir())}
    for target, source in copies.items():
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if not target.exists():  # it may be the author's work by now
                target.write_bytes(source.read_bytes())
        except OSError as error:
            raise FileError(target, system_cause(error)) from error
    click.echo(folder / "template.tmx")


def _open_and_warn(level: str) -> Opened:
    opened = open_level(level)
    warn_about(_called(level, opened), opened.file.warnings)
    return opened


def _called(level: str, opened: Opened) -> str:
    """How a message names the level. A code is too long for that."""
    return str(opened.stage.path) if opened.is_from_a_code else level


def describe(game: Game) -> dict[str, Any]:
    def place(x: float, y: float) -> dict[str, float]:
        return {"x": round(x, 3), "y": round(y, 3)}

    enemies = [
        {"kind": enemy.kind, **place(enemy.x, enemy.y), "alive": enemy.alive, "glued_ticks": enemy.glued}
        for enemy in game.world.enemies
    ]
    players = [
        {**place(*each.unicorn.foot), "mode": _mode_of(each.unicorn), "hits": each.hits, "blue_gum": each.blue_gum}
        for each in game.players
    ]
    first = game.players[0]
    return {
        "tick": game.tick,
        "outcome": game.outcome.value,
        **place(first.unicorn.x, first.unicorn.y),
        "mode": _mode_of(first.unicorn),
        "lives": game.lives,
        "hits": first.hits,
        "deaths": game.deaths,
        "coins": game.coins,
        "bonbons": game.bonbons,
        "blue_gum": first.blue_gum,
        "score": game.score.total,
        "gum": [place(blob.x, blob.y) for blob in game.world.blobs],
        "shots": len(game.world.shots),
        "enemies": enemies,
        "assisted": game.assisted,
        "players": players,
        "boss": describe_fight(game),
        "leader": game.leader.seat,
        "secret_exit": game.left_by_secret_exit,
    }


def _mode_of(unicorn: Unicorn) -> str:
    """The JSON counts hanging under another's bubble as flying."""
    if unicorn.mode is Mode.HANGING:
        return Mode.FLYING.value
    return unicorn.mode.value
