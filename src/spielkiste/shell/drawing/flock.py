"""Many small pictures that move, such as sweets and snowflakes, drawn in one go."""

from collections.abc import Iterable
from math import floor

from spielkiste.device.protocol import Image, Pixel
from spielkiste.geometry import CENTRE, Point
from spielkiste.shell.drawing.canvas import Canvas

Placed = tuple[str, float, float]  # a picture, and where its anchor lies on the canvas


def draw_flock(canvas: Canvas, flock: Iterable[Placed], anchor: Point = CENTRE) -> None:
    """The same as `canvas.picture` for each of them, but every picture is looked up and measured only once."""
    scale = canvas.scale
    left, top = canvas.to_pixels(0, 0)
    known: dict[str, tuple[Image, int, int]] = {}  # each with the corner that it would have at (0, 0)
    placed: list[tuple[Image, Pixel]] = []
    for name, x, y in flock:
        if name not in known:
            image = canvas.art.image(name, scale)
            if image is None:
                continue
            width, height = image.size
            known[name] = image, left - round(width * anchor[0]), top - round(height * anchor[1])
        image, across, down = known[name]
        placed.append((image, (across + floor(x * scale + 0.5), down + floor(y * scale + 0.5))))
    if placed:
        canvas.painter.draw_many(placed)
