"""How a flood looks."""

import math
from collections.abc import Iterator
from functools import lru_cache

from spielkiste.geometry import TOP_LEFT, Point, Rect
from spielkiste.locale import later
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.flock import Placed, draw_flock
from spielkiste.shell.theme import CREAM, Plate
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.terrain import Area, Ground
from spielkiste.unicorn.rules.toys.flood import DRAINING_SPEED, Flood, is_draining, surface_of
from spielkiste.unicorn.screens.look import TILE
from spielkiste.unicorn.screens.props import on_canvas
from spielkiste.unicorn.screens.toys.view import Look, View

RIVER_COLOUR = "#53281a"
SURFACE_IN_WAVE = 20  # how far below the top of its picture a wave's surface lies
WAVE_WIDTH, WAVE_HEIGHT = 192, 144
BUBBLE_WAY = 5  # tiles that a bubble rises
BUBBLE_TICKS = 150  # and how long it takes


def surface_shown(flood: Flood, view: View) -> float:
    """Between two ticks. A draining flood was higher a moment ago, and not lower."""
    world = view.world
    if is_draining(flood, world, view.unicorns):
        return max(flood.area.top, surface_of(flood, world) - DRAINING_SPEED * tuning.TICK * view.behind)
    return surface_of(flood, world, view.behind)


def _draw(canvas: Canvas, flood: Flood, view: View) -> None:
    area = flood.area
    if area.left > view.seen.right or area.right < view.seen.left:
        return
    river, bed = _river_under(flood, view.world.level)
    surface = min(river, surface_shown(flood, view))
    body = _rect_of(Area(area.left, surface, area.right, bed), view.origin)
    crest = body.top - SURFACE_IN_WAVE
    shown = Rect.between(body.left, crest - TILE / 2, body.right, body.bottom).intersection(canvas.bounds)
    if shown.width <= 0 or shown.height <= 0:
        return
    with canvas.clipped(shown):
        canvas.fill(Rect.between(shown.left, crest + WAVE_HEIGHT - 1, shown.right, shown.bottom), RIVER_COLOUR)
        _draw_waves(canvas, "toy-flood-swell", shown, body.left - view.clock * 0.7, crest - 10)
        _draw_waves(canvas, "toy-flood-wave", shown, body.left + view.clock * 1.1, crest)
        draw_flock(canvas, _bubbles(shown, surface, view))


def _draw_waves(canvas: Canvas, picture: str, shown: Rect, shift: float, top: float) -> None:
    """One of them begins at `shift`."""
    first = shown.left - (shown.left - shift) % WAVE_WIDTH
    count = math.ceil((shown.right - first) / WAVE_WIDTH)
    draw_flock(canvas, [(picture, first + index * WAVE_WIDTH, top) for index in range(count)], TOP_LEFT)


def _bubbles(shown: Rect, surface: float, view: View) -> Iterator[Placed]:
    """One in each column, which grows as it rises, and bursts at the surface."""
    first = math.floor((shown.left - view.origin[0]) / TILE)
    for column in range(first, first + math.ceil(shown.width / TILE) + 1):
        age = (view.clock / BUBBLE_TICKS + column * column * 0.37) % 1  # the odd number keeps neighbours out of step
        x = column + 0.5 + 0.15 * math.sin(age * 14)
        y = surface + max(0, 0.94 - age) * BUBBLE_WAY
        size = 3 if age > 0.94 else int(age * 3)
        yield f"toy-flood-bubble-{size}", *on_canvas(view.origin, x, y)


@lru_cache(maxsize=8)
def _river_under(flood: Flood, level: Level) -> tuple[float, float]:
    """The surface and the bed of the river from which it rises. Without one, both are the flood's own bottom."""
    area = flood.area
    columns = range(math.floor(area.left), math.ceil(area.right))

    def is_river(row: int) -> bool:
        return all(level.ground(column, row) == Ground.CHOCOLATE for column in columns)

    top = bed = math.floor(area.bottom)
    while is_river(top - 1):
        top -= 1
    while is_river(bed):
        bed += 1
    if top == bed:
        return area.bottom, area.bottom
    return min(area.bottom, top + 0.1), max(area.bottom, bed)


def _draw_reach(canvas: Canvas, flood: Flood, origin: Point) -> None:
    canvas.fill(_rect_of(flood.area, origin), RIVER_COLOUR, alpha=0.3)


def _rect_of(area: Area, origin: Point) -> Rect:
    size = (area.right - area.left) * TILE, (area.bottom - area.top) * TILE
    return Rect.at(on_canvas(origin, area.left, area.top), size)


LOOK = Look(
    _draw,
    icon="pictogram-flood",
    portrait="pictogram-flood",
    title=later("Flood"),
    help=later("The chocolate rises. Climb!"),
    sound="flood",
    mural="toy-flood",
    is_in_front=True,
    draw_reach=_draw_reach,
    badge=Plate("#9a5a34", RIVER_COLOUR, outline=CREAM, gloss=False, shadow=False),
    flows=lambda flood: "up",
)
