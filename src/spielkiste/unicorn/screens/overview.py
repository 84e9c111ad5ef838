"""A whole level as one picture."""

import io
import math
import os
from collections.abc import Callable

import pygame

from spielkiste.geometry import Point, Rect
from spielkiste.shell.drawing.art import Art
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.theme import GOLD
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Level, Thing
from spielkiste.unicorn.rules.terrain import Ground
from spielkiste.unicorn.rules.tuning import GEYSER_TICKS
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
    Ground.SYRUP: "#e08a10",
    Ground.BISCUIT: "#c88a4a",
    Ground.WAFER: "#ffe9b0",
    Ground.GATE: "#e8243c",
}
PLAN_THINGS = {Thing.START: "#1050e0", Thing.GOAL: "#0fa85a", Thing.CHECKPOINT: "#f0402a"}
PATH_COLOUR = "#e8243c"

Progress = Callable[[int], object]  # is told how many more columns are done


def overview_png(level: Level, progress: Progress) -> bytes:
    """Needs no display."""
    if not pygame.display.get_init():
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.init()
        pygame.display.set_mode((1, 1))
    content = io.BytesIO()
    is_huge = level.width * level.height > MOST_DRESSED_TILES
    pygame.image.save(_plan(level, progress) if is_huge else overview(level, progress), content, "map.png")
    return content.getvalue()


def overview(level: Level, progress: Progress = lambda columns: None) -> pygame.Surface:
    scale = next((s for s in (0.5, 0.25) if level.width * level.height * (TILE * s) ** 2 <= MOST_PIXELS), 0.125)
    tile = int(TILE * scale)
    picture, art = pygame.Surface((level.width * tile, level.height * tile)), Art(THEME)
    gradient = pygame.transform.smoothscale(art.surface(heaven_of(level), 0.125), (1, 6))
    pygame.transform.smoothscale(gradient, picture.size, picture)
    game, landscape = Game(level), Landscape(level)
    for column in range(0, level.width, STRIP_COLUMNS):
        width = min(STRIP_COLUMNS, level.width - column)
        canvas = Canvas(picture.subsurface(column * tile, 0, width * tile, picture.height), scale)
        canvas.art = art
        _draw_strip(canvas, game, landscape, (-column * TILE, 0))
        progress(width)
    return picture


def _draw_strip(canvas: Canvas, game: Game, landscape: Landscape, origin: Point) -> None:
    landscape.draw_decoration(canvas, origin)
    landscape.draw_ground(canvas, origin, 0)
    props.draw_things(canvas, game, origin, 0, {})
    props.draw_platforms(canvas, game.world, game.level.platforms, origin, 0)
    toys.draw_toys(canvas, game.world, origin, GEYSER_TICKS / 2)
    draw_bosses(canvas, game.world, origin, 0, 0)
    for area, _speed in game.level.toys.floods:
        size = (area.right - area.left) * TILE, (area.bottom - area.top) * TILE
        canvas.fill(Rect.at(props.on_canvas(origin, area.left, area.top), size), toys.RIVER_COLOUR, alpha=0.3)
    for patrol in game.level.patrols:
        canvas.line([props.on_canvas(origin, x, y - 0.15) for x, y in patrol.path], PATH_COLOUR, 4)
    for enemy in game.world.enemies:
        draw_enemy(canvas, enemy, props.on_canvas(origin, enemy.x, enemy.y), 0, origin)
    figures.draw_unicorn(canvas, game.player.unicorn, props.on_canvas(origin, *game.player.unicorn.foot), 0)


def _plan(level: Level, progress: Progress) -> pygame.Surface:
    tiles = pygame.image.frombytes(b"".join(level.rows), (level.width, level.height), "P")
    tiles.set_palette([pygame.Color(PLAN_COLOURS[ground]) for ground in Ground])
    tile = math.isqrt(MOST_PIXELS // (level.width * level.height))
    picture = pygame.transform.scale_by(tiles.convert(), tile)
    for (column, row), things in level.things.items():
        landmark = next((PLAN_THINGS[thing] for thing in things if thing in PLAN_THINGS), None)
        pygame.draw.circle(
            picture, landmark or GOLD, ((column + 0.5) * tile, (row + 0.5) * tile), 3 * tile if landmark else tile / 2
        )
    for path in [patrol.path for patrol in level.patrols] + [platform.path for platform in level.platforms]:
        points = [(x * tile, y * tile) for x, y in path]
        pygame.draw.circle(picture, PATH_COLOUR, points[0], tile)
        pygame.draw.lines(picture, PATH_COLOUR, False, [points[0], *points], 2)
    progress(level.width)
    return picture
