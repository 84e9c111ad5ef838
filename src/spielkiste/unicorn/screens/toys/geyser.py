"""How a geyser looks."""

import math

from spielkiste.geometry import BOTTOM, Point, Rect
from spielkiste.locale import later
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.unicorn.rules.toys.geyser import SPOUTING_TICKS, Geyser, beat_of, spout_of
from spielkiste.unicorn.screens.look import TILE
from spielkiste.unicorn.screens.props import on_canvas
from spielkiste.unicorn.screens.toys.view import OVERVIEW_CLOCK, Look, View


def _draw(canvas: Canvas, geyser: Geyser, view: View) -> None:
    if not view.seen.left < geyser.foot[0] < view.seen.right:
        return
    clock = view.clock
    x, y = on_canvas(view.origin, *geyser.foot)
    spout = spout_of(geyser, clock) * TILE
    if beat_of(geyser, clock) > 1.7 * SPOUTING_TICKS:  # it fizzes before it goes off
        spout = 30 + 4 * math.sin(clock)
    if spout:
        _draw_spout(canvas, (x, y), spout, clock)
    canvas.picture("toy-geyser-mouth", x, y + 4, BOTTOM)


def _draw_spout(canvas: Canvas, foot: Point, spout: float, clock: float, alpha: float = 1) -> None:
    x, y = foot
    jet = canvas.art.frame("toy-geyser-jet", clock / 3)
    with canvas.clipped(Rect(x - TILE, y - spout + 12, 2 * TILE, spout - 12)):
        for piece in range(math.ceil(spout / TILE)):
            canvas.picture(jet, x, y - piece * TILE, BOTTOM, alpha=alpha)
    canvas.picture(canvas.art.frame("toy-geyser-crown", clock / 4), x, y - spout + 30, BOTTOM, alpha=alpha)


def _draw_reach(canvas: Canvas, geyser: Geyser, origin: Point) -> None:
    """One that rests at that moment shows its spout faintly."""
    if spout_of(geyser, OVERVIEW_CLOCK) < geyser.height:
        _draw_spout(canvas, on_canvas(origin, *geyser.foot), geyser.height * TILE, OVERVIEW_CLOCK, alpha=0.5)


LOOK = Look(
    _draw,
    icon="toy-geyser-mouth",
    portrait="pictogram-geyser",
    title=later("Soda geyser"),
    help=later("It lifts you for two seconds, and then rests."),
    sound="geyser",
    draw_reach=_draw_reach,
)
