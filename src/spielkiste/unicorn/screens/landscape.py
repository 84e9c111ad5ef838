"""Draws a dressed level, as far as it is in view."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from spielkiste.geometry import Point, Rect
from spielkiste.shell.drawing.art import Art, Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.mosaic import Mosaic
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.screens.distance import Distance, climb_of
from spielkiste.unicorn.screens.dressing import GLOWING, RUN, Depth, Dressing, Piece
from spielkiste.unicorn.screens.look import TILE
from spielkiste.unicorn.screens.weather import draw_weather

# Tiles are dressed so many at a time, when they first come into view.
_CHUNK_WIDTH = RUN
_CHUNK_HEIGHT = 2  # the highest pictures of a back wall


class _View(NamedTuple):
    """Each as columns and rows."""

    tiles: tuple[range, range]
    chunks: tuple[range, range]


class Landscape:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._distance = Distance(level)
        self._dressing = Dressing(level)
        self._dressed = lru_cache(maxsize=1024)(self._dress)
        self._mosaic = lru_cache(maxsize=32)(self._make_mosaic)
        self._in_view = lru_cache(maxsize=2)(_in_view)
        self._open_rows = lru_cache(maxsize=1)(self._dressing.open_rows)

    def needs(self, art: Art, canvas: Canvas) -> list[Need]:
        weather = [f"weather-{self._level.look.weather}"] if self._level.look.weather else []
        return self._distance.needs(canvas) + art.needs(*self._dressing.pictures, *weather, *GLOWING)

    def draw_distance(self, canvas: Canvas, origin: Point, clock: float | None = None) -> None:
        """`origin` is where the level's top left corner lies on the canvas. What the level will hide is left out.

        Without a clock there is no weather.
        """
        if open_rows := self._open_rows(*self._in_view(canvas.bounds, origin, 1).tiles):
            # A little more, for the ground's rounded corners.
            top = origin[1] + (open_rows[0] - 0.25) * TILE
            bottom = origin[1] + (open_rows[-1] + 1.25) * TILE
            with canvas.clipped(Rect(canvas.bounds.left, top, canvas.bounds.width, bottom - top)):
                climbed = origin[1] + self._level.height * TILE - canvas.bounds.bottom
                self._distance.draw(canvas, origin[0], climb_of(self._level, climbed / TILE))
                if self._level.look.weather and clock is not None:
                    draw_weather(canvas, self._level.look.weather, origin, clock)

    def draw_decoration(self, canvas: Canvas, origin: Point) -> None:
        self._draw(canvas, origin, (Depth.WALL,), margin=0)
        self._draw(canvas, origin, (Depth.DECORATION,), margin=4)

    def draw_ground(self, canvas: Canvas, origin: Point, clock: float) -> None:
        def flowing(name: str) -> str:
            """The top of a river is the only piece that moves."""
            return canvas.art.frame(name, clock / 7) if name.endswith("-top") else name

        self._draw(canvas, origin, (Depth.RIVER,), picture_for=flowing)
        self._draw(canvas, origin, (Depth.GROUND, Depth.FOSSILS))

    def _draw(
        self, canvas: Canvas, origin: Point, depths: tuple[Depth, ...], *,
        margin: float = 0.5, picture_for: Callable[[str], str] = str,
    ) -> None:  # fmt: skip
        if mosaic := self._mosaic(*self._in_view(canvas.bounds, origin, margin).chunks, depths):
            mosaic.draw(canvas, origin, picture_for)

    def _make_mosaic(self, columns: range, rows: range, depths: tuple[Depth, ...]) -> Mosaic | None:
        """Of these chunks. None if there is nothing in them."""
        chunks = [self._dressed(column, row) for row in rows for column in columns]
        pieces = [piece for depth in depths for chunk in chunks for piece in chunk[depth]]
        return Mosaic(pieces) if pieces else None

    def _dress(self, chunk_column: int, chunk_row: int) -> dict[Depth, list[Piece]]:
        """In level pixels."""
        depths: dict[Depth, list[Piece]] = {depth: [] for depth in Depth}
        for row in range(chunk_row * _CHUNK_HEIGHT, (chunk_row + 1) * _CHUNK_HEIGHT):
            for column in range(chunk_column * _CHUNK_WIDTH, (chunk_column + 1) * _CHUNK_WIDTH):
                for depth, pieces in self._dressing.pieces(column, row).items():
                    for name, x, y in pieces:
                        depths[depth].append((name, column * TILE + x, row * TILE + y))
        return depths


def _in_view(bounds: Rect, origin: Point, margin: float) -> _View:
    left = (bounds.left - origin[0]) / TILE
    top = (bounds.top - origin[1]) / TILE
    columns = range(floor(left - margin), ceil(left + bounds.width / TILE + margin))
    rows = range(floor(top - margin), ceil(top + bounds.height / TILE + margin))
    return _View((columns, rows), (_chunks(columns, _CHUNK_WIDTH), _chunks(rows, _CHUNK_HEIGHT)))


def _chunks(tiles: range, size: int) -> range:
    return range(tiles[0] // size, tiles[-1] // size + 1)
