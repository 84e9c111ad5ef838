"""The playroom behind the toy chest."""

from spielkiste.geometry import TOP_LEFT, Rect
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import HEIGHT, WIDTH, Canvas

# The room goes on round the backdrop, for a window of another shape. It repeats sideways.
ROOM_WIDTH = 640
ROOM_MARGIN = 240
RUG_TOP = 700


def room_needs(canvas: Canvas) -> list[Need]:
    return [Need("backdrop"), Need("room"), Need("rug")] if _shows_more(canvas) else [Need("backdrop")]


def draw_room(canvas: Canvas) -> None:
    """The chest must line up with the boxes, so the backdrop is never enlarged."""
    if _shows_more(canvas):
        _draw_surroundings(canvas)
    canvas.picture("backdrop", 0, 0, TOP_LEFT)


def _shows_more(canvas: Canvas) -> bool:
    return canvas.bounds.size != (WIDTH, HEIGHT)


def _draw_surroundings(canvas: Canvas) -> None:
    bounds = canvas.bounds
    if bounds.top < -ROOM_MARGIN:  # an upright window, in which wall and floor go on plain
        edges = canvas.art.edges("room")
        canvas.fill(Rect.between(bounds.left, bounds.top, bounds.right, 0), edges.top_colour)
        canvas.fill(Rect.between(bounds.left, HEIGHT, bounds.right, bounds.bottom), edges.bottom_colour)
    canvas.band(Need("room"), 0, HEIGHT + ROOM_MARGIN)
    canvas.picture("rug", 0, RUG_TOP, TOP_LEFT)
