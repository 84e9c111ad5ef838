"""The little flag with which every screen shows a head start."""

from spielkiste.geometry import Rect
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import LABEL
from spielkiste.shell.theme import GOLD, INK, Plate
from spielkiste.shell.widgets.layout import REST, columns, inset

BADGE_SIZE = (76, 24)
_FLAG_SIZE = 18
_PLATE = Plate("#fff3c2", GOLD, radius=11, border=1.5, gloss=False, shadow=False)
BADGE_NEED = Canvas.icon_need("flag", _FLAG_SIZE)


def draw_badge(canvas: Canvas, place: Rect, points: int) -> None:
    canvas.plate(place, _PLATE)
    flag, figure = columns(inset(place, 6, 0), _FLAG_SIZE, REST)
    canvas.icon("flag", *flag.centre, INK, _FLAG_SIZE)
    canvas.label(f"+{points}", figure, LABEL, MIDDLE)
