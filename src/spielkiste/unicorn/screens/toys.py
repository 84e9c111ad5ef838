"""Draws what gum and horn act on, and the currents: wafer, biscuit, gates, targets, gears, geysers, wind and floods."""

import itertools
import math
from functools import lru_cache

from spielkiste.geometry import BOTTOM, TOP_LEFT, Point, Rect
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.unicorn.rules import currents, space, tuning
from spielkiste.unicorn.rules.level import Area, Gear, Geyser, Level, Target, Wind
from spielkiste.unicorn.rules.terrain import PASSING, Cell, Ground
from spielkiste.unicorn.rules.world import World
from spielkiste.unicorn.screens.look import PINK, PLUM, TILE
from spielkiste.unicorn.screens.props import on_canvas

RIVER_COLOUR = "#5a3018"
WIND_PATCH = 2  # one streak in so many tiles each way


def pictures_for(level: Level) -> list[str]:
    """How the names begin."""
    toys, grounds = level.toys, level.grounds
    used = {
        "toy-wafer": Ground.WAFER in grounds,
        "toy-biscuit": Ground.BISCUIT in grounds,
        "toy-crumb": Ground.BISCUIT in grounds,
        "toy-gate": Ground.GATE in grounds,
        "toy-raft": Ground.SYRUP in grounds,
        "toy-target": toys.targets,
        "toy-gear": toys.gears,
        "toy-geyser": toys.geysers,
        "toy-wind": toys.winds,
    }
    return [name for name, is_used in used.items() if is_used]


def draw_toys(canvas: Canvas, world: World, origin: Point, clock: float) -> None:
    """`clock` is the world's."""
    toys, seen = world.level.toys, _seen(canvas, origin)
    for cell in _passing_tiles(world.level, *map(int, seen)):
        _draw_tile(canvas, world, cell, origin)
    sticky: tuple[Target | Gear, ...] = toys.targets + toys.gears
    for toy in sticky:
        if seen.holds(*toy.cell):
            _draw_sticky(canvas, world, toy, origin, clock)
    for geyser in toys.geysers:
        if seen.left < geyser.foot[0] < seen.right:
            _draw_geyser(canvas, geyser, origin, clock)
    for wind in toys.winds:
        _draw_wind(canvas, wind, seen, origin, clock)


def draw_floods(canvas: Canvas, world: World, origin: Point, behind: float) -> None:
    seen = _seen(canvas, origin)
    for flood in world.level.toys.floods:
        left, right = max(flood.area.left, math.floor(seen.left)), min(flood.area.right, seen.right)
        surface = currents.surface_of(flood, world, behind)
        top = surface - space.CHOCOLATE_SURFACE
        if left < right and top < seen.bottom:
            area = Rect.at(on_canvas(origin, left, top), ((right - left) * TILE, (flood.area.bottom - top) * TILE))
            with canvas.clipped(area):
                canvas.fill(area.moved(0, TILE - 1), RIVER_COLOUR)
                for column in range(math.floor(left), math.ceil(right)):
                    picture = canvas.art.frame("chocolate-top", world.clock / 7)
                    canvas.picture(picture, *on_canvas(origin, column, top), TOP_LEFT)


def _seen(canvas: Canvas, origin: Point) -> Area:
    """In tiles, with a margin."""
    rect = canvas.bounds.moved(-origin[0], -origin[1]).grown(4 * TILE, 4 * TILE)
    return Area(rect.left / TILE, rect.top / TILE, rect.right / TILE, rect.bottom / TILE)


@lru_cache(maxsize=1)
def _passing_tiles(level: Level, left: int, top: int, right: int, bottom: int) -> list[Cell]:
    if level.grounds.isdisjoint(PASSING):
        return []
    return [
        (column, row)
        for row in range(top, bottom)
        for column in range(left, right)
        if level.ground(column, row) in PASSING
    ]


def _draw_tile(canvas: Canvas, world: World, cell: Cell, origin: Point) -> None:
    (x, y), is_gone = on_canvas(origin, *cell), cell in world.gone
    match world.level.ground(*cell):
        case Ground.WAFER if not is_gone:
            canvas.picture("toy-wafer", x, y, TOP_LEFT)
        case Ground.GATE:
            canvas.picture("toy-gate-open" if is_gone else "toy-gate", x, y, TOP_LEFT)
        case Ground.BISCUIT if is_gone:
            canvas.picture("toy-biscuit-gone", x, y, TOP_LEFT)
        case Ground.BISCUIT if cell in world.trodden:
            age = world.clock - world.trodden[cell]
            picture = canvas.art.frame("toy-biscuit", 1 + 3 * age / tuning.CRUMBLE_TICKS, loop=False)
            canvas.picture(picture, x + 1.5 * math.sin(age * 1.7), y, TOP_LEFT)
        case Ground.BISCUIT:
            canvas.picture("toy-biscuit-0", x, y, TOP_LEFT)


def _draw_sticky(canvas: Canvas, world: World, toy: Target | Gear, origin: Point, clock: float) -> None:
    x, y = on_canvas(origin, toy.cell[0] + 0.5, toy.cell[1] + 0.5)
    is_stuck = toy in world.stuck
    if isinstance(toy, Target):
        canvas.picture("toy-target-on" if is_stuck else "toy-target-off", x, y)
    elif is_stuck:
        canvas.picture("toy-gear-jammed", x + math.sin(clock * 1.3), y)
    else:
        canvas.picture("toy-gear-free", x, y, angle=int(clock) * 6)
    if toy.seconds and (is_stuck or isinstance(toy, Target)):
        left = (world.stuck[toy] - clock) / (toy.seconds * tuning.SECOND) if is_stuck else 1
        canvas.gauge(x, y, PINK if is_stuck else PLUM, 37, max(0, left), 6 if is_stuck else 2)


def _draw_geyser(canvas: Canvas, geyser: Geyser, origin: Point, clock: float) -> None:
    x, y = on_canvas(origin, *geyser.foot)
    spout = currents.spout_of(geyser, clock) * TILE
    if currents.beat_of(geyser, clock) > 1.7 * tuning.GEYSER_TICKS:  # it fizzes before it goes off
        spout = 30 + 4 * math.sin(clock)
    if spout:
        with canvas.clipped(Rect(x - TILE, y - spout + 12, 2 * TILE, spout - 12)):
            for piece in range(math.ceil(spout / TILE)):
                canvas.picture(canvas.art.frame("toy-geyser-jet", clock / 3), x, y - piece * TILE, BOTTOM)
        canvas.picture(canvas.art.frame("toy-geyser-crown", clock / 4), x, y - spout + 30, BOTTOM)
    canvas.picture("toy-geyser-mouth", x, y + 4, BOTTOM)


def _draw_wind(canvas: Canvas, wind: Wind, seen: Area, origin: Point, clock: float) -> None:
    area, angle = wind.area, math.degrees(math.atan2(wind.vy, wind.vx))
    left, top = (int(max(ours, theirs) // WIND_PATCH) - 1 for ours, theirs in zip(area[:2], seen[:2], strict=True))
    right, bottom = (int(min(ours, theirs) // WIND_PATCH) + 2 for ours, theirs in zip(area[2:], seen[2:], strict=True))
    for column, row in itertools.product(range(left, right), range(top, bottom)):
        age = (clock / tuning.SECOND + column * 0.37 + row * 0.61) % 1
        x = (column + row % 2 / 2) * WIND_PATCH + wind.vx * (age - 0.5)
        y = (row + column % 3 / 3) * WIND_PATCH + wind.vy * (age - 0.5)
        if area.holds(x, y):
            picture = f"toy-wind-{(column + row) % 3}"
            canvas.picture(picture, *on_canvas(origin, x, y), angle=angle, alpha=min(1, 4 * min(age, 1 - age)))
