"""Shows where the tiles of the editor's sheet meet: by lines behind the level, and by dots in front of it."""

from collections.abc import Callable

from spielkiste.device.protocol import Image, Painter, PixelBox
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.theme import WHITE
from spielkiste.unicorn.screens.editor.view import SheetView
from spielkiste.unicorn.screens.look import PLUM

_COLUMNS = 8  # in one picture


class Grid:
    """Pictures of a few tiles are drawn several times as fast as long, thin lines."""

    def __init__(self, paint: Callable[[Painter], None], colour: str) -> None:
        """`paint` draws in white on a row of tiles."""
        self._paint = paint
        self._colour = colour
        self._image: Image | None = None

    @staticmethod
    def of_lines() -> "Grid":
        return Grid(_paint_lines, PLUM)

    @staticmethod
    def of_dots() -> "Grid":
        return Grid(_paint_dots, "#8a68b8")  # between the light ground and the dark walls

    def draw(self, canvas: Canvas, view: SheetView) -> None:
        tile = round(view.tile * canvas.scale)
        width = _COLUMNS * tile
        if self._image is None or self._image.size != (width, tile):
            self._image = canvas.graphics.tinted(canvas.graphics.paint((width, tile), self._paint), self._colour)
        box = canvas.pixel_box(view.area)
        x, y = canvas.to_pixels(*view.point(0, 0))
        lefts = range(box.left - (box.left - x) % tile, box.left + box.width, width)
        tops = range(box.top - (box.top - y) % tile, box.top + box.height, tile)
        canvas.painter.draw_many([(self._image, (left, top)) for top in tops for left in lefts])


def _paint_lines(painter: Painter) -> None:
    width, tile = painter.size
    painter.fill(PixelBox(0, 0, width, 1), WHITE, 0.14)
    for left in range(0, width, tile):
        painter.fill(PixelBox(left, 1, 1, tile - 1), WHITE, 0.14)


def _paint_dots(painter: Painter) -> None:
    width, tile = painter.size
    side = max(1, round(tile / 20))
    for left in range(0, width, tile):
        painter.fill(PixelBox(left, 0, side, side), WHITE, 0.5)
