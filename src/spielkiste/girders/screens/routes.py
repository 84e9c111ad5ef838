"""Which screen of Girders follows which. It asks the play floor for what each one shows."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from spielkiste.girders.play import highscores
from spielkiste.girders.play.cards import read_open_chapter
from spielkiste.girders.play.career import Career
from spielkiste.girders.play.codes import linked_parcel
from spielkiste.girders.play.contests import level_named
from spielkiste.girders.play.formats import why_too_busy
from spielkiste.girders.play.level_notes import read_notes
from spielkiste.girders.play.my_levels import folder_to_choose_from
from spielkiste.girders.play.packs import Pack, PackStage, shipped_packs
from spielkiste.girders.play.puzzles.puzzle import Puzzle, PuzzleId
from spielkiste.girders.play.round import Round
from spielkiste.girders.play.score_pages import ScorePages
from spielkiste.girders.play.solved_days import SolvedDays
from spielkiste.girders.play.stages import RatedStage, Stage
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.girders.screens.building import Building
from spielkiste.girders.screens.card_screen import CardWays
from spielkiste.girders.screens.chapter_end import ChapterEnd
from spielkiste.girders.screens.coming_alive import ComingAlive, comes_alive
from spielkiste.girders.screens.end import End, EndWays
from spielkiste.girders.screens.level_map import LevelMap
from spielkiste.girders.screens.menu import MainMenu, MenuWays
from spielkiste.girders.screens.own_routes import MainWays, OwnRoutes
from spielkiste.girders.screens.play import Play
from spielkiste.girders.screens.puzzles import Puzzles
from spielkiste.girders.screens.round_screen import RoundScreen
from spielkiste.girders.screens.scores import Scores
from spielkiste.girders.screens.small_play import SmallPlay
from spielkiste.girders.screens.small_routes import SharedWays, SmallRoutes
from spielkiste.girders.screens.watch import Watch
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.clipboard import take_code
from spielkiste.shell.scene import Scene
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import closing, refuse
from spielkiste.shell.widgets.file_chooser import choose_file
from spielkiste.work import Work


class Routes:
    def __init__(self, app: App) -> None:
        self._app = app
        self.career = Career(shipped_packs(), app.family)
        main_ways = MainWays(self._open, self.play, self._refuses, self._show_moves, self._watch_best, self._take_file)
        self.own = OwnRoutes(app, self.career, main_ways)
        ways = MenuWays(
            play=self.play,
            levels=self.show_levels,
            puzzles=self.show_puzzles,
            scores=self.show_scores,
            editor=self.edit,
            dropped=self._take_file,
            paste=self.own.paste,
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
            Entry("mine", _("My levels"), self.own.show_my_levels, "heart"),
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
        level = level_named(subject, read_notes(self._app.notify))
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
        screen: RoundScreen
        if self._app.is_for_a_small_child:
            screen = SmallPlay(self._app, round_, lambda: self._end(screen), self._small.show_pictures)
        else:
            screen = Play(self._app, round_, lambda: self._end(screen), partial(self._show_moves, stage))
        screen.board.hat = self.career.hat
        self._open(screen)
        self._warn(warnings)

    def open_code(self, code: str) -> None:
        """Receives the level that a link has brought."""
        self.show_menu()
        take_code(self._app, code, linked_parcel, self.own.receive)

    def watch(self, stage: Stage, moves: list[TimedMove], until: int | None = None) -> None:
        if not self._refuses(stage):
            self._open(Watch(self._app, stage, moves, until))

    def edit(self, opened: tuple[Stage, Path | None] | None = None) -> None:
        """Opens the editor. `opened` is a level and the file to save it to; without it, the last draft is shown."""
        self.own.edit(opened)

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

    def _end(self, screen: RoundScreen) -> None:
        """A level that is a picture comes alive before the end screen covers it."""
        round_ = screen.round
        show_end = partial(self._small.show_end if isinstance(screen, SmallPlay) else self._show_end, round_)
        if round_.game.all_saved and comes_alive(round_.stage):
            self._app.push(
                ComingAlive(self._app, round_.stage, round_.game, screen.board, closing(self._app, show_end))
            )
        else:
            show_end()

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
            self.own.show_my_levels()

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

    def _rewind(self, round_: Round) -> None:
        round_.rewind_from_the_end()
        self._app.pop()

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
        if stage := self.own.take_file(path):
            self.career.chosen = stage
            self.show_menu()
            self._menu.rebuild(keep_focus=False)
            self._app.notify(_("“{name}” is loaded. Press Start!").format(name=stage.title))

    def _warn(self, warnings: Iterable[str]) -> None:
        for warning in warnings:
            self._app.notify(warning)
