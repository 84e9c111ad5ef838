"""How wind looks."""

import itertools
import math

from spielkiste.locale import later
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.toys.wind import Wind
from spielkiste.unicorn.screens.props import on_canvas
from spielkiste.unicorn.screens.toys.view import Look, View

WIND_PATCH = 2  # one streak in so many tiles each way


def _draw(canvas: Canvas, wind: Wind, view: View) -> None:
    """Each patch has one streak, which drifts through it once a second, fading in and out."""
    area = wind.area
    seen = view.seen
    if area.left > seen.right or area.right < seen.left:
        return
    vx, vy = wind.velocity
    angle = math.degrees(math.atan2(vy, vx))
    columns = _patches_between(max(area.left, seen.left), min(area.right, seen.right))
    rows = _patches_between(max(area.top, seen.top), min(area.bottom, seen.bottom))
    for column, row in itertools.product(columns, rows):
        # The odd numbers keep neighbours out of step and out of line.
        age = (view.clock / tuning.SECOND + column * 0.37 + row * 0.61) % 1
        x = (column + row % 2 / 2) * WIND_PATCH + vx * (age - 0.5)
        y = (row + column % 3 / 3) * WIND_PATCH + vy * (age - 0.5)
        if area.holds(x, y):
            alpha = min(1, 4 * min(age, 1 - age))
            canvas.picture(f"toy-wind-{(column + row) % 3}", *on_canvas(view.origin, x, y), angle=angle, alpha=alpha)


def _patches_between(low: float, high: float) -> range:
    """With one more at each end, whose streak may drift in."""
    return range(int(low // WIND_PATCH) - 1, int(high // WIND_PATCH) + 2)


LOOK = Look(
    _draw,
    icon="pictogram-wind",
    portrait="pictogram-wind",
    title=later("Wind"),
    help=later("It carries bubbles and gum."),
    flows=lambda wind: wind.direction,
)
