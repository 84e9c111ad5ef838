"""Puts the app together and runs it."""

import sys
from collections.abc import Callable, Iterable
from contextlib import suppress

import pygame

from spielkiste.catalog import GAMES
from spielkiste.launcher.shelf import Shelf
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.scene import Scene
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Message
from spielkiste.shell.window import NoDisplayError
from spielkiste.storage.crash import log_crash


def create_app(size: tuple[int, int] | None, scenes: Callable[[App], list[Scene]] = lambda app: []) -> App:
    """The launcher, with these scenes open on top of it. Raises NoDisplayError."""
    app = App([action for game in GAMES for action in game.module("controls").ACTIONS], size)
    app.push(Shelf(app), *scenes(app))
    return app


def run(scenes: Callable[[App], list[Scene]], size: tuple[int, int] | None, notices: Iterable[str]) -> None:
    try:
        app = create_app(size, scenes)
    except NoDisplayError as error:
        sys.exit(str(error))
    for notice in notices:
        app.notify(notice)
    try:
        app.run()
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
        shelf = Shelf(app)
        app.push(shelf)
        app.push(LastWords(shelf, "Spielkiste", message, [Entry(_("Quit"), app.quit, "power")]))
        app.run()


class LastWords(Message):
    def back(self) -> None:
        self.app.quit()
