"""A level in small, as it is before anything is built."""

from spielkiste.geometry import Rect
from spielkiste.girders.play.stages import Stage
from spielkiste.girders.screens.board import Board
from spielkiste.girders.screens.look import NIGHT
from spielkiste.girders.screens.view import View
from spielkiste.shell.drawing.art import Art, Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.sticker import Sticker
from spielkiste.shell.widgets.layout import inset

THUMBNAIL_TILE = 11


class Thumbnail:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._sticker = Sticker()

    def needs(self, canvas: Canvas, art: Art, area: Rect) -> list[Need]:
        return self._board_in(area, canvas).needs_unplayed(art)

    def draw(self, canvas: Canvas, area: Rect) -> None:
        self._sticker.draw(canvas, area, self._stage.name, self._paint)

    def _paint(self, canvas: Canvas, area: Rect) -> None:
        canvas.plate(area, NIGHT)
        with canvas.clipped(inset(area, 3)):
            self._board_in(area, canvas).draw_unplayed(canvas)

    def _board_in(self, area: Rect, canvas: Canvas) -> Board:
        level = self._stage.level
        tile: float = THUMBNAIL_TILE
        if self._stage.figure:  # all of the picture is to be seen, as large as it can be
            tile = min(area.width / level.width, area.height / level.height)
        # A larger area than the picture keeps the level centred where its border is cut off.
        view = View(level, inset(area, -30), canvas, largest=tile)
        return Board(view, self._stage.look, self._stage.figure)
