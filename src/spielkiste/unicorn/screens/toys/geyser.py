"""How a geyser looks."""

import math

from spielkiste.geometry import BOTTOM, Rect
from spielkiste.locale import later
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.unicorn.rules.toys.geyser import SPOUTING_TICKS, Geyser, beat_of, spout_of
from spielkiste.unicorn.screens.look import TILE
from spielkiste.unicorn.screens.props import on_canvas
from spielkiste.unicorn.screens.toys.view import Look, View


def _draw(canvas: Canvas, geyser: Geyser, view: View) -> None:
    if not view.seen.left < geyser.foot[0] < view.seen.right:
        return
    clock = view.clock
    x, y = on_canvas(view.origin, *geyser.foot)
    spout = spout_of(geyser, clock) * TILE
    if beat_of(geyser, clock) > 1.7 * SPOUTING_TICKS:  # it fizzes before it goes off
        spout = 30 + 4 * math.sin(clock)
    if spout:
        with canvas.clipped(Rect(x - TILE, y - spout + 12, 2 * TILE, spout - 12)):
            for piece in range(math.ceil(spout / TILE)):
                canvas.picture(canvas.art.frame("toy-geyser-jet", clock / 3), x, y - piece * TILE, BOTTOM)
        canvas.picture(canvas.art.frame("toy-geyser-crown", clock / 4), x, y - spout + 30, BOTTOM)
    canvas.picture("toy-geyser-mouth", x, y + 4, BOTTOM)


LOOK = Look(
    _draw,
    icon="toy-geyser-mouth",
    portrait="pictogram-geyser",
    title=later("Soda geyser"),
    help=later("It lifts you for two seconds, and then rests."),
    sound="geyser",
)
