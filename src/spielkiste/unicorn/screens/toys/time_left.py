"""The ring that shows how long gum will stick to a toy."""

from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.toys.sticky import StickyToy
from spielkiste.unicorn.screens.look import PINK
from spielkiste.unicorn.screens.props import on_canvas
from spielkiste.unicorn.screens.toys.view import View

RADIUS = 47


def draw_time_left(canvas: Canvas, toy: StickyToy, view: View) -> None:
    if toy.seconds:
        share = (view.world.stuck[toy] - view.clock) / (toy.seconds * tuning.SECOND)
        canvas.gauge(*on_canvas(view.origin, *toy.middle), PINK, RADIUS, max(0, share), 6)
