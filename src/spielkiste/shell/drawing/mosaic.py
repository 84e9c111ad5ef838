"""Many small pictures that are drawn together, such as a level's tiles."""

from collections.abc import Callable, Sequence

from spielkiste.geometry import Point
from spielkiste.shell.drawing.canvas import Canvas

Piece = tuple[str, float, float]  # a picture, and where its top left corner lies


class Mosaic:
    """The pieces keep their places to the real pixel wherever it is drawn, so that no seam opens between them."""

    def __init__(self, pieces: Sequence[Piece]) -> None:
        self._pieces = pieces
        self._names = {name for name, _x, _y in pieces}
        self._scale = 0.0
        self._in_pixels: list[tuple[str, int, int]] = []

    def draw(self, canvas: Canvas, origin: Point, picture_for: Callable[[str], str]) -> None:
        """`picture_for` turns a piece's name into that of a picture, such as the current frame of an animation."""
        scale = canvas.scale
        if scale != self._scale:
            self._scale = scale
            exact = round(scale, 6)  # that of a zoomed canvas may be a hair too small, which would open seams
            self._in_pixels = [(name, int(x * exact), int(y * exact)) for name, x, y in self._pieces]
        images = {name: canvas.art.image(picture_for(name), scale) for name in self._names}
        left, top = canvas.to_pixels(*origin)
        canvas.painter.draw_many(
            (image, (left + x, top + y)) for name, x, y in self._in_pixels if (image := images[name])
        )
