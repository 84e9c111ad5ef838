"""The playroom behind the toy chest."""

from spielkiste.geometry import TOP_LEFT, Rect
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import HEIGHT, WIDTH, Canvas

# The room goes on round the backdrop, for a window of another shape. It repeats sideways.
ROOM_WIDTH, ROOM_MARGIN = 640, 240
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
    bounds, room = canvas.bounds, canvas.art.surface("room", canvas.scale)
    if bounds.top < -ROOM_MARGIN:  # an upright window, in which wall and floor go on plain
        canvas.fill(Rect.at(bounds.top_left, (bounds.width, -bounds.top)), room.get_at((0, 0)).hex[:7])
        canvas.fill(Rect(bounds.left, HEIGHT, bounds.width, bounds.height), room.get_at((0, room.height - 1)).hex[:7])
    for left in range(int(bounds.left // ROOM_WIDTH) * ROOM_WIDTH, int(bounds.right) + 1, ROOM_WIDTH):
        canvas.blit(room, left, -ROOM_MARGIN, TOP_LEFT)
    canvas.picture("rug", 0, RUG_TOP, TOP_LEFT)
