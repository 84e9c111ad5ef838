"""How a target looks."""

from spielkiste.locale import later
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.unicorn.rules.toys.target import Target
from spielkiste.unicorn.screens.props import on_canvas
from spielkiste.unicorn.screens.sprays import DROPS, SPARKLE
from spielkiste.unicorn.screens.toys.gates import draw_resting_clock
from spielkiste.unicorn.screens.toys.time_left import draw_time_left
from spielkiste.unicorn.screens.toys.view import Look, View


def _draw(canvas: Canvas, target: Target, view: View) -> None:
    if target.seconds:
        draw_resting_clock(canvas, target, view)
    if not view.seen.holds(*target.cell):
        return
    x, y = on_canvas(view.origin, *target.middle)
    if target in view.world.stuck:
        canvas.picture("toy-target-on", x, y)
        draw_time_left(canvas, target, view)
    else:
        canvas.picture(canvas.art.frame("toy-target-sights", view.clock / 9), x, y)
        canvas.picture("toy-target-off", x, y)
        if target.seconds:
            canvas.picture("toy-target-timed", x + 32, y - 32)


LOOK = Look(
    _draw,
    icon="toy-target-off",
    portrait="pictogram-target",
    title=later("Target and gate"),
    help=later("Gum on a target opens the nearest gate, some only for a while."),
    borrows=("toy-clock",),
    sound="target",
    sprays=(DROPS, SPARKLE),
)
