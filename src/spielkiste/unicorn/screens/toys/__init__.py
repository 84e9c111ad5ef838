"""How each kind of toy looks and sounds, and what the help says of it. Each has a file here."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from spielkiste.geometry import Point
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.terrain import Area
from spielkiste.unicorn.rules.toy import RectangleToy, Toy
from spielkiste.unicorn.rules.toys.kinds import name_of
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import World
from spielkiste.unicorn.screens.look import TILE
from spielkiste.unicorn.screens.tiles import draw_tiles
from spielkiste.unicorn.screens.toys import flood, gear, geyser, plate, target, wind
from spielkiste.unicorn.screens.toys.view import OVERVIEW_CLOCK as OVERVIEW_CLOCK
from spielkiste.unicorn.screens.toys.view import Look, View

LOOKS: dict[str, Look[Any]] = {
    "target": target.LOOK,
    "gear": gear.LOOK,
    "geyser": geyser.LOOK,
    "wind": wind.LOOK,
    "flood": flood.LOOK,
    "plate": plate.LOOK,
}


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


def draw_toys_in_front(
    canvas: Canvas, world: World, origin: Point, clock: float, behind: float, unicorns: Sequence[Unicorn] = ()
) -> None:
    for toy, look in _toys_with_looks(world.level, in_front=True):
        look.draw(canvas, toy, View(world, origin, _seen(canvas, origin), clock, behind, unicorns))


@lru_cache(maxsize=2)
def _toys_with_looks(level: Level, in_front: bool) -> list[tuple[Toy, Look[Any]]]:
    return [(toy, look_of(toy)) for toy in level.toys if look_of(toy).is_in_front == in_front]


def murals_of(level: Level) -> list[tuple[Area, str]]:
    """Where toys have the back wall painted, and how the names of those pictures begin."""
    rectangles = [toy for toy in level.toys if isinstance(toy, RectangleToy)]
    return [(toy.area, look_of(toy).mural) for toy in rectangles if look_of(toy).mural]


def draw_reaches(canvas: Canvas, level: Level, origin: Point) -> None:
    """Marks where toys will get to that cannot be seen at the start."""
    for toy in level.toys:
        if draw_reach := look_of(toy).draw_reach:
            draw_reach(canvas, toy, origin)


def _seen(canvas: Canvas, origin: Point) -> Area:
    rect = canvas.bounds.moved(-origin[0], -origin[1]).grown(4 * TILE, 4 * TILE)
    return Area(rect.left / TILE, rect.top / TILE, rect.right / TILE, rect.bottom / TILE)
