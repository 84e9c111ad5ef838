"""A small part of the picture that seldom changes, painted once and then stuck on whole."""

from collections.abc import Callable

import pygame
from pygame import FRect

from spielkiste.shell.canvas import TOP_LEFT, Canvas


class Sticker:
    def __init__(self) -> None:
        self._shows: object = None
        self._picture = self._packed = pygame.Surface((0, 0))

    def draw(
        self, canvas: Canvas, rect: FRect, shows: object, paint: Callable[[Canvas, FRect], None], alpha: float = 1
    ) -> None:
        """`paint` is called only if the canvas, the size or `shows` differs from the last time."""
        if self._shows != (canvas, rect.size, shows):
            self._shows = canvas, rect.size, shows
            self._picture = canvas.painted_apart(rect.size, paint)
            self._packed = self._picture.copy()
            self._packed.set_alpha(255, pygame.RLEACCEL)  # quick to draw, but slow to fade
        canvas.blit(self._packed if alpha >= 1 else self._picture, *rect.topleft, TOP_LEFT, alpha)
