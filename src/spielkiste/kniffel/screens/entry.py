"""The scenes that the launcher and the commands open."""

from spielkiste.kniffel.screens.menu import MainMenu
from spielkiste.shell.app import App
from spielkiste.shell.scene import Scene


def menu(app: App, seed: int | None = None) -> list[Scene]:
    return [MainMenu(app, seed)]
