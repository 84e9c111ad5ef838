"""The start menu of Unicorn Bubblegum."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import LOGO
from spielkiste.shell.screens.help import help_entry
from spielkiste.shell.screens.options import options_entry
from spielkiste.shell.screens.title import FIRST_LINE, TitleMenu
from spielkiste.shell.theme import INK, WHITE
from spielkiste.shell.widgets.button import Entry
from spielkiste.unicorn.screens.help import help_pages
from spielkiste.unicorn.screens.look import PINK, THEME


class MenuWays(NamedTuple):
    start: Callable[[], object]
    scores: Callable[[], object]
    my_levels: Callable[[], object]
    dropped: Callable[[Path], object]
    # For a small child.
    next_level: Callable[[], object]
    world_map: Callable[[], object]
    wardrobe: Callable[[], object]


class MainMenu(TitleMenu):
    def __init__(self, app: App, ways: MenuWays) -> None:
        super().__init__(app, THEME)
        self._ways = ways

    def build(self) -> None:
        if self.app.is_for_a_small_child:
            self._add_a_small_childs_entries()
        else:
            self._add_all_entries()

    def _add_a_small_childs_entries(self) -> None:
        others = [
            Entry("map", _("Map"), self._ways.world_map, "map"),
            Entry("wardrobe", _("Wardrobe"), self._ways.wardrobe, "hat"),
        ]
        self.add_large_entries(Entry("start", _("Start game"), self._ways.next_level, "play"), others)

    def _add_all_entries(self) -> None:
        entries = [
            Entry("start", _("Start game"), self._ways.start, "play"),
            Entry("my-levels", _("My levels"), self._ways.my_levels, "pencil"),
            options_entry(self.app),
            Entry("scores", _("High scores"), self._ways.scores, "trophy"),
            Entry("quit", _("Quit game"), self.app.quit, "power"),
        ]
        self.add_entries(entries, [help_entry(self.app, help_pages)])

    def take_file(self, path: Path) -> bool:
        self._ways.dropped(path)
        return True

    def paint(self, canvas: Canvas, between: float) -> None:
        line = FIRST_LINE.moved(0, -24) if self.app.is_for_a_small_child else FIRST_LINE  # clear of the large button
        canvas.label("Unicorn", line, LOGO.coloured(WHITE, INK), MIDDLE)
        canvas.label("Bubblegum", line.moved(0, LOGO.size), LOGO.coloured(PINK, INK), MIDDLE)
