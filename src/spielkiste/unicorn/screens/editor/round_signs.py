"""Small round signs on the sheet."""

from spielkiste.geometry import Point
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.theme import WHITE

ICON_SHARE = 1.4  # of the radius


def icon_need(icon: str, radius: float) -> Need:
    return Canvas.icon_need(icon, round(ICON_SHARE * radius))


def draw_icon(canvas: Canvas, icon: str, middle: Point, colour: str, radius: float) -> None:
    canvas.circle(*middle, WHITE, radius + 2.5)
    canvas.circle(*middle, colour, radius)
    canvas.icon(icon, *middle, WHITE, round(ICON_SHARE * radius))
