"""A small part of the picture that seldom changes, painted once and then stuck on whole."""

from collections.abc import Callable

import pygame

from spielkiste.geometry import TOP_LEFT, Rect
from spielkiste.shell.drawing.canvas import Canvas


class Sticker:
    def __init__(self) -> None:
        self._shows: object = None
        self._picture = pygame.Surface((0, 0))

    def draw(
        self, canvas: Canvas, rect: Rect, shows: object, paint: Callable[[Canvas, Rect], None], alpha: float = 1
    ) -> None:
        """`paint` is called only if the canvas, the size or `shows` differs from the last time."""
        if self._shows != (canvas, rect.size, shows):
            self._shows = canvas, rect.size, shows
            self._picture = canvas.painted_apart(rect.size, paint)
        canvas.blit(self._picture, *rect.top_left, TOP_LEFT, alpha)
