"""The last picture of one scene, melting into the next."""

import pygame

TICKS = 10


class Fade:
    def __init__(self, picture: pygame.Surface) -> None:
        self._picture = picture.copy()
        self.ticks_left = TICKS

    def draw(self, surface: pygame.Surface, between: float) -> None:
        self._picture.set_alpha(int(255 * ((self.ticks_left - between) / (TICKS + 1)) ** 2))
        surface.blit(self._picture)
