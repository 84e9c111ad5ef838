"""The start menu, from which every other screen of the game is opened."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.canvas import Canvas
from spielkiste.shell.scene import Scene
from spielkiste.shell.screens.options import options_entry
from spielkiste.shell.screens.title import TitleMenu
from spielkiste.shell.theme import WHITE
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import refuse_file
from spielkiste.shell.widgets.file_chooser import FileChooser
from spielkiste.storage.errors import FileError
from spielkiste.storage.recording import ForeignRecordingError
from spielkiste.unicorn.play import inputs, runs
from spielkiste.unicorn.play.campaign import Stage, campaign, find_stage
from spielkiste.unicorn.play.progress import open_progress
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.screens.ending import Ending
from spielkiste.unicorn.screens.help import help_pages
from spielkiste.unicorn.screens.look import PINK, THEME
from spielkiste.unicorn.screens.play import Play
from spielkiste.unicorn.screens.scores import Scores
from spielkiste.unicorn.screens.story import Opening
from spielkiste.unicorn.screens.watch import Watch
from spielkiste.unicorn.screens.world_map import WorldMap

MAP_SUFFIXES = (".tmx", ".tmj")


class MainMenu(TitleMenu):
    def __init__(self, app: App) -> None:
        super().__init__(app, THEME)
        self.progress = open_progress(app.notify)
        self._own: Stage | None = None  # the player's own map that was opened last

    def build(self) -> None:
        entries = [
            Entry(_("Start game"), self._start, "play"),
            options_entry(self),
            Entry(_("High scores"), lambda: self.app.push(Scores(self.app, self.progress.value)), "trophy"),
            Entry(_("Quit game"), self.app.quit, "power"),
        ]
        self.add_entries(entries, help_pages, with_options=False)

    def _start(self) -> None:
        if self.progress.value.seen_opening:
            self.show_map()
        else:
            self.progress.change(lambda progress: setattr(progress, "seen_opening", True))
            self.show_opening(self.leave_for_map)

    def is_unlocked(self, stage: Stage) -> bool:
        index = campaign().index(stage)
        return index == 0 or any(
            other.name in self.progress.value.finished for other in campaign()[index - 1 : index + 1]
        )

    def show_opening(self, done: Callable[[], object]) -> None:
        self.app.push(Opening(self.app, done))

    def show_ending(self) -> None:
        self.app.return_to(self, Ending(self.app, lambda: self.app.return_to(self)))

    def show_map(self) -> None:
        """Over whatever is open, so that a paused run waits until another level is started."""
        self.app.push(WorldMap(self))

    def leave_for_map(self) -> None:
        self.app.return_to(self, WorldMap(self))

    def play(self, stage: Stage, rival: Recording | None = None) -> None:
        try:
            file = read_map(stage.path)
        except FileError as error:
            refuse_file(self.app.scene, error)
            return
        self._own = self._own if stage.world else stage
        self.app.return_to(self, Play(self, stage, file.level, rival))
        for warning in file.warnings:
            self.app.notify(warning)

    def watch_best(self, stage: Stage) -> None:
        level = read_map(stage.path).level
        if recording := runs.best_run(stage, level, self.app.notify):
            self.app.push(Watch(self.app, level, recording))

    def choose_map(self, over: Scene) -> None:
        folder = self._own.path.parent if self._own else Path.cwd()
        self.app.push(FileChooser(over, _("Choose a Tiled map"), folder, MAP_SUFFIXES, self.take_file))

    def choose_ghost(self, over: Scene) -> None:
        self.app.push(FileChooser(over, _("Choose a recorded run"), runs.runs_folder(), (inputs.SUFFIX,), self._race))

    def take_file(self, path: Path) -> bool:
        if path.suffix.lower() == inputs.SUFFIX:
            self._race(path)
        else:
            self.play(find_stage(path))
        return True

    def _race(self, path: Path) -> None:
        """The recording's header says which level it belongs to. Without one, it is taken for the chosen level."""
        chosen = [scene.selected for scene in self.app.scenes if isinstance(scene, WorldMap)]
        try:
            for stage in filter(None, [*chosen, self._own, *campaign()]):
                with suppress(ForeignRecordingError):
                    self.play(stage, inputs.read_inputs(path, read_map(stage.path).level))
                    return
            raise FileError(path, _("this was recorded on another level, or another version of it"))
        except FileError as error:
            refuse_file(self.app.scene, error)

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_title(canvas, "Unicorn", colour=WHITE)
        self.draw_title(canvas, "Bubblegum", colour=PINK, y=184)
