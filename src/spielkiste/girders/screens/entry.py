"""The scenes that the launcher and the commands open."""

from pathlib import Path

from spielkiste.girders.play.draft import BLANK
from spielkiste.girders.play.packs import Stage
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.girders.screens.editor import Editor
from spielkiste.girders.screens.menu import MainMenu
from spielkiste.girders.screens.play import Play
from spielkiste.girders.screens.watch import Watch
from spielkiste.shell.app import App
from spielkiste.shell.scene import Scene


def menu(app: App) -> list[Scene]:
    return [MainMenu(app)]


def play(app: App, stage: Stage, warnings: list[str]) -> list[Scene]:
    main_menu = MainMenu(app)
    main_menu.chosen = stage
    for warning in warnings:
        app.notify(warning)
    return [main_menu, Play(main_menu, stage)]


def edit(app: App, stage: Stage | None, new_file: Path | None) -> list[Scene]:
    main_menu = MainMenu(app)
    editor = Editor(main_menu)
    if stage:
        editor.wanted = stage.level, None if stage.is_shipped else stage.path
    elif new_file:
        editor.wanted = BLANK, new_file
    return [main_menu, editor]


def watch(app: App, stage: Stage, moves: list[TimedMove], until: int) -> list[Scene]:
    return [MainMenu(app), Watch(app, stage, moves, until)]
