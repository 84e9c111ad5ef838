"""Small pictures of levels, in the game's own art."""

import math
import statistics
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

from spielkiste.device.protocol import SCALE_STEPS, Image, Painter, Pixel
from spielkiste.geometry import TOP_LEFT, Point, Rect, clamp
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Art
from spielkiste.shell.drawing.canvas import HEIGHT, WIDTH, Canvas
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.screens.distance import Distance
from spielkiste.unicorn.screens.landscape import Landscape
from spielkiste.unicorn.screens.look import PLUM, THEME, TILE
from spielkiste.unicorn.screens.overview import draw_unplayed

TILES_ACROSS = 32  # all of a new level
BLANK = "#cdeeff"


class _Painted(NamedTuple):
    image: Image
    has_gaps: bool  # for pictures that were on their way
    arrivals: int  # until then


class Thumbnails:
    """One is painted in each frame, and one with gaps again when pictures have come. So no screen waits for them."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._art = Art(app.device.graphics, THEME, self._note_arrival)
        self._painted: WeakKeyDictionary[Level, dict[Pixel, _Painted]] = WeakKeyDictionary()
        self._arrivals = 0
        self._may_paint = True

    def begin_frame(self) -> None:
        self._may_paint = True

    def draw(self, canvas: Canvas, rect: Rect, level: Level) -> None:
        size = round(rect.width * canvas.scale), round(rect.height * canvas.scale)
        by_size = self._painted.setdefault(level, {})
        painted = by_size.get(size)
        if painted is None or (painted.has_gaps and painted.arrivals != self._arrivals):
            self._app.redraw()
            if self._may_paint:
                self._may_paint = False
                painted = by_size[size] = self._new_thumbnail(level, size)
        if painted:
            canvas.image(painted.image, *rect.top_left, TOP_LEFT)
        else:
            canvas.fill(rect, BLANK)
        canvas.frame(rect.grown(4, 4), PLUM, 6)

    def _note_arrival(self) -> None:
        self._arrivals += 1
        self._app.redraw()

    def _new_thumbnail(self, level: Level, size: Pixel) -> _Painted:
        """It is painted at the next scale at which the ground shows no seams, and then shrunk."""
        graphics = self._app.device.graphics
        misses = self._art.misses
        scale = math.ceil(size[0] / TILES_ACROSS / TILE * SCALE_STEPS) / SCALE_STEPS
        width = round(scale * TILES_ACROSS * TILE)
        large = graphics.paint((width, width * size[1] // size[0]), partial(self._paint, level, scale), opaque=True)
        image = graphics.paint(size, partial(_paint_shrunk, large), opaque=True)
        return _Painted(image, self._art.misses > misses, self._arrivals)

    def _paint(self, level: Level, scale: float, painter: Painter) -> None:
        width, height = painter.size
        far = self._canvas(painter, max(width / WIDTH, height / HEIGHT))
        far.fill(far.bounds, BLANK)
        Distance(level).draw(far, 0, 0)
        near = self._canvas(painter, scale)
        draw_unplayed(near, Game(level), Landscape(level), _origin_of(level, near.bounds))

    def _canvas(self, painter: Painter, scale: float) -> Canvas:
        canvas = Canvas(self._app.device.graphics, painter, scale)
        canvas.art = self._art
        return canvas


def _paint_shrunk(image: Image, painter: Painter) -> None:
    painter.draw_transformed(image, (0, 0), TOP_LEFT, painter.size, 0)


def _origin_of(level: Level, bounds: Rect) -> Point:
    """The view is on the middle one of the level's things. A level that is too low stands on the bottom edge."""
    across, down = bounds.width / TILE, bounds.height / TILE
    is_a_tower = level.height > level.width
    cells = sorted(level.things, key=lambda cell: cell[::-1] if is_a_tower else cell)
    column, _row = cells[len(cells) // 2]
    left = clamp(column - across / 2, 0, max(0, level.width - across))
    rows_in_view = [row for each, row in cells if left <= each <= left + across]
    top = min(max(0, statistics.median_high(rows_in_view) - 0.6 * down), level.height - down)
    return -round(left) * TILE, -round(top) * TILE
