"""Level select with the trail alone, and no figures."""

from functools import partial

from spielkiste.locale import _
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.text import TITLE
from spielkiste.shell.theme import WHITE
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.large_buttons import add_large_row
from spielkiste.unicorn.screens.look import PLUM
from spielkiste.unicorn.screens.world_map import CARD, HEAD, WorldMap


class SmallWorldMap(WorldMap):
    @property
    def read_aloud(self) -> str:
        words = _("This level is called: {title}").format(title=self.selected.title)
        if self._career.has_a_secret_left(self.selected):
            return _("A secret door is hidden here.") + " " + words
        return words

    def add_ways(self) -> None:
        entries = [
            Entry("start", _("Start game"), partial(self._ways.play, self.selected), "play"),
            Entry("story", _("Story"), self._ways.story, "eye"),
            Entry("my-levels", _("My levels"), self._ways.my_levels, "pencil"),
            Entry("back", _("Back"), self.back, "home"),
        ]
        add_large_row(self, CARD, entries)

    def paint(self, canvas: Canvas, between: float) -> None:
        canvas.label(self.selected.title, HEAD, TITLE.coloured(WHITE, PLUM))
        self.draw_trail(canvas)
