"""The part of a scene that seldom changes, kept as one picture."""

from collections.abc import Callable

from spielkiste.device.protocol import Image
from spielkiste.shell.drawing.canvas import Canvas


class Still:
    """Paints once, and after that only copies."""

    def __init__(self) -> None:
        self._image: Image | None = None
        self._shows: object = None

    def draw(self, canvas: Canvas, shows: object, paint: Callable[[Canvas], None]) -> None:
        """Fills the whole canvas. `paint` is called only if the canvas or `shows` differs from the last time."""
        if self._image is not None and self._shows == (canvas, shows):
            canvas.painter.draw(self._image, (0, 0))
            return
        paint(canvas)
        self._shows = canvas, shows
        self._image = canvas.capture(canvas.bounds, discarded=self._image)
