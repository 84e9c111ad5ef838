"""Which screen of Girders follows which. It asks the play floor for what each one shows."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from spielkiste.girders.play import highscores
from spielkiste.girders.play.cards import read_open_chapter
from spielkiste.girders.play.career import Career
from spielkiste.girders.play.codes import linked_level
from spielkiste.girders.play.contests import level_named
from spielkiste.girders.play.draft import Draft, file_to_save_to
from spielkiste.girders.play.formats import missing_parts, why_too_busy
from spielkiste.girders.play.level_pages import OwnLevel, read_page, turn_page
from spielkiste.girders.play.my_levels import delete_level, folder_to_choose_from, received, rename_level
from spielkiste.girders.play.packs import Pack, PackStage, shipped_packs
from spielkiste.girders.play.phrases import minis_saved
from spielkiste.girders.play.puzzles.book import Puzzle, PuzzleId
from spielkiste.girders.play.round import Round
from spielkiste.girders.play.score_pages import ScorePages
from spielkiste.girders.play.solved_days import SolvedDays
from spielkiste.girders.play.stages import RatedStage, Stage
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.girders.screens.building import Building
from spielkiste.girders.screens.card_screen import CardWays
from spielkiste.girders.screens.chapter_end import ChapterEnd
from spielkiste.girders.screens.editor import Editor, EditorWays
from spielkiste.girders.screens.end import End, EndWays
from spielkiste.girders.screens.level_form import LevelForm, LevelFormWays
from spielkiste.girders.screens.level_map import LevelMap
from spielkiste.girders.screens.menu import MainMenu, MenuWays
from spielkiste.girders.screens.my_levels import MyLevels, MyLevelsWays
from spielkiste.girders.screens.play import Play
from spielkiste.girders.screens.puzzles import Puzzles
from spielkiste.girders.screens.scores import Scores
from spielkiste.girders.screens.sharing import paste_level
from spielkiste.girders.screens.small_play import SmallPlay
from spielkiste.girders.screens.small_routes import SharedWays, SmallRoutes
from spielkiste.girders.screens.watch import Watch
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.scene import Scene
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import refuse, refuse_file
from spielkiste.shell.widgets.file_chooser import choose_file
from spielkiste.storage.errors import FileError
from spielkiste.work import Work


class Routes:
    def __init__(self, app: App) -> None:
        self._app = app
        self.career = Career(shipped_packs(), app.family)
        ways = MenuWays(
            play=self.play,
            levels=self.show_levels,
            puzzles=self.show_puzzles,
            scores=self.show_scores,
            editor=self.edit,
            dropped=self._take_file,
            paste=self._paste,
        )
        self._small = SmallRoutes(app, self.career, SharedWays(self._open, self.play, self._play_gentle_puzzle))
        self._menu = MainMenu(app, self.career, ways, self._small)
        self._last_folder: Path | None = None

    def show_menu(self) -> None:
        if self._menu in self._app.scenes:
            self._app.return_to(self._menu)
        else:
            self._app.push(self._menu)

    def show_levels(self) -> None:
        def refresh() -> None:
            level_map.show(read_open_chapter(self.career))

        def turn_to(pack: Pack) -> None:
            self.career.open_pack = pack
            refresh()

        others = [
            Entry("mine", _("My levels"), self._show_my_levels, "heart"),
            Entry("file", _("Choose a level file"), self._choose_level_file, "folder"),
        ]
        cards = CardWays(self.play, self._watch_best, refresh)
        level_map = LevelMap(self._app, read_open_chapter(self.career), cards, turn_to, others)
        self._open(level_map)

    def show_puzzles(self) -> None:
        self._open(Puzzles(self._app, self.career.puzzles, SolvedDays(self._app.family), self.play_puzzle))

    def play_puzzle(self, puzzle_id: PuzzleId) -> None:
        self._app.push(Building(self._app, Work(self.career.puzzles.opened(puzzle_id)), self.play))

    def _play_gentle_puzzle(self) -> None:
        self.play_puzzle(self.career.puzzles.next_gentle)

    def try_again(self, subject: str) -> None:
        """Plays the level in which the player's record was beaten."""
        self.show_menu()
        level = level_named(subject)
        if isinstance(level, PuzzleId):
            self.play_puzzle(level)
        elif level:
            self.play(level)

    def show_scores(self) -> None:
        self._open(Scores(self._app, ScorePages(self.career.packs, self._app.family), self._choose_score_file))

    def play(self, stage: Stage, warnings: Iterable[str] = ()) -> None:
        if self._refuses(stage):
            return
        round_ = self.career.start(stage)
        if self._app.is_for_a_small_child:
            self._open(SmallPlay(self._app, round_, partial(self._small.show_end, round_), self._small.show_pictures))
        else:
            self._open(Play(self._app, round_, partial(self._show_end, round_), partial(self._show_moves, stage)))
        self._warn(warnings)

    def open_code(self, code: str) -> None:
        """Plays the level that a link has brought."""
        self.show_menu()
        try:
            level = linked_level(code)
        except FileError as error:
            refuse_file(self._app, error)
        else:
            self._receive(level)

    def watch(self, stage: Stage, moves: list[TimedMove], until: int | None = None) -> None:
        if not self._refuses(stage):
            self._open(Watch(self._app, stage, moves, until))

    def edit(self, opened: tuple[Level, Path | None] | None = None) -> None:
        """Opens the editor. `opened` is a level and the file to save it to; without it, the last draft is shown."""
        draft = Draft(self._app.notify, self._app.device.traits.has_folders)
        if draft.has_changes:
            self._app.notify(_("Your unsaved level is still here."))

        def take_file(path: Path) -> None:
            self._app.return_to(editor)
            if stage := self._read_level(path):
                editor.open(stage.level, file_to_save_to(stage, path))

        def choose_level() -> None:
            choose_file(self._app, _("Choose a level file"), draft.folder, (".txt",), take_file)

        editor = Editor(self._app, draft, EditorWays(self._test_play, self._show_moves, choose_level, take_file))
        self._open(editor)
        if opened:
            editor.open(*opened)

    def _open(self, scene: Scene) -> None:
        self.show_menu()
        self._app.push(scene)

    def _refuses(self, stage: Stage) -> bool:
        """Tells the player if the level is too much for the window."""
        if cause := why_too_busy(stage.level):
            if self._menu not in self._app.scenes:
                self.show_menu()
            refuse(self._app, cause)
        return cause is not None

    def _show_end(self, round_: Round) -> None:
        ways = EndWays(
            next_level=self._way_on_from(round_.stage) if round_.game.all_saved else None,
            rewind=partial(self._rewind, round_),
            restart=partial(self.play, round_.stage),
            level_list=partial(self._show_list_of, round_.stage),
            menu=self.show_menu,
        )
        self._app.push(End(self._app, round_, self.career, ways))

    def _show_list_of(self, stage: Stage) -> None:
        if isinstance(stage, Puzzle):
            self.show_puzzles()
            return
        self.show_levels()
        if isinstance(stage, RatedStage) and not isinstance(stage, PackStage):
            self._show_my_levels()

    def _way_on_from(self, stage: Stage) -> Callable[[], object] | None:
        """What “Next level” does after a win. None if there is no next one."""
        if isinstance(stage, Puzzle):
            if stage.is_gentle:
                return self._play_gentle_puzzle
            is_daily = not isinstance(stage.id.seed, int)
            if is_daily:
                return self.show_puzzles
            return partial(self.play_puzzle, self.career.puzzles.next_in_series)
        if not isinstance(stage, PackStage):
            return None
        pack = self.career.packs.pack_of(stage)
        if following := self.career.packs.after(stage):
            go_on = partial(self.play, following)
        else:
            go_on = partial(self._show_chapter_end, pack, self.show_puzzles, is_finale=True)
        if stage is pack.stages[-1]:
            return partial(self._show_chapter_end, pack, go_on)
        return go_on

    def _show_chapter_end(self, pack: Pack, go_on: Callable[[], object], is_finale: bool = False) -> None:
        self._open(ChapterEnd(self._app, pack, go_on, is_finale))

    def _show_my_levels(self) -> None:
        def refresh() -> None:
            my_levels.show(read_page(self.career, my_levels.page.number))

        def turn(step: int) -> None:
            my_levels.show(turn_page(self.career, my_levels.page, step))

        cards = CardWays(self.play, self._watch_best, refresh)
        ways = MyLevelsWays(turn, partial(self._show_level_form, changed=refresh), self._paste)
        my_levels = MyLevels(self._app, read_page(self.career), cards, ways)
        self._app.push(my_levels)

    def _show_level_form(self, level: OwnLevel, changed: Callable[[], object]) -> None:
        def rename(title: str) -> None:
            rename_level(level.file, title, self.career.packs, self._app.notify)
            changed()

        def delete() -> None:
            delete_level(level.file, self.career.packs)
            changed()

        def edit() -> None:
            if stage := self._read_level(level.file):
                self.edit((stage.level, level.file))

        download = partial(self._app.device.download, level.file)
        self._app.push(LevelForm(self._app, level.title, LevelFormWays(rename, delete, edit, download)))

    def _paste(self) -> None:
        paste_level(self._app, self._receive)

    def _receive(self, level: Level) -> None:
        self.play(received(level, self._app.notify), missing_parts(level))

    def _rewind(self, round_: Round) -> None:
        round_.rewind_from_the_end()
        self._app.pop()

    def _test_play(self, stage: Stage) -> None:
        if self._refuses(stage):
            return
        round_ = Round(stage)

        def report_back() -> None:
            self._app.pop()
            self._app.notify(minis_saved(round_.game.saved, round_.game.total))

        self._app.push(Play(self._app, round_, report_back, partial(self._show_moves, stage)))

    def _show_moves(self, stage: Stage, moves: list[TimedMove], until: int | None = None) -> None:
        self._app.push(Watch(self._app, stage, moves, until))

    def _watch_best(self, stage: Stage) -> None:
        if moves := self.career.best_run(stage):
            self._show_moves(stage, moves)

    def _choose_level_file(self) -> None:
        folder = self._last_folder or folder_to_choose_from()
        choose_file(self._app, _("Choose a level file"), folder, (".txt",), self._take_file)

    def _choose_score_file(self, chosen: Callable[[Path], object]) -> None:
        title = _("Choose a high-score file")
        choose_file(self._app, title, highscores.highscore_folder(), (".txt",), chosen)

    def _take_file(self, path: Path) -> None:
        if highscores.is_highscore_file(path):
            self.show_scores()
            self._app.scene.take_file(path)
            return
        if self._app.device.traits.has_folders:
            self._last_folder = path.parent
        if stage := self._read_level(path):
            self.career.chosen = stage
            self.show_menu()
            self._menu.rebuild(keep_focus=False)
            self._app.notify(_("“{name}” is loaded. Press Start!").format(name=stage.title))

    def _read_level(self, path: Path) -> Stage | None:
        try:
            stage, warnings = self.career.packs.open(path)
        except FileError as error:
            refuse_file(self._app, error)
            return None
        self._warn(warnings)
        return stage

    def _warn(self, warnings: Iterable[str]) -> None:
        for warning in warnings:
            self._app.notify(warning)
