"""Four corners round each part that might be taken for scenery."""

from collections.abc import Iterable
from weakref import WeakKeyDictionary

from spielkiste.device.protocol import Image
from spielkiste.device.shapes import Polygon
from spielkiste.geometry import BOTTOM_LEFT, BOTTOM_RIGHT, TOP_LEFT, TOP_RIGHT, Point, Rect
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.theme import WHITE
from spielkiste.unicorn.screens.look import PLUM

ARM = 13
THICKNESS = 5  # with its rim
RIM = 1

_kept: WeakKeyDictionary[Canvas, dict[Point, Image]] = WeakKeyDictionary()


def draw_corners(canvas: Canvas, rects: Iterable[Rect]) -> None:
    if canvas not in _kept:
        _kept[canvas] = _images(canvas)
    images = _kept[canvas]
    for rect in rects:
        for anchor, image in images.items():
            canvas.image(image, rect.left + anchor[0] * rect.width, rect.top + anchor[1] * rect.height, anchor)


def _images(canvas: Canvas) -> dict[Point, Image]:
    scale = canvas.scale
    side = round(ARM * scale)

    def angle(anchor: Point, inset: float, colour: str) -> Polygon:
        outer, inner, end = inset * scale, (THICKNESS - inset) * scale, side - inset * scale
        at_the_top_left = (outer, outer), (end, outer), (end, inner), (inner, inner), (inner, end), (outer, end)
        return Polygon([(abs(anchor[0] * side - x), abs(anchor[1] * side - y)) for x, y in at_the_top_left], colour)

    return {
        anchor: canvas.graphics.shape((side, side), [angle(anchor, 0, PLUM), angle(anchor, RIM, WHITE)])
        for anchor in (TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT)
    }
