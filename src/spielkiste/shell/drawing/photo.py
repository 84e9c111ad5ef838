"""A photo on the screen."""

from collections.abc import Callable

from spielkiste.device.protocol import Image
from spielkiste.geometry import TOP_LEFT, Rect
from spielkiste.shell.drawing.canvas import Canvas


class PhotoPrint:
    """It is black until the device has decoded it, and stays so if it is damaged."""

    def __init__(self, canvas: Canvas, jpeg: bytes, rect: Rect, developed: Callable[[], object]) -> None:
        self._rect = rect
        self._image: Image | None = None

        def keep(image: Image | None) -> None:
            self._image = image
            developed()

        box = canvas.pixel_box(rect)
        canvas.graphics.decode(jpeg, (box.width, box.height), keep)

    def draw(self, canvas: Canvas) -> None:
        if self._image is None:
            canvas.fill(self._rect, "#000000")
        else:
            canvas.image(self._image, *self._rect.top_left, TOP_LEFT)
