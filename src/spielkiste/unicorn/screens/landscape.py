"""Draws a dressed level, as far as it is in view."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import product, repeat
from math import ceil, floor
from typing import NamedTuple

from spielkiste.geometry import Point, Rect
from spielkiste.shell.drawing.art import Art, Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.mosaic import Mosaic
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.terrain import Area, Cell
from spielkiste.unicorn.screens.distance import Distance, climb_of
from spielkiste.unicorn.screens.dressing import GLOWING, RIVERS, RUN, Depth, Dressing, Piece, ground_pictures
from spielkiste.unicorn.screens.look import TILE
from spielkiste.unicorn.screens.room_search import rooms_of
from spielkiste.unicorn.screens.rooms import Rooms
from spielkiste.unicorn.screens.weather import draw_weather

# Tiles are dressed so many at a time, when they first come into view.
_CHUNK_WIDTH = RUN
_CHUNK_HEIGHT = 2  # the highest pictures of a back wall
_MOST_CHUNKS = 1024  # of one depth; then those out of view are forgotten


class _View(NamedTuple):
    """Each as columns and rows."""

    tiles: tuple[range, range]
    chunks: tuple[range, range]


class _Layer:
    """The pieces of one depth. A chunk stays dressed until it is forgotten."""

    def __init__(self, depth: Depth) -> None:
        self._depth = depth
        self._chunks: dict[Cell, list[Piece]] = {}
        self._shown: tuple[range, range] | None = None  # the chunks that the mosaic is made of
        self._mosaic: Mosaic | None = None

    def mosaic_of(self, dressing: Dressing, chunks: tuple[range, range]) -> Mosaic | None:
        """None if there is nothing in them."""
        if chunks != self._shown:
            pieces = self._pieces_of(dressing, *chunks)
            self._shown = chunks
            self._mosaic = Mosaic(pieces) if pieces else None
        return self._mosaic

    def _pieces_of(self, dressing: Dressing, columns: range, rows: range) -> list[Piece]:
        if len(self._chunks) > _MOST_CHUNKS:
            self._chunks = {key: self._chunks[key] for key in product(columns, rows) if key in self._chunks}
        chunks = self._chunks
        pieces: list[Piece] = []
        for row in rows:
            for column in columns:
                chunk = chunks.get((column, row))
                if chunk is None:
                    chunk = chunks[column, row] = self._dress(dressing, column, row)
                pieces += chunk
        return pieces

    def _dress(self, dressing: Dressing, column: int, row: int) -> list[Piece]:
        return dressing.pieces(self._depth, _tiles_of(column, _CHUNK_WIDTH), _tiles_of(row, _CHUNK_HEIGHT))

    def follow(self, dressing: Dressing, areas: list[Area]) -> None:
        """The dressing may differ in these areas. At most depths it turns out not to, and then the mosaic stays."""
        for column, row in {key for area in areas for key in self._dressed_in(area)}:
            before = self._chunks.pop((column, row))
            if self._is_shown(column, row):
                chunk = self._chunks[column, row] = self._dress(dressing, column, row)
                if chunk != before:
                    self._shown = None

    def _is_shown(self, column: int, row: int) -> bool:
        if self._shown is None:
            return False
        columns, rows = self._shown
        return column in columns and row in rows

    def _dressed_in(self, area: Area) -> list[Cell]:
        """The chunks that reach into it. It may be endless."""
        left, right = area.left / _CHUNK_WIDTH, area.right / _CHUNK_WIDTH
        top, bottom = area.top / _CHUNK_HEIGHT, area.bottom / _CHUNK_HEIGHT
        if (right - left) * (bottom - top) < len(self._chunks):
            keys = product(range(floor(left), ceil(right)), range(floor(top), ceil(bottom)))
            return [key for key in keys if key in self._chunks]
        return [(x, y) for x, y in self._chunks if left - 1 < x < right and top - 1 < y < bottom]


class Landscape:
    def __init__(self, level: Level, rooms: Rooms | None = None) -> None:
        """Without `rooms` it searches for them."""
        self._layers = {depth: _Layer(depth) for depth in Depth}
        self._in_view = lru_cache(maxsize=3)(_in_view)
        self._take(level, Dressing(level, rooms_of(level) if rooms is None else rooms))

    def follow(self, level: Level, rooms: Rooms) -> None:
        """Shows another version of the level. What the change cannot reach is not dressed again."""
        dressing = Dressing(level, rooms, self._dressing)
        for depth, areas in dressing.differences(self._dressing).items():
            self._layers[depth].follow(dressing, areas)
        self._take(level, dressing)

    def _take(self, level: Level, dressing: Dressing) -> None:
        self._level = level
        self._distance = Distance(level)
        self._dressing = dressing
        # The view moves by a tile at a time, so nearly all of it was asked about before.
        is_covered = lru_cache(maxsize=2048)(dressing.hides_distance)
        self._open_rows = lru_cache(maxsize=1)(partial(_open_rows, is_covered))

    def needs(self, art: Art, canvas: Canvas) -> list[Need]:
        weather = [f"weather-{self._level.look.weather}"] if self._level.look.weather else []
        rivers = [name for ground, name in RIVERS.items() if ground in self._level.grounds]
        return self._distance.needs(canvas) + art.needs(*ground_pictures(self._level), *rivers, *weather, *GLOWING)

    def draw_distance(self, canvas: Canvas, origin: Point, clock: float | None = None) -> None:
        """`origin` is where the level's top left corner lies on the canvas. What the level will hide is left out.

        Without a clock there is no weather.
        """
        if opening := self.opening(canvas.bounds, origin):
            with canvas.clipped(opening):
                climbed = origin[1] + self._level.height * TILE - canvas.bounds.bottom
                self._distance.draw(canvas, origin[0], climb_of(self._level, climbed / TILE))
                if self._level.look.weather and clock is not None:
                    draw_weather(canvas, self._level.look.weather, origin, clock)

    def opening(self, bounds: Rect, origin: Point) -> Rect | None:
        """Above and below it, the level hides the distance. None if it hides all of it."""
        open_rows = self._open_rows(*self._in_view(bounds, origin, 1).tiles)
        if not open_rows:
            return None
        # A little more, for the ground's rounded corners.
        top = origin[1] + (open_rows[0] - 0.25) * TILE
        bottom = origin[1] + (open_rows[-1] + 1.25) * TILE
        return Rect(bounds.left, top, bounds.width, bottom - top)

    def draw_decoration(self, canvas: Canvas, origin: Point) -> None:
        self._draw(canvas, origin, Depth.WALL, margin=0)
        self._draw(canvas, origin, Depth.DECORATION, margin=4)

    def draw_ground(self, canvas: Canvas, origin: Point, clock: float) -> None:
        def flowing(name: str) -> str:
            """The top of a river is the only piece that moves."""
            return canvas.art.frame(name, clock / 7) if name.endswith("-top") else name

        self._draw(canvas, origin, Depth.RIVER, picture_for=flowing)
        self._draw(canvas, origin, Depth.GROUND)
        self._draw(canvas, origin, Depth.FOSSILS)

    def _draw(
        self, canvas: Canvas, origin: Point, depth: Depth, *,
        margin: float = 0.5, picture_for: Callable[[str], str] = str,
    ) -> None:  # fmt: skip
        if mosaic := self._layers[depth].mosaic_of(self._dressing, self._in_view(canvas.bounds, origin, margin).chunks):
            mosaic.draw(canvas, origin, picture_for)


def _open_rows(is_covered: Callable[[int, int], bool], columns: range, rows: range) -> range:
    """From the first to the last in which the distance shows somewhere."""

    def is_closed(row: int) -> bool:
        return all(map(is_covered, columns, repeat(row)))  # `map` is much faster than a loop

    while rows and is_closed(rows[0]):
        rows = rows[1:]
    while rows and is_closed(rows[-1]):
        rows = rows[:-1]
    return rows


def _in_view(bounds: Rect, origin: Point, margin: float) -> _View:
    left = (bounds.left - origin[0]) / TILE
    top = (bounds.top - origin[1]) / TILE
    columns = range(floor(left - margin), ceil(left + bounds.width / TILE + margin))
    rows = range(floor(top - margin), ceil(top + bounds.height / TILE + margin))
    return _View((columns, rows), (_chunks(columns, _CHUNK_WIDTH), _chunks(rows, _CHUNK_HEIGHT)))


def _tiles_of(chunk: int, size: int) -> range:
    return range(chunk * size, (chunk + 1) * size)


def _chunks(tiles: range, size: int) -> range:
    return range(tiles[0] // size, tiles[-1] // size + 1)
