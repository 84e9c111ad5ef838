"""Dresses a level's meaning: iced ground with edges and corners, rivers, decoration, and the layers behind."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, floor

import pygame
from pygame import FRect

from spielkiste.shell.art import Art, Need
from spielkiste.shell.canvas import HEIGHT, WIDTH, Canvas, Point
from spielkiste.unicorn.rules.level import Ground, Level
from spielkiste.unicorn.screens.look import TILE

Piece = tuple[str, int, int]  # a picture, and where its top left corner lies from that of its tile

OVERHANG = 8  # of a ground picture beyond its tile
LAYERS = (("far", 0.1, 600), ("mid", 0.25, 620), ("near", 0.5, 650))  # name, speed, and where its bottom edge lies
_SIDES = ((1, 0, -1), (2, 1, 0), (4, 0, 1), (8, -1, 0))
_CORNERS = (("ne", 1, -1), ("nw", -1, -1), ("se", 1, 1), ("sw", -1, 1))
_CHUNK = 8  # tiles are dressed this many by this many at a time, when they first come into view


def _scatter(column: int, row: int, choices: int) -> int:
    """Looks random, and is the same every time."""
    mixed = (column * 374761393 + row * 668265263) & 0xFFFFFFFF
    return ((mixed ^ mixed >> 13) * 1274126177 >> 11 & 0xFFFFF) % choices


class Landscape:
    def __init__(self, level: Level) -> None:
        self._level, self._theme = level, level.theme
        self._dressed = lru_cache(maxsize=256)(self._dress)

    def needs(self, art: Art, canvas: Canvas) -> list[Need]:
        kinds = ("ground", "corner", "ledge", "decor", "tree", "far", "mid", "near")
        return [
            canvas.covering(f"{self._theme}-heaven"),
            *art.needs(*(f"{self._theme}-{kind}" for kind in kinds), "chocolate"),
        ]

    def draw_distance(self, canvas: Canvas, origin: Point) -> None:
        """`origin` is where the level's top left corner lies on the canvas."""
        bounds = canvas.bounds
        climbed = min(1, max(0, origin[1] + self._level.height * TILE - bounds.bottom) / (25 * TILE))
        bottoms = [bounds.bottom - HEIGHT + bottom + 200 * speed * climbed for _name, speed, bottom in LAYERS]
        with canvas.clipped(FRect(bounds.topleft, (bounds.width, bottoms[0] - bounds.top))):
            canvas.backdrop(f"{self._theme}-heaven")
        for (name, speed, _bottom), bottom, next_bottom in zip(
            LAYERS, bottoms, [*bottoms[1:], bounds.bottom], strict=True
        ):
            layer = canvas.art.surface(f"{self._theme}-{name}", canvas.scale)
            x = bounds.left + (origin[0] * speed - bounds.left) % WIDTH - WIDTH
            while x < bounds.right:
                canvas.blit(layer, x, bottom, (0, 1))
                x += WIDTH
            # A layer's bottom row is one colour, which goes on down until the next layer covers it.
            below = FRect(bounds.left, bottom - 1, bounds.width, max(0, next_bottom - bottom + 2))
            canvas.fill(below, layer.get_at((0, layer.height - 2)).hex[:7])

    def draw_decoration(self, canvas: Canvas, origin: Point) -> None:
        self._draw(canvas, origin, 0, margin=5)

    def draw_ground(self, canvas: Canvas, origin: Point, clock: float) -> None:
        self._draw(canvas, origin, 1, river=canvas.art.frame("chocolate-top", clock / 7))
        self._draw(canvas, origin, 2)

    def _draw(self, canvas: Canvas, origin: Point, depth: int, margin: int = 1, river: str = "") -> None:
        seen = FRect(canvas.bounds).move(-origin[0], -origin[1]).inflate(2 * margin * TILE, 2 * margin * TILE)
        (left, top), scale, side = canvas.to_pixels(*origin), canvas.scale, _CHUNK * TILE
        surfaces: dict[str, pygame.Surface] = {}
        blits = []
        for row in range(floor(seen.top / side), ceil(seen.bottom / side)):
            for column in range(floor(seen.left / side), ceil(seen.right / side)):
                for name, x, y in self._dressed(column, row)[depth]:
                    if name not in surfaces:
                        surfaces[name] = canvas.art.surface(river if name == "river" else name, scale)
                    blits.append((surfaces[name], (left + int(x * scale), top + int(y * scale))))
        canvas.surface.fblits(blits)

    def _dress(self, chunk_column: int, chunk_row: int) -> tuple[list[Piece], ...]:
        """Decoration, rivers and ground, in level pixels."""
        depths: tuple[list[Piece], ...] = [], [], []
        for row in range(chunk_row * _CHUNK, (chunk_row + 1) * _CHUNK):
            for column in range(chunk_column * _CHUNK, (chunk_column + 1) * _CHUNK):
                kinds = self._decoration(column, row), self._river(column, row), self._ground(column, row)
                for depth, pieces in zip(depths, kinds, strict=True):
                    depth += [(name, column * TILE + x, row * TILE + y) for name, x, y in pieces]
        return depths

    def _at(self, column: int, row: int) -> int:
        """The edge of the map goes on beyond it, for a window that is larger than the level."""
        level = self._level
        return level.rows[max(0, min(level.height - 1, row))][max(0, min(level.width - 1, column))]

    def _is_ground(self, column: int, row: int) -> bool:
        return self._at(column, row) == Ground.GROUND

    def _ground(self, column: int, row: int) -> Iterator[Piece]:
        if self._at(column, row) == Ground.LEDGE:
            left, right = (self._at(column + side, row) in (Ground.LEDGE, Ground.GROUND) for side in (-1, 1))
            yield f"{self._theme}-ledge-{('single', 'left', 'right', 'mid')[2 * left + right]}", 0, 0
        elif self._is_ground(column, row):
            sides = sum(bit for bit, dx, dy in _SIDES if not self._is_ground(column + dx, row + dy))
            if self._at(column, row - 1) == Ground.CHOCOLATE:
                sides -= 1  # no icing on a river bed
            yield f"{self._theme}-ground-{sides}-{(0, 0, 0, 1, 2)[_scatter(column, row, 5)]}", -OVERHANG, -OVERHANG
            for corner, dx, dy in _CORNERS:
                beside = self._is_ground(column + dx, row) and self._is_ground(column, row + dy)
                if beside and self._at(column + dx, row + dy) in (Ground.AIR, Ground.LEDGE):
                    yield f"{self._theme}-corner-{corner}", -OVERHANG, -OVERHANG

    def _river(self, column: int, row: int) -> Iterator[Piece]:
        if self._at(column, row) == Ground.CHOCOLATE:
            picture = "chocolate-deep" if self._at(column, row - 1) in (Ground.CHOCOLATE, Ground.GROUND) else "river"
            yield picture, 0, 0
            for side in (-1, 1):  # on under the rounded banks
                if self._is_ground(column + side, row):
                    yield picture, side * TILE, 0

    def _decoration(self, column: int, row: int) -> Iterator[Piece]:
        if self._at(column, row) or (column, row) in self._level.things:
            return
        if not all(self._is_ground(column + side, row + 1) for side in (-1, 0, 1)):
            return
        roomy = not any(self._at(column + dx, row - dy) for dx in (-1, 0, 1) for dy in range(5))
        if roomy and column % 4 == 0 and _scatter(column, row + 1, 5) < 2:
            yield f"{self._theme}-tree-{_scatter(column, row + 2, 3)}", -TILE, TILE - 212
        elif _scatter(column, row + 3, 4) == 0:
            yield f"{self._theme}-decor-{_scatter(column, row + 4, 6)}", 0, 2
