"""The `spielkiste` command."""

import gc
import io
import os
import re
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from spielkiste import __version__
from spielkiste.catalog import GAMES
from spielkiste.commands import Session, warn
from spielkiste.locale import LANGUAGES, _, set_language, system_language
from spielkiste.storage.errors import FileError
from spielkiste.storage.settings import open_settings

if TYPE_CHECKING:
    from spielkiste.shell.app import App
    from spielkiste.shell.scene import Scene

LARGEST_WINDOW = 16384


class GameCommands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [game.name for game in GAMES]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return next((game.module("cli").command for game in GAMES if game.name == cmd_name), None)


def _window_size(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    found = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text)
    if not found or not (800 <= int(found[1]) <= LARGEST_WINDOW and 450 <= int(found[2]) <= LARGEST_WINDOW):
        raise click.BadParameter(_("write it like 1280x720, from 800x450 up"), param_hint="--size")
    return int(found[1]), int(found[2])


@click.group(cls=GameCommands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--lang", type=click.Choice(list(LANGUAGES)), help="The language for this run.")
@click.option("--size", metavar="WxH", help="The size of the window.")
@click.version_option(__version__, message="spielkiste %(version)s")
@click.pass_context
def command(context: click.Context, lang: str | None, size: str | None) -> None:
    """Three games in one toy chest. With no game, it opens the launcher."""
    set_language(lang or system_language())
    troubles: list[str] = []
    set_language(lang or open_settings(troubles.append).value.language or system_language())
    for trouble in troubles:
        warn(trouble)
    window_size = _window_size(size)

    def open_window(scenes: Callable[["App"], list["Scene"]]) -> None:
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        gc.disable()  # importing makes many objects and no garbage, so looking for some only delays the window
        from spielkiste.launcher.start import run

        gc.freeze()
        gc.enable()
        run(scenes, window_size, troubles)

    context.obj = Session(open_window)
    if context.invoked_subcommand is None:
        open_window(lambda app: [])


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name in another script must not stop an old terminal
    try:
        command(prog_name="spielkiste")
    except FileError as error:
        sys.exit(str(error))
    except Exception as error:
        from spielkiste.storage.crash import log_crash

        sys.exit(log_crash(error))
