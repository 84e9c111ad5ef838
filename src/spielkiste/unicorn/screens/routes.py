"""Which screen of Unicorn Bubblegum follows which."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.cheers import cheer_record
from spielkiste.shell.scene import Scene
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Message, cancel_entry, refuse_file
from spielkiste.shell.widgets.faces import FacePicker, member_entry
from spielkiste.shell.widgets.file_chooser import choose_file
from spielkiste.storage.errors import FileError
from spielkiste.storage.family import Member
from spielkiste.unicorn.play import album, inputs
from spielkiste.unicorn.play.campaign import Stage, WorldStage, find_stage, interlude_after, stage_after, stage_named
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.demonstration import demonstration_for
from spielkiste.unicorn.play.made import MadeStage
from spielkiste.unicorn.play.named_levels import open_level
from spielkiste.unicorn.play.run import Run
from spielkiste.unicorn.play.tiled.reader import MapFile, read_map
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.screens.album import Album
from spielkiste.unicorn.screens.assists import AssistsDialog
from spielkiste.unicorn.screens.credits import Credits
from spielkiste.unicorn.screens.ending import Ending
from spielkiste.unicorn.screens.finish import Finish, FinishWays
from spielkiste.unicorn.screens.interlude import Interlude
from spielkiste.unicorn.screens.level_tile import name_of_maker, time_in_words
from spielkiste.unicorn.screens.menu import MainMenu, MenuWays
from spielkiste.unicorn.screens.opening import Opening
from spielkiste.unicorn.screens.out_of_lives import OutOfLives, OutOfLivesWays
from spielkiste.unicorn.screens.own_routes import MAP_SUFFIXES, MainWays, OwnRoutes
from spielkiste.unicorn.screens.photographer import KeepPhoto
from spielkiste.unicorn.screens.play import Play
from spielkiste.unicorn.screens.play_menu import PlayWays
from spielkiste.unicorn.screens.scores import Scores
from spielkiste.unicorn.screens.seats import Seats
from spielkiste.unicorn.screens.small.ending import SmallEnding
from spielkiste.unicorn.screens.small.finish import SmallFinish, SmallOutOfLives
from spielkiste.unicorn.screens.small.play import SmallPlay
from spielkiste.unicorn.screens.small.world_map import SmallWorldMap
from spielkiste.unicorn.screens.wardrobe import Wardrobe
from spielkiste.unicorn.screens.watch import ShowMe, Watch
from spielkiste.unicorn.screens.world_map import MapWays, WorldMap


class Routes:
    def __init__(self, app: App) -> None:
        self._app = app
        self.career = Career(app.family, app.device.traits.has_folders)
        self._seats = Seats()
        self._is_small = app.is_for_a_small_child
        self.own = OwnRoutes(app, self.career, self._seats, MainWays(self._open, self.play, self._take_file))
        ways = MenuWays(
            start=partial(self._after_the_opening, self.show_map),
            scores=self._show_scores,
            my_levels=self.own.show_my_levels,
            dropped=self._take_file,
            next_level=partial(self._after_the_opening, lambda: self.play(self.career.next_stage)),
            world_map=self.show_map,
            wardrobe=self._show_wardrobe,
        )
        self._menu = MainMenu(app, ways)

    def show_menu(self) -> None:
        if self._menu in self._app.scenes:
            self._app.return_to(self._menu)
        else:
            self._app.push(self._menu)

    def show_map(self) -> None:
        self._open(self._world_map())

    def show_ending(self) -> None:
        ending = SmallEnding if self._is_small else Ending
        self._open(ending(self._app, lambda: self._open(Credits(self._app, self.show_menu))))

    def show_interlude(self, world: str, done: Callable[[], object]) -> None:
        self._open(Interlude(self._app, world, done))

    def play(self, stage: Stage, rival: Recording | None = None) -> None:
        try:
            file = self.career.read(stage)
        except FileError as error:
            refuse_file(self._app, error)
        else:
            self.play_map(stage, file, rival)

    def play_map(self, stage: Stage, file: MapFile, rival: Recording | None = None) -> None:
        run = self.career.start(stage, file, rival or self._announced_challenge(stage))
        level_select = self.own.my_levels if isinstance(stage, MadeStage) else self._world_map
        again = partial(self.play, stage, rival)
        show_me = partial(self._show_me, run)

        def leave() -> None:
            self._open(level_select())

        def out_of_lives() -> None:
            choices = OutOfLivesWays(
                go_on=play.go_on if run.can_go_on else None,
                again=again,
                show_me=show_me if play.offers_showing else None,
                assists=self._show_assists,
                world_map=leave,
            )
            dialog = SmallOutOfLives if self._is_small else OutOfLives
            self._app.push(dialog(self._app, choices))

        ways = PlayWays(
            finished=partial(self._show_finish, run, again, self.career.badges, self.career.bonus_to_win(stage)),
            out_of_lives=out_of_lives,
            again=again,
            show_me=show_me,
            # Over the paused run, which waits until another level is started. For a small child it is the way out.
            world_map=leave if self._is_small else lambda: self._app.push(level_select()),
            assists=self._show_assists,
            menu=self.show_menu,
            keep_photo=self._keeper_of_photos(stage),
        )
        screen = SmallPlay if self._is_small else Play
        play = screen(self._app, run, self.career, self._seats, ways)
        self._open(play)
        for warning in file.warnings:
            self._app.notify(warning)

    def _announced_challenge(self, stage: Stage) -> Recording | None:
        challenge = self.career.open_challenge(stage)
        if challenge is None or not isinstance(stage, MadeStage):
            return None
        words = _("The ghost to beat: {name}, {time}")
        self._app.notify(words.format(name=name_of_maker(stage.maker), time=time_in_words(challenge.ticks)))
        return challenge.recording

    def begin_rematch(self, level: str) -> None:
        """Against the ghost of whoever holds the family's record now."""
        self.show_menu()
        stage = stage_named(level)
        if stage is None:
            return
        if record := self.career.family_record(stage):
            holder, _record = record
            self._race_member(stage, holder)
        else:
            self.play(stage)

    def watch(self, recording: Recording, until: int) -> None:
        self._open(Watch(self._app, recording.start(), recording, until))

    def _open(self, scene: Scene) -> None:
        self.show_menu()
        self._app.push(scene)

    def _after_the_opening(self, go_on: Callable[[], object]) -> None:
        if self.career.progress.seen_opening:
            go_on()
        else:
            self.career.see_opening()
            self._open(Opening(self._app, go_on))

    def _world_map(self) -> WorldMap:
        ways = MapWays(
            play=self.play,
            my_levels=lambda: self._app.push(self.own.my_levels()),
            watch_best=self._watch_best,
            ghost=self._choose_ghost,
            race=self._race,
            assists=self._show_assists,
            story=lambda: self._app.push(Opening(self._app, self._app.pop)),
            wardrobe=self._show_wardrobe,
            album=self._show_album,
        )
        world_map = SmallWorldMap if self._is_small else WorldMap
        return world_map(self._app, self.career, ways)

    def _show_wardrobe(self) -> None:
        self._app.push(Wardrobe(self._app, self.career))

    def _keeper_of_photos(self, stage: Stage) -> KeepPhoto:
        level = stage.name if isinstance(stage, WorldStage) else album.OWN_MAP
        return partial(album.add_photo, self._app.family.current, self._app.notify, level)

    def _show_album(self) -> None:
        turn_to = partial(album.page_of, self._app.family.current)
        self._app.push(Album(self._app, turn_to(0), turn_to))

    def _show_finish(
        self, run: Run, again: Callable[[], object], badges_before: int, bonus_won: WorldStage | None
    ) -> None:
        """A secret door leads to its bonus level first of all. One that comes as a gift leaves the way on first."""
        onward = self._ways_on_from(run.stage)
        if run.bonus_found:
            onward.insert(0, self._way_to(run.bonus_found))
        elif bonus_won:
            onward.append(self._way_to(bonus_won))
        ways = FinishWays(onward, again, self.show_map)
        is_own_map = not isinstance(run.stage, WorldStage)
        if isinstance(run.stage, MadeStage):
            ways = FinishWays(onward, again, self.own.show_my_levels, is_on_the_map=False)
        elif is_own_map and not self._app.device.traits.has_folders and run.stage in self.career.watchable:
            ways = ways._replace(download=partial(self._download_best, run.stage))
        if run.beaten_holder:
            cheer_record(self._app, self._app.family.current, run.beaten_holder)
        finish = SmallFinish if self._is_small else Finish
        self._app.push(finish(self._app, run, self.career, ways, badges_before))

    def _way_to(self, bonus: WorldStage) -> Entry:
        return Entry("bonus", _("Bonus level"), partial(self.play, bonus), "star")

    def _ways_on_from(self, stage: Stage) -> list[Entry]:
        """A bonus level leads back to the path, after the level that opens it, but never to the ending."""
        if isinstance(stage, MadeStage):
            return [Entry("my-levels", _("My levels"), self.own.show_my_levels, "grid")]
        if not isinstance(stage, WorldStage):
            return [Entry("menu", _("To the main menu"), self.show_menu, "home")]
        if following := stage_after(stage.on_the_path):
            return [Entry("next", _("Next level"), partial(self._go_on, stage.on_the_path, following), "play")]
        return [] if stage.is_bonus else [Entry("ending", _("To the T-Rex"), self.show_ending, "play")]

    def _go_on(self, stage: Stage, following: Stage) -> None:
        if world := interlude_after(stage):
            self.show_interlude(world, partial(self.play, following))
        else:
            self.play(following)

    def _show_me(self, run: Run) -> None:
        game, recording, until = demonstration_for(run)
        self._app.push(ShowMe(self._app, game, recording, until))

    def _show_assists(self) -> None:
        self._app.push(AssistsDialog(self._app, self.career))

    def _show_scores(self) -> None:
        self._app.push(Scores(self._app, self.career, self.career.own_levels_with_scores()))

    def _watch_best(self, stage: Stage) -> None:
        alone = partial(self._watch_stored, stage, for_two=False)
        for_two = partial(self._watch_stored, stage, for_two=True)
        answers = [Entry("alone", _("Alone"), alone, "eye"), Entry("two", _("For two"), for_two, "people")]
        if not self.career.has_best_run(stage, for_two=True):
            answers = [Entry("watch", _("Watch it"), alone, "eye")]
        elif not self.career.has_best_run(stage):
            answers = [Entry("watch", _("Watch it"), for_two, "eye")]
        if not self._app.device.traits.has_folders:
            answers += [Entry("download", _("Download"), partial(self._download_best, stage), "backup"), cancel_entry()]
            words = _("Watch it, or download it and send it to a friend, who can then race your ghost.")
            self._app.push(Message(self._app, _("Best run"), words, answers))
        elif len(answers) == 1:
            answers[0].action()
        else:
            self._app.push(Message(self._app, _("Best run"), _("Which one do you want to watch?"), answers))

    def _download_best(self, stage: Stage) -> None:
        self._app.device.download(self.career.file_to_send(stage))

    def _watch_stored(self, stage: Stage, for_two: bool) -> None:
        level = read_map(stage.path).level
        if recording := self.career.best_run(stage, level, for_two=for_two):
            self._app.push(Watch(self._app, recording.start(), recording))

    def _choose_ghost(self, selected: Stage) -> None:
        if not self._app.family.has_several:
            self._choose_recording(selected)
            return
        picks = []
        for member in self._app.family.members:
            race = partial(self._race_member, selected, member)
            picks.append(member_entry(member, race, self.career.has_best_run(selected, member)))
        file = Entry("file", _("Choose a file"), partial(self._choose_recording, selected), "folder")
        self._app.push(FacePicker(self._app, _("Whose ghost do you race?"), picks, [file]))

    def _race_member(self, stage: Stage, member: Member) -> None:
        self.play(stage, self.career.best_run(stage, read_map(stage.path).level, member))

    def _choose_recording(self, selected: Stage) -> None:
        folder = self.career.runs_folder
        race = partial(self._race, selected)
        choose_file(self._app, _("Choose a recorded run"), folder, (inputs.SUFFIX,), race)

    def _take_file(self, path: Path) -> None:
        if inputs.is_recording(path):
            self._race(None, path)
        elif path.suffix.lower() in MAP_SUFFIXES:
            self.play(find_stage(path))
        else:
            self._take_code_or_map(path)

    def _take_code_or_map(self, path: Path) -> None:
        try:
            opened = open_level(path)
        except FileError as error:
            refuse_file(self._app, error)
            return
        if opened.is_from_a_code:
            self.own.receive(opened.parcel)
        else:
            self.play(opened.stage)

    def _race(self, selected: Stage | None, path: Path) -> None:
        try:
            stage, rival = self.career.read_rival(path, selected)
        except FileError as error:
            refuse_file(self._app, error)
        else:
            self.play(stage, rival)
