"""A present's maker and its score to beat, on the picture of its card."""

from spielkiste.geometry import Rect
from spielkiste.girders.play.origins import Origin
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.text import LABEL, width_of
from spielkiste.shell.theme import CREAM, GOLD, SMOKED
from spielkiste.shell.widgets.layout import REST, columns, inset, rows

FLAG_SIZE = 20
HEIGHT = 34


def origin_needs(origin: Origin) -> list[Need]:
    return [Canvas.icon_need("flag", FLAG_SIZE)] if origin.challenge else []


def draw_origin(canvas: Canvas, picture: Rect, origin: Origin) -> None:
    """In a strip along the bottom of the picture."""
    if not origin.lines:
        return
    _above, strip = rows(inset(picture, 3), REST, HEIGHT)
    canvas.plate(strip, SMOKED)
    sender = inset(strip, 10, 0)
    if origin.challenge:
        score = str(origin.challenge.score)
        sender, flag, figure = columns(sender, REST, FLAG_SIZE + 8, width_of(score, LABEL) + 2)
        canvas.icon("flag", *flag.centre, GOLD, FLAG_SIZE)
        canvas.label(score, figure, LABEL.coloured(GOLD))
    words = origin.sender_line
    if origin.maker and width_of(words, LABEL) > sender.width:
        words = origin.maker
    canvas.label(words, sender, LABEL.coloured(CREAM))
