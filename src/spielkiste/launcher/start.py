"""Puts the app together and runs it."""

import sys
from collections.abc import Iterable
from contextlib import suppress

import pygame

from spielkiste.commands import Opening
from spielkiste.launcher.games import GAMES
from spielkiste.launcher.shelf import Shelf
from spielkiste.shell.app import App
from spielkiste.shell.loop import run_loop
from spielkiste.shell.start import Start
from spielkiste.shell.widgets.dialogs import LastWords
from spielkiste.shell.window import NoDisplayError
from spielkiste.storage.crash import log_crash


def create_app(start: Start, opening: Opening | None = None) -> App:
    """The launcher, with whatever `opening` puts on top of it. Raises NoDisplayError."""
    app = App({game.title: game.actions for game in GAMES}, start)
    app.push(Shelf(app, GAMES))
    if opening:
        opening(app)
    return app


def run(opening: Opening | None, start: Start, notices: Iterable[str]) -> None:
    try:
        app = create_app(start, opening)
    except NoDisplayError as error:
        sys.exit(str(error))
    pygame.event.clear(pygame.DROPFILE)  # macOS hands the command's arguments over as dropped files
    for notice in notices:
        app.notify(notice)
    try:
        run_loop(app)
    except Exception as error:
        message = log_crash(error)
        with suppress(Exception):  # whatever broke may break these too, and the message matters more
            app.close()
        _show_last_words(app, message)
        sys.exit(message)
    finally:
        app.close()
        pygame.quit()


def _show_last_words(app: App, message: str) -> None:
    """A player who started the app from an icon has no terminal to read."""
    with suppress(Exception):
        app.push(Shelf(app, GAMES))
        app.push(LastWords(app, message))
        run_loop(app)
