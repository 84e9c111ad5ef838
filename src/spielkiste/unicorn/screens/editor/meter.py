"""Shows what a number means: as that many figures, or as bars that rise."""

import math
from typing import NamedTuple

from spielkiste.geometry import BOTTOM_LEFT, Rect
from spielkiste.locale import _
from spielkiste.shell.drawing.art import Art, Need
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import SUBHEADING
from spielkiste.shell.theme import WELL
from spielkiste.shell.widgets.layout import REST, columns, inset, row_of
from spielkiste.unicorn.play.editing.settings import steps_of
from spielkiste.unicorn.rules.properties import Number
from spielkiste.unicorn.screens.editor.cards import Piece
from spielkiste.unicorn.screens.editor.setting_looks import SettingLook
from spielkiste.unicorn.screens.look import THEME

UNLIT = "#e6d9c6"
FIGURES_IN_A_ROW = 10
ROOM_FOR_A_COUNT = 56
ROOM_FOR_WORDS = 220


class Meter(NamedTuple):
    rect: Rect
    setting: Number
    look: SettingLook
    value: float
    figure: str

    @property
    def words(self) -> str:
        if self.value == 0 and self.look.at_zero:
            return _(self.look.at_zero[0])
        return self.look.words(self.value)

    @property
    def _places(self) -> list[Rect]:
        """Of the picture, and of the words."""
        return columns(inset(self.rect, 12, 6), REST, ROOM_FOR_A_COUNT if self.figure else ROOM_FOR_WORDS, gap=6)

    @property
    def _pieces(self) -> list[Piece]:
        if self.value == 0 and self.look.at_zero:
            return [Piece(self.look.at_zero[1])]
        if not self.figure:
            return []
        count = int(self.value)
        down = math.ceil(count / FIGURES_IN_A_ROW)
        across = max(6, min(count, FIGURES_IN_A_ROW))
        places = [divmod(index, across) for index in range(count)]
        size = 1 if down == 1 else 1.2 / down
        return [Piece(self.figure, size, (column + 1) / (across + 1), (row + 0.5) / down) for row, column in places]

    def needs(self, art: Art) -> list[Need]:
        return [piece.need(art, self._places[0]) for piece in self._pieces]

    def draw(self, canvas: Canvas) -> None:
        picture, words = self._places
        canvas.plate(self.rect, WELL)
        pieces = self._pieces
        for piece in pieces:
            piece.draw(canvas, picture)
        if not pieces:
            self._draw_bars(canvas, inset(picture, 0, 6))
        canvas.label(self.words, words, SUBHEADING, MIDDLE)

    def _draw_bars(self, canvas: Canvas, area: Rect) -> None:
        steps = [step for step in steps_of(self.setting) if step]
        for index, (step, place) in enumerate(zip(steps, row_of(len(steps), area, gap=3), strict=True)):
            height = area.height * (index + 3) / (len(steps) + 2)
            bar = Rect.at(place.bottom_left, (place.width, height), BOTTOM_LEFT)
            canvas.fill(bar, THEME.accent if step <= self.value else UNLIT)
