"""How each kind of toy looks and sounds, and what the help says of it."""

import itertools
import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from spielkiste.geometry import BOTTOM, TOP_LEFT, Point, Rect
from spielkiste.locale import later
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.particles import Spray
from spielkiste.unicorn.rules import space, tuning
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.terrain import Area
from spielkiste.unicorn.rules.toy import Toy
from spielkiste.unicorn.rules.toys.flood import Flood, surface_of
from spielkiste.unicorn.rules.toys.gear import Gear
from spielkiste.unicorn.rules.toys.geyser import SPOUTING_TICKS, Geyser, beat_of, spout_of
from spielkiste.unicorn.rules.toys.kinds import name_of
from spielkiste.unicorn.rules.toys.plate import Plate, gates_by_plate, is_down
from spielkiste.unicorn.rules.toys.sticky import StickyToy
from spielkiste.unicorn.rules.toys.target import Target
from spielkiste.unicorn.rules.toys.wind import Wind
from spielkiste.unicorn.rules.world import World
from spielkiste.unicorn.screens.look import PINK, PLUM, TILE
from spielkiste.unicorn.screens.props import on_canvas
from spielkiste.unicorn.screens.sprays import DROPS, SPARKLE
from spielkiste.unicorn.screens.tiles import draw_tiles

T = TypeVar("T", bound=Toy)

OVERVIEW_CLOCK = SPOUTING_TICKS / 2  # the moment at which a picture of a whole level shows its toys
RIVER_COLOUR = "#5a3018"
WIND_PATCH = 2  # one streak in so many tiles each way
RING_RADIUS = 37


class View(NamedTuple):
    """What a toy needs to know to be drawn."""

    world: World
    origin: Point  # of the level, on the canvas
    seen: Area  # the tiles in view, with a margin
    clock: float  # the world's, between two ticks
    behind: float  # the part of the last tick that is not to be shown yet


@dataclass(frozen=True)
class Look(Generic[T]):
    """The names of its pictures begin with `toy-` and the name of its kind."""

    draw: Callable[[Canvas, T, View], None]
    icon: str  # its picture in the authors' tileset
    portrait: str  # its picture in the help
    title: str
    help: str
    sound: str = ""  # when it acts
    sprays: tuple[Spray, ...] = ()  # likewise
    borrows: tuple[str, ...] = ()  # how the names begin of other pictures that it draws
    is_in_front: bool = False  # of the unicorns
    draw_reach: Callable[[Canvas, T, Point], None] | None = None  # for a picture of the whole level


def look_of(toy: Toy) -> Look[Any]:
    return LOOKS[name_of(toy)]


def pictures_for(level: Level) -> set[str]:
    """How the names begin."""
    names = set()
    for toy in level.toys:
        names.add(f"toy-{name_of(toy)}")
        names.update(look_of(toy).borrows)
    return names


def draw_toys(canvas: Canvas, world: World, origin: Point, clock: float, behind: float = 0) -> None:
    """Those behind the unicorns, over the tiles that come and go."""
    view = View(world, origin, _seen(canvas, origin), clock, behind)
    draw_tiles(canvas, world, origin, view.seen)
    for toy, look in _toys_with_looks(world.level, in_front=False):
        look.draw(canvas, toy, view)


def draw_toys_in_front(canvas: Canvas, world: World, origin: Point, clock: float, behind: float) -> None:
    for toy, look in _toys_with_looks(world.level, in_front=True):
        look.draw(canvas, toy, View(world, origin, _seen(canvas, origin), clock, behind))


@lru_cache(maxsize=2)
def _toys_with_looks(level: Level, in_front: bool) -> list[tuple[Toy, Look[Any]]]:
    return [(toy, look_of(toy)) for toy in level.toys if look_of(toy).is_in_front == in_front]


def draw_reaches(canvas: Canvas, level: Level, origin: Point) -> None:
    """Marks where toys will get to that cannot be seen at the start."""
    for toy in level.toys:
        if draw_reach := look_of(toy).draw_reach:
            draw_reach(canvas, toy, origin)


def _seen(canvas: Canvas, origin: Point) -> Area:
    rect = canvas.bounds.moved(-origin[0], -origin[1]).grown(4 * TILE, 4 * TILE)
    return Area(rect.left / TILE, rect.top / TILE, rect.right / TILE, rect.bottom / TILE)


def _draw_target(canvas: Canvas, target: Target, view: View) -> None:
    if not view.seen.holds(*target.cell):
        return
    x, y = on_canvas(view.origin, *target.middle)
    if target in view.world.stuck:
        canvas.picture("toy-target-on", x, y)
        _draw_time_left(canvas, target, view)
    else:
        canvas.picture("toy-target-off", x, y)
        if target.seconds:  # a thin ring says that the gate will close again
            canvas.gauge(x, y, PLUM, RING_RADIUS, 1, 2)


def _draw_gear(canvas: Canvas, gear: Gear, view: View) -> None:
    if not view.seen.holds(*gear.cell):
        return
    x, y = on_canvas(view.origin, *gear.middle)
    if gear in view.world.stuck:
        canvas.picture("toy-gear-jammed", x + math.sin(view.clock * 1.3), y)
        _draw_time_left(canvas, gear, view)
    else:
        canvas.picture("toy-gear-free", x, y, angle=int(view.clock) * 6)


def _draw_time_left(canvas: Canvas, toy: StickyToy, view: View) -> None:
    if toy.seconds:
        share = (view.world.stuck[toy] - view.clock) / (toy.seconds * tuning.SECOND)
        canvas.gauge(*on_canvas(view.origin, *toy.middle), PINK, RING_RADIUS, max(0, share), 6)


def _draw_plate(canvas: Canvas, plate: Plate, view: View) -> None:
    if view.seen.holds(*plate.foot):
        is_done = gates_by_plate(view.world.level)[plate] <= view.world.gone
        picture = "toy-plate-down" if is_done or is_down(plate, view.world) else "toy-plate-up"
        x, y = on_canvas(view.origin, *plate.foot)
        canvas.picture(picture, x, y + 3, BOTTOM)


def _draw_geyser(canvas: Canvas, geyser: Geyser, view: View) -> None:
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


def _draw_wind(canvas: Canvas, wind: Wind, view: View) -> None:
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


def _draw_flood(canvas: Canvas, flood: Flood, view: View) -> None:
    left = max(flood.area.left, math.floor(view.seen.left))
    right = min(flood.area.right, view.seen.right)
    top = surface_of(flood, view.world, view.behind) - space.CHOCOLATE_SURFACE
    if left < right and top < view.seen.bottom:
        filled = _rect_of(Area(left, top, right, flood.area.bottom), view.origin)
        waves = canvas.art.frame("chocolate-top", view.world.clock / 7)
        with canvas.clipped(filled):
            canvas.fill(filled.moved(0, TILE - 1), RIVER_COLOUR)
            for column in range(math.floor(left), math.ceil(right)):
                canvas.picture(waves, *on_canvas(view.origin, column, top), TOP_LEFT)


def _draw_reach_of_flood(canvas: Canvas, flood: Flood, origin: Point) -> None:
    canvas.fill(_rect_of(flood.area, origin), RIVER_COLOUR, alpha=0.3)


def _rect_of(area: Area, origin: Point) -> Rect:
    size = (area.right - area.left) * TILE, (area.bottom - area.top) * TILE
    return Rect.at(on_canvas(origin, area.left, area.top), size)


LOOKS: dict[str, Look[Any]] = {
    "target": Look(
        _draw_target,
        icon="toy-target-off",
        portrait="pictogram-target",
        title=later("Target and gate"),
        help=later("Gum on a target opens the nearest gate, some only for a while."),
        sound="target",
        sprays=(DROPS, SPARKLE),
    ),
    "gear": Look(
        _draw_gear,
        icon="toy-gear-free",
        portrait="pictogram-gear",
        title=later("Gear"),
        help=later("Gum jams it, and its platforms stand still."),
        sound="jam",
        sprays=(DROPS,),
    ),
    "geyser": Look(
        _draw_geyser,
        icon="toy-geyser-mouth",
        portrait="pictogram-geyser",
        title=later("Soda geyser"),
        help=later("It lifts you for two seconds, and then rests."),
        sound="geyser",
    ),
    "wind": Look(
        _draw_wind,
        icon="pictogram-wind",
        portrait="pictogram-wind",
        title=later("Wind"),
        help=later("It carries bubbles and gum."),
    ),
    "flood": Look(
        _draw_flood,
        icon="pictogram-flood",
        portrait="pictogram-flood",
        title=later("Flood"),
        help=later("The chocolate rises. Climb!"),
        sound="flood",
        borrows=("chocolate-top",),
        is_in_front=True,
        draw_reach=_draw_reach_of_flood,
    ),
    "plate": Look(
        _draw_plate,
        icon="toy-plate-up",
        portrait="pictogram-plates",
        title=later("Plates for two"),
        help=later("Stand on both at once, and the gate opens."),
        sound="target",
        sprays=(SPARKLE,),
    ),
}
