"""A small child's way through Girders: the Nursery, and then gentle puzzles without end."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from spielkiste.girders.play.career import Career
from spielkiste.girders.play.puzzles.puzzle import Puzzle
from spielkiste.girders.play.round import Round
from spielkiste.girders.play.stages import Stage
from spielkiste.girders.screens.chapter_end import ChapterEnd
from spielkiste.girders.screens.picture_map import PictureMap
from spielkiste.girders.screens.small_end import SmallEnd
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.scene import Scene
from spielkiste.shell.widgets.button import Entry


class SharedWays(NamedTuple):
    """The routes that are the same for every player."""

    open_over_menu: Callable[[Scene], object]
    play: Callable[[Stage], object]
    play_gentle_puzzle: Callable[[], object]


class SmallRoutes:
    def __init__(self, app: App, career: Career, ways: SharedWays) -> None:
        self._app = app
        self._career = career
        self._ways = ways

    @property
    def start_entry(self) -> Entry:
        return Entry("start", _("Start"), self._go_on, "play")

    @property
    def levels_entry(self) -> Entry:
        return Entry("levels", _("Level"), self.show_pictures, "map")

    @property
    def puzzles_entry(self) -> Entry:
        return Entry("puzzles", _("Puzzles"), self._ways.play_gentle_puzzle, "puzzle")

    def _go_on(self) -> None:
        if stage := self._career.chosen or self._career.next_in_nursery:
            self._ways.play(stage)
        else:
            self._ways.play_gentle_puzzle()

    def show_pictures(self) -> None:
        career = self._career
        stages = career.packs.nursery.stages
        solved = {stage.name for stage in stages if career.record_of(stage)}
        next_stage = career.chosen or career.next_in_nursery
        pictures = PictureMap(
            self._app, stages, solved, next_stage, self._ways.play, self.start_entry, self.puzzles_entry
        )
        self._ways.open_over_menu(pictures)

    def show_end(self, round_: Round) -> None:
        entries = [
            Entry("next", _("Next level"), self._way_on_from(round_.stage), "play"),
            Entry("restart", _("Once more"), partial(self._ways.play, round_.stage), "restart"),
            self.levels_entry,
        ]
        self._app.push(SmallEnd(self._app, round_.game.saved, entries))

    def _way_on_from(self, stage: Stage) -> Callable[[], object]:
        """It never leaves the Nursery and the gentle puzzles."""
        nursery = self._career.packs.nursery
        if isinstance(stage, Puzzle):
            return self._ways.play_gentle_puzzle
        if stage is nursery.stages[-1]:
            return lambda: self._ways.open_over_menu(ChapterEnd(self._app, nursery, self._go_on))
        if stage in nursery.stages and (following := self._career.packs.after(stage)):
            return partial(self._ways.play, following)
        return self._go_on
