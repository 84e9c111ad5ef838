"""The part of a scene that seldom changes, kept as one picture."""

from collections.abc import Callable

import pygame

from spielkiste.shell.drawing.canvas import Canvas


class Still:
    """Paints once, and after that only copies."""

    def __init__(self) -> None:
        self._picture = pygame.Surface((0, 0))
        self._shows: object = None

    def draw(self, canvas: Canvas, shows: object, paint: Callable[[Canvas], None]) -> None:
        """Fills the whole canvas. `paint` is called only if the canvas or `shows` differs from the last time."""
        if self._shows == (canvas, shows):
            canvas.surface.blit(self._picture)
            return
        paint(canvas)
        self._shows = canvas, shows
        if self._picture.size == canvas.surface.size:
            self._picture.blit(canvas.surface)  # a new surface of this size would cost several times as much
        else:
            self._picture = canvas.surface.copy()
