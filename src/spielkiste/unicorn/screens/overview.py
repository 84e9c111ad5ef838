"""A whole level as one picture."""

import itertools
import math
from collections.abc import Callable
from functools import partial

from spielkiste.device.protocol import Graphics, Image, Painter, PixelBox
from spielkiste.geometry import TOP_LEFT, Point
from spielkiste.shell.drawing.art import Art
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.theme import GOLD
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Level, Thing
from spielkiste.unicorn.rules.terrain import Ground
from spielkiste.unicorn.screens import figures, props, toys
from spielkiste.unicorn.screens.bosses import draw_bosses
from spielkiste.unicorn.screens.distance import heaven_of
from spielkiste.unicorn.screens.enemies import draw_enemy
from spielkiste.unicorn.screens.landscape import Landscape
from spielkiste.unicorn.screens.look import THEME, TILE

MOST_PIXELS = 16_000_000
MOST_DRESSED_TILES = 100_000  # a larger level is drawn as a plan, in plain colours
STRIP_COLUMNS = 64  # drawn between two reports of progress

PLAN_COLOURS = {
    Ground.AIR: "#cdeeff",
    Ground.LEDGE: "#ff8cc6",
    Ground.CHOCOLATE: "#5a3018",
    Ground.GROUND: "#f0b866",
    Ground.SYRUP: "#ff524c",
    Ground.BISCUIT: "#c88a4a",
    Ground.WAFER: "#ffe9b0",
    Ground.GATE: "#e8243c",
}
PLAN_THINGS = {Thing.START: "#1050e0", Thing.GOAL: "#0fa85a", Thing.CHECKPOINT: "#f0402a"}
PATH_COLOUR = "#e8243c"

Progress = Callable[[int], object]  # is told how many more columns are done


def overview(graphics: Graphics, level: Level, progress: Progress = lambda columns: None) -> Image:
    """It needs graphics that load pictures at once."""
    tiles = level.width * level.height
    if tiles > MOST_DRESSED_TILES:
        tile = math.isqrt(MOST_PIXELS // tiles)
        paint = _paint_plan
    else:
        tile = next((size for size in (TILE // 2, TILE // 4) if tiles * size**2 <= MOST_PIXELS), TILE // 8)
        paint = _paint_dressed
    size = level.width * tile, level.height * tile
    return graphics.paint(size, partial(paint, graphics, level, tile, progress), opaque=True)


def _paint_dressed(graphics: Graphics, level: Level, tile: int, progress: Progress, painter: Painter) -> None:
    art = Art(graphics, THEME)
    game = Game(level)
    landscape = Landscape(level)
    sky = _bands_of_the_sky(graphics, art, level)

    def paint_strip(column: int, strip: Painter) -> None:
        strip.draw_transformed(sky, (0, 0), TOP_LEFT, strip.size, 0)
        canvas = Canvas(graphics, strip, tile / TILE)
        canvas.art = art
        draw_unplayed(canvas, game, landscape, (-column * TILE, 0))

    for column in range(0, level.width, STRIP_COLUMNS):
        width = min(STRIP_COLUMNS, level.width - column)
        image = graphics.paint((width * tile, level.height * tile), partial(paint_strip, column), opaque=True)
        painter.draw(image, (column * tile, 0))
        progress(width)


def _bands_of_the_sky(graphics: Graphics, art: Art, level: Level) -> Image:
    """So small that only its gradient is left, and no cloud or sun."""

    def paint(painter: Painter) -> None:
        if heaven := art.image(heaven_of(level), 0.125):
            painter.draw_transformed(heaven, (0, 0), TOP_LEFT, painter.size, 0)

    return graphics.paint((1, 6), paint, opaque=True)


def draw_unplayed(canvas: Canvas, game: Game, landscape: Landscape, origin: Point) -> None:
    """All but the distance, with the paths of the enemies."""
    landscape.draw_decoration(canvas, origin)
    landscape.draw_ground(canvas, origin, 0)
    props.draw_things(canvas, game, origin, 0, {})
    props.draw_platforms(canvas, game.world, game.level.platforms, origin, 0)
    toys.draw_toys(canvas, game.world, origin, toys.OVERVIEW_CLOCK)
    draw_bosses(canvas, game.world, origin, 0, 0)
    toys.draw_reaches(canvas, game.level, origin)
    for patrol in game.level.patrols:
        canvas.line([props.on_canvas(origin, x, y - 0.15) for x, y in patrol.path], PATH_COLOUR, 4)
    for enemy in game.world.enemies:
        draw_enemy(canvas, enemy, props.on_canvas(origin, enemy.x, enemy.y), 0, origin)
    figures.draw_unicorn(canvas, game.leader.unicorn, props.on_canvas(origin, *game.leader.unicorn.foot), 0)


def _paint_plan(graphics: Graphics, level: Level, tile: int, progress: Progress, painter: Painter) -> None:
    """The canvas counts in tiles."""
    for row, grounds in enumerate(level.rows):
        column = 0
        for ground, run in itertools.groupby(grounds):
            length = len(list(run))
            painter.fill(PixelBox(column * tile, row * tile, length * tile, tile), PLAN_COLOURS[Ground(ground)])
            column += length
    canvas = Canvas(graphics, painter, tile)
    for (column, row), things in level.things.items():
        colour = next((PLAN_THINGS[thing] for thing in things if thing in PLAN_THINGS), None)
        canvas.circle(column + 0.5, row + 0.5, colour or GOLD, 3 if colour else 0.5)
    for path in [patrol.path for patrol in level.patrols] + [platform.path for platform in level.platforms]:
        canvas.circle(*path[0], PATH_COLOUR, 1)
        canvas.line(path, PATH_COLOUR, 2 / tile)
    progress(level.width)
