"""How a gear looks."""

import math

from spielkiste.locale import later
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.unicorn.rules.toys.gear import Gear
from spielkiste.unicorn.screens.props import on_canvas
from spielkiste.unicorn.screens.sprays import DROPS
from spielkiste.unicorn.screens.toys.time_left import draw_time_left
from spielkiste.unicorn.screens.toys.view import Look, View


def _draw(canvas: Canvas, gear: Gear, view: View) -> None:
    if not view.seen.holds(*gear.cell):
        return
    x, y = on_canvas(view.origin, *gear.middle)
    if gear in view.world.stuck:
        canvas.picture("toy-gear-jammed", x + math.sin(view.clock * 1.3), y)
        draw_time_left(canvas, gear, view)
    else:
        canvas.picture("toy-gear-free", x, y, angle=int(view.clock) * 6)


LOOK = Look(
    _draw,
    icon="toy-gear-free",
    portrait="pictogram-gear",
    title=later("Gear"),
    help=later("Gum jams it, and its platforms stand still."),
    sound="jam",
    sprays=(DROPS,),
)
