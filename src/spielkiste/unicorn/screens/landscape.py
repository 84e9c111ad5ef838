"""Draws a dressed level, and the layers behind it."""

from functools import lru_cache
from math import ceil, floor

import pygame
from pygame import FRect

from spielkiste.shell.art import Art, Need
from spielkiste.shell.canvas import WIDTH, Canvas, Point
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.screens.dressing import RIVER, Depth, Dressing, Piece
from spielkiste.unicorn.screens.look import TILE

LAYERS = (("far", 0.1, 600), ("mid", 0.25, 620), ("near", 0.5, 650))  # name, speed, and where its bottom edge lies
_CHUNK = 8  # tiles are dressed this many by this many at a time, when they first come into view


class Landscape:
    def __init__(self, level: Level) -> None:
        self._level, self._theme = level, level.theme
        self._dressing = Dressing(level)
        self._dressed = lru_cache(maxsize=256)(self._dress)

    def needs(self, art: Art, canvas: Canvas) -> list[Need]:
        layers = (f"{self._theme}-{name}" for name, _speed, _bottom in LAYERS)
        return [canvas.covering(f"{self._theme}-heaven"), *art.needs(*layers, *self._dressing.pictures)]

    def draw_distance(self, canvas: Canvas, origin: Point) -> None:
        """`origin` is where the level's top left corner lies on the canvas."""
        bounds = canvas.bounds
        climbed = min(1, max(0, origin[1] + self._level.height * TILE - bounds.bottom) / (25 * TILE))
        bottoms = [bottom + 200 * speed * climbed for _name, speed, bottom in LAYERS]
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
        self._draw(canvas, origin, Depth.CAVE)
        self._draw(canvas, origin, Depth.DECORATION, margin=5)

    def draw_ground(self, canvas: Canvas, origin: Point, clock: float) -> None:
        self._draw(canvas, origin, Depth.RIVER, river=canvas.art.frame("chocolate-top", clock / 7))
        self._draw(canvas, origin, Depth.GROUND)
        self._draw(canvas, origin, Depth.FOSSILS)

    def _draw(self, canvas: Canvas, origin: Point, depth: Depth, margin: int = 1, river: str = "") -> None:
        seen = FRect(canvas.bounds).move(-origin[0], -origin[1]).inflate(2 * margin * TILE, 2 * margin * TILE)
        (left, top), scale, side = canvas.to_pixels(*origin), canvas.scale, _CHUNK * TILE
        surfaces: dict[str, pygame.Surface] = {}
        blits = []
        for row in range(floor(seen.top / side), ceil(seen.bottom / side)):
            for column in range(floor(seen.left / side), ceil(seen.right / side)):
                for name, x, y in self._dressed(column, row)[depth]:
                    if name not in surfaces:
                        surfaces[name] = canvas.art.surface(river if name == RIVER else name, scale)
                    blits.append((surfaces[name], (left + int(x * scale), top + int(y * scale))))
        canvas.surface.fblits(blits)

    def _dress(self, chunk_column: int, chunk_row: int) -> dict[Depth, list[Piece]]:
        """In level pixels."""
        depths: dict[Depth, list[Piece]] = {depth: [] for depth in Depth}
        for row in range(chunk_row * _CHUNK, (chunk_row + 1) * _CHUNK):
            for column in range(chunk_column * _CHUNK, (chunk_column + 1) * _CHUNK):
                for depth, pieces in self._dressing.pieces(column, row).items():
                    depths[depth] += [(name, column * TILE + x, row * TILE + y) for name, x, y in pieces]
        return depths
