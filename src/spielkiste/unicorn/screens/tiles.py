"""Draws the ground that comes and goes: wafer, biscuit and gates."""

import math
import re
from functools import lru_cache

from spielkiste.geometry import TOP_LEFT, Point
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.flock import Placed, draw_flock
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.terrain import PASSING, Area, Cell, Ground
from spielkiste.unicorn.rules.tiles.biscuit import CRUMBLING_TICKS
from spielkiste.unicorn.rules.world import World
from spielkiste.unicorn.screens.props import on_canvas

_PICTURES = {
    Ground.WAFER: ["toy-wafer"],
    Ground.BISCUIT: ["toy-biscuit", "toy-crumb"],
    Ground.GATE: ["toy-gate"],
    Ground.SYRUP: ["toy-raft"],
}
_PASSING = re.compile(b"[%b]" % bytes(PASSING))


def pictures_for(level: Level) -> list[str]:
    """How the names begin."""
    return [name for ground, names in _PICTURES.items() if ground in level.grounds for name in names]


def draw_tiles(canvas: Canvas, world: World, origin: Point, seen: Area) -> None:
    tiles = [_placed(canvas, world, cell, origin) for cell in _passing_tiles(world.level, *map(int, seen))]
    if tiles:
        draw_flock(canvas, filter(None, tiles), TOP_LEFT)


@lru_cache(maxsize=1)
def _passing_tiles(level: Level, left: int, top: int, right: int, bottom: int) -> list[Cell]:
    rows = range(max(0, top), min(level.height, bottom))
    return [(tile.start(), row) for row in rows for tile in _PASSING.finditer(level.rows[row], left, right)]


def _placed(canvas: Canvas, world: World, cell: Cell, origin: Point) -> Placed | None:
    x, y = on_canvas(origin, *cell)
    is_gone = cell in world.gone
    match world.level.ground(*cell):
        case Ground.WAFER if not is_gone:
            return "toy-wafer", x, y
        case Ground.GATE:
            return "toy-gate-open" if is_gone else "toy-gate", x, y
        case Ground.BISCUIT if is_gone:
            return "toy-biscuit-gone", x, y
        case Ground.BISCUIT if cell in world.trodden:
            age = world.clock - world.trodden[cell]
            picture = canvas.art.frame("toy-biscuit", 1 + 3 * age / CRUMBLING_TICKS, loop=False)
            tremble = 1.5 * math.sin(age * 1.7)
            return picture, x + tremble, y
        case Ground.BISCUIT:
            return "toy-biscuit-0", x, y
    return None
