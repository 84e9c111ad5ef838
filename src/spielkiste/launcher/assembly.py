"""Puts the app together, on any device."""

from spielkiste.commands import Opening
from spielkiste.device.protocol import Device
from spielkiste.launcher.games import GAMES
from spielkiste.launcher.screens.routes import Routes
from spielkiste.shell.app import App
from spielkiste.shell.start import Start
from spielkiste.shell.widgets.dialogs import LastWords


def create_app(device: Device, start: Start, opening: Opening | None = None) -> App:
    """The launcher, with whatever `opening` puts on top of it."""
    app = App(device, {game.title: game.actions for game in GAMES}, start)
    Routes(app, GAMES).show_shelf()
    if opening:
        opening(app)
    return app


def show_last_words(app: App, message: str) -> None:
    """On an app that has been closed. A player who started it from an icon has no terminal to read."""
    Routes(app, GAMES).show_shelf()
    app.push(LastWords(app, message))
