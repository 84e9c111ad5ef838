"""The main menu, which also remembers the chosen level."""

import os
from pathlib import Path

from spielkiste.girders.play import highscores
from spielkiste.girders.play.draft import levels_folder
from spielkiste.girders.play.packs import Stage, campaign, open_stage
from spielkiste.girders.play.progress import open_progress
from spielkiste.girders.screens.editor import Editor
from spielkiste.girders.screens.help import help_pages
from spielkiste.girders.screens.level_map import LevelMap
from spielkiste.girders.screens.look import THEME
from spielkiste.girders.screens.play import Play
from spielkiste.girders.screens.scores import Scores
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.canvas import Canvas
from spielkiste.shell.scene import Scene
from spielkiste.shell.screens.title import TitleMenu
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import refuse_file
from spielkiste.shell.widgets.file_chooser import FileChooser
from spielkiste.storage.errors import FileError


class MainMenu(TitleMenu):
    def __init__(self, app: App) -> None:
        super().__init__(app, THEME)
        self.progress = open_progress(app.notify)
        self.chosen: Stage | None = None
        self._folder: Path | None = None

    def first_unsolved(self) -> Stage:
        return next((stage for stage in campaign() if stage.name not in self.progress.value.solved), campaign()[0])

    def build(self) -> None:
        entries = [
            Entry(_("Start"), lambda: self.play(self.chosen or self.first_unsolved()), "play"),
            Entry(_("Level"), lambda: self.app.push(LevelMap(self)), "map"),
            Entry(_("High scores"), lambda: self.app.push(Scores(self.app)), "trophy"),
            Entry(_("Editor"), lambda: self.app.push(Editor(self)), "pencil"),
            Entry(_("Quit"), self.app.quit, "power"),
        ]
        self.add_entries(entries, help_pages)

    def play(self, stage: Stage) -> None:
        self.chosen = stage
        self.app.return_to(self, Play(self, stage))

    def choose_file(self, over: Scene) -> None:
        folder = self._folder or (levels_folder() if os.path.isdir(levels_folder()) else Path.cwd())
        self.app.push(FileChooser(over, _("Choose a level file"), folder, (".txt",), self.take_file))

    def take_file(self, path: Path) -> bool:
        if path.name.lower().endswith(highscores.SUFFIX.lower()):
            self.app.return_to(self, Scores(self.app))
            return self.app.scene.take_file(path)
        self._folder = path.parent
        try:
            self.chosen, warnings = open_stage(path)
        except FileError as error:
            refuse_file(self.app.scene, error)
            return True
        self.app.return_to(self)
        self.rebuild(keep_focus=False)
        for notice in [_("“{name}” is loaded. Press Start!").format(name=self.chosen.title), *warnings]:
            self.app.notify(notice)
        return True

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_title(
            canvas, _("Girders"), _("Level: {name}").format(name=(self.chosen or self.first_unsolved()).title)
        )
