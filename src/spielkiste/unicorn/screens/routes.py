"""Which screen of Unicorn Bubblegum follows which."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.scene import Scene
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import refuse_file
from spielkiste.shell.widgets.faces import FacePicker, member_entry
from spielkiste.shell.widgets.file_chooser import FileChooser
from spielkiste.storage.errors import FileError
from spielkiste.storage.family import Member
from spielkiste.unicorn.play import inputs, runs
from spielkiste.unicorn.play.campaign import Stage, WorldStage, find_stage, stage_after
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.run import Run
from spielkiste.unicorn.play.tiled.reader import MapFile, read_map
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.screens.assists import AssistsDialog
from spielkiste.unicorn.screens.ending import Credits, Ending
from spielkiste.unicorn.screens.finish import Finish, FinishWays, OutOfLives
from spielkiste.unicorn.screens.menu import MainMenu, MenuWays
from spielkiste.unicorn.screens.play import Play, PlayWays
from spielkiste.unicorn.screens.scores import Scores
from spielkiste.unicorn.screens.story import Opening
from spielkiste.unicorn.screens.watch import Watch
from spielkiste.unicorn.screens.world_map import MapWays, WorldMap

MAP_SUFFIXES = (".tmx", ".tmj")


class Routes:
    def __init__(self, app: App) -> None:
        self._app = app
        self.career = Career(app.family)
        self._menu = MainMenu(app, MenuWays(self._start, self._show_scores, self._take_file))

    def show_menu(self) -> None:
        if self._menu in self._app.scenes:
            self._app.return_to(self._menu)
        else:
            self._app.push(self._menu)

    def show_map(self) -> None:
        self._open(self._world_map())

    def show_ending(self) -> None:
        self._open(Ending(self._app, lambda: self._open(Credits(self._app, self.show_menu))))

    def play(self, stage: Stage, rival: Recording | None = None) -> None:
        try:
            file = read_map(stage.path)
        except FileError as error:
            refuse_file(self._app, error)
        else:
            self.play_map(stage, file, rival)

    def play_map(self, stage: Stage, file: MapFile, rival: Recording | None = None) -> None:
        run, again = self.career.start(stage, file, rival), partial(self.play, stage, rival)
        ways = PlayWays(
            finished=partial(self._show_finish, run, again),
            out_of_lives=lambda: self._app.push(OutOfLives(self._app, again, self._show_assists, self.show_map)),
            # Over the paused run, which waits until another level is started.
            world_map=lambda: self._app.push(self._world_map()),
            assists=self._show_assists,
            menu=self.show_menu,
        )
        self._open(Play(self._app, run, self.career, ways))
        for warning in file.warnings:
            self._app.notify(warning)

    def watch(self, level: Level, recording: Recording, until: int) -> None:
        self._open(Watch(self._app, level, recording, until))

    def _open(self, scene: Scene) -> None:
        self.show_menu()
        self._app.push(scene)

    def _start(self) -> None:
        if self.career.progress.seen_opening:
            self.show_map()
        else:
            self.career.see_opening()
            self._open(Opening(self._app, self.show_map))

    def _world_map(self) -> WorldMap:
        ways = MapWays(
            play=self.play,
            own_map=self._choose_map,
            watch_best=self._watch_best,
            ghost=self._choose_ghost,
            race=self._race,
            assists=self._show_assists,
            story=lambda: self._app.push(Opening(self._app, self._app.pop)),
        )
        return WorldMap(self._app, self.career, ways)

    def _show_finish(self, run: Run, again: Callable[[], object]) -> None:
        if following := stage_after(run.stage):
            onward = Entry("next", _("Next level"), partial(self.play, following), "play")
        elif isinstance(run.stage, WorldStage):
            onward = Entry("ending", _("To the T-Rex"), self.show_ending, "play")
        else:
            onward = Entry("menu", _("To the main menu"), self.show_menu, "home")
        self._app.push(Finish(self._app, run, self.career, FinishWays(onward, again, self.show_map)))

    def _show_assists(self) -> None:
        self._app.push(AssistsDialog(self._app, self.career))

    def _show_scores(self) -> None:
        self._app.push(Scores(self._app, self.career))

    def _watch_best(self, stage: Stage) -> None:
        level = read_map(stage.path).level
        if recording := self.career.best_run(stage, level):
            self._app.push(Watch(self._app, level, recording))

    def _choose_map(self) -> None:
        folder = self.career.own_stage.path.parent if self.career.own_stage else Path.cwd()
        self._app.push(FileChooser(self._app, _("Choose a Tiled map"), folder, MAP_SUFFIXES, self._take_file))

    def _choose_ghost(self, selected: Stage) -> None:
        if not self._app.family.has_several:
            self._choose_recording(selected)
            return
        picks = [
            member_entry(
                member, partial(self._race_member, selected, member), self.career.has_best_run(selected, member)
            )
            for member in self._app.family.members
        ]
        file = Entry("file", _("Choose a file"), partial(self._choose_recording, selected), "folder")
        self._app.push(FacePicker(self._app, _("Whose ghost do you race?"), picks, [file]))

    def _race_member(self, stage: Stage, member: Member) -> None:
        self.play(stage, self.career.best_run(stage, read_map(stage.path).level, member))

    def _choose_recording(self, selected: Stage) -> None:
        folder, race = runs.runs_folder(self._app.family.current), partial(self._race, selected)
        self._app.push(FileChooser(self._app, _("Choose a recorded run"), folder, (inputs.SUFFIX,), race))

    def _take_file(self, path: Path) -> None:
        if inputs.is_recording(path):
            self._race(None, path)
        else:
            self.play(find_stage(path))

    def _race(self, selected: Stage | None, path: Path) -> None:
        try:
            stage, rival = self.career.read_rival(path, selected)
        except FileError as error:
            refuse_file(self._app, error)
        else:
            self.play(stage, rival)
