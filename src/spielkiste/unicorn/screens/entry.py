"""The scenes that the launcher and the commands open."""

from spielkiste.shell.app import App
from spielkiste.shell.scene import Scene
from spielkiste.unicorn.play.campaign import Stage
from spielkiste.unicorn.play.tiled.reader import MapFile
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.screens.menu import MainMenu
from spielkiste.unicorn.screens.play import Play
from spielkiste.unicorn.screens.watch import Watch


def menu(app: App) -> list[Scene]:
    return [MainMenu(app)]


def play(app: App, stage: Stage, file: MapFile) -> list[Scene]:
    main_menu = MainMenu(app)
    for warning in file.warnings:
        app.notify(warning)
    return [main_menu, Play(main_menu, stage, file.level)]


def watch(app: App, level: Level, recording: Recording, until: int) -> list[Scene]:
    return [MainMenu(app), Watch(app, level, recording, until)]
