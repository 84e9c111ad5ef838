"""A small part of the picture that seldom changes, painted once and then stuck on whole."""

from collections.abc import Callable

import pygame
from pygame import FRect

from spielkiste.shell.canvas import TOP_LEFT, Canvas


class Sticker:
    def __init__(self) -> None:
        self._shows: object = None
        self._picture = pygame.Surface((0, 0))

    def draw(
        self, canvas: Canvas, rect: FRect, shows: object, paint: Callable[[Canvas, FRect], None], alpha: float = 1
    ) -> None:
        """`paint` is called only if the canvas, the size or `shows` differs from the last time."""
        if self._shows != (canvas, rect.size, shows):
            self._shows = canvas, rect.size, shows
            self._picture = canvas.painted_apart(rect.size, paint)
        canvas.blit(self._picture, *rect.topleft, TOP_LEFT, alpha)
