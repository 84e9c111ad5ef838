"""The main menu of Girders."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from spielkiste.girders.play.career import Career
from spielkiste.girders.play.stages import Stage
from spielkiste.girders.screens.help import help_pages
from spielkiste.girders.screens.look import THEME
from spielkiste.girders.screens.small_routes import SmallRoutes
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.input.events import Press
from spielkiste.shell.screens.help import help_entry
from spielkiste.shell.screens.options import options_entry
from spielkiste.shell.screens.title import TitleMenu
from spielkiste.shell.widgets.button import Entry


class MenuWays(NamedTuple):
    play: Callable[[Stage], object]
    levels: Callable[[], object]
    puzzles: Callable[[], object]
    scores: Callable[[], object]
    editor: Callable[[], object]
    dropped: Callable[[Path], object]
    paste: Callable[[], object]


class MainMenu(TitleMenu):
    def __init__(self, app: App, career: Career, ways: MenuWays, small: SmallRoutes) -> None:
        super().__init__(app, THEME)
        self._career = career
        self._ways = ways
        self._small = small

    def build(self) -> None:
        if self.app.is_for_a_small_child:
            self.add_large_entries(self._small.start_entry, [self._small.levels_entry, self._small.puzzles_entry])
            return
        entries = [
            Entry("start", _("Start"), lambda: self._ways.play(self._career.next_stage), "play"),
            Entry("levels", _("Level"), self._ways.levels, "map"),
            Entry("puzzles", _("Puzzles"), self._ways.puzzles, "calendar"),
            Entry("scores", _("High scores"), self._ways.scores, "trophy"),
            Entry("editor", _("Editor"), self._ways.editor, "pencil"),
            Entry("quit", _("Quit"), self.app.quit, "power"),
        ]
        self.add_entries(entries, [help_entry(self.app, help_pages), options_entry(self.app)])

    def press(self, press: Press) -> None:
        if press.is_paste:
            self._ways.paste()
        else:
            super().press(press)

    def take_file(self, path: Path) -> bool:
        self._ways.dropped(path)
        return True

    def paint(self, canvas: Canvas, between: float) -> None:
        if self.app.is_for_a_small_child:
            self.draw_title(canvas, _("Girders"), self._career.packs.nursery.title)
        else:
            self.draw_title(canvas, _("Girders"), _("Level: {name}").format(name=self._career.next_stage.title))
