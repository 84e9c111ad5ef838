"""A small part of the picture that seldom changes, painted once and then stuck on whole."""

from collections.abc import Callable

from spielkiste.device.protocol import Image
from spielkiste.geometry import TOP_LEFT, Rect
from spielkiste.shell.drawing.canvas import Canvas


class Sticker:
    def __init__(self) -> None:
        self._shows: object = None
        self._image: Image | None = None

    def draw(
        self, canvas: Canvas, rect: Rect, shows: object, paint: Callable[[Canvas, Rect], None], alpha: float = 1
    ) -> None:
        """`paint` is called only if the canvas, the size or `shows` differs from the last time."""
        if self._image is None or self._shows != (canvas, rect.size, shows):
            self._shows = canvas, rect.size, shows
            self._image = canvas.painted_apart(rect.size, paint)
        canvas.image(self._image, *rect.top_left, TOP_LEFT, alpha)
