"""Turns the pictures that ship into surfaces."""

import io

import pygame

from spielkiste.shell.drawing.sheets import Picture

_WIDEST_SPRITE = 600  # real pixels. A sprite gets alpha even if it is opaque, or turning it would show corners.


def loaded(picture: Picture, scale: float) -> pygame.Surface:
    surface = pygame.image.load(io.BytesIO(picture.content()), "picture.webp")
    is_backdrop = not surface.get_flags() & pygame.SRCALPHA and surface.width > _WIDEST_SPRITE
    surface = surface.convert() if is_backdrop else surface.convert_alpha()
    width, height = (max(1, round(side * scale)) for side in picture.size)
    return resized(surface, (width, height))


def resized(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """pygame's scaling rounds down, which leaves what was opaque slightly clear. So that loss is added back."""
    if picture.size == size:
        return picture
    picture = pygame.transform.smoothscale(picture, size)
    if picture.get_flags() & pygame.SRCALPHA:
        loss = picture.copy()
        loss.fill((1, 1, 1, 4), special_flags=pygame.BLEND_RGBA_MIN)
        picture.blit(loss, special_flags=pygame.BLEND_RGBA_ADD)
    return picture
