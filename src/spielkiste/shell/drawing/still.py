"""The part of a scene that seldom changes, kept as one picture."""

from collections.abc import Callable

from spielkiste.device.protocol import Image
from spielkiste.geometry import TOP_LEFT, Rect
from spielkiste.shell.drawing.canvas import Canvas


class Still:
    """Paints once, and after that only copies."""

    def __init__(self) -> None:
        self._image: Image | None = None
        self._shows: object = None

    def draw(self, canvas: Canvas, shows: object, paint: Callable[[Canvas], None], area: Rect | None = None) -> None:
        """Fills the area, or else the whole canvas. `paint` is called only if something differs from the last time."""
        area = area or canvas.bounds
        if self._image is not None and self._shows == (canvas, area, shows):
            canvas.image(self._image, *area.top_left, TOP_LEFT)
            return
        paint(canvas)
        self._shows = canvas, area, shows
        self._image = canvas.capture(area, discarded=self._image)
