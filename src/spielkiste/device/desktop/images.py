"""Images as pygame's surfaces, and the tricks that make drawing them in software quick."""

from functools import cached_property
from itertools import pairwise

import pygame

from spielkiste.device.protocol import Image, PixelSize

_WIDEST_UNSLICED = 900
_SLICES = 4
_MOST_PIXELS_CODED_AT_ONCE = 200_000


class SurfaceImage:
    """One that `is_lasting` will be drawn in many frames, so it pays to prepare a quicker form of it."""

    def __init__(self, surface: pygame.Surface, is_lasting: bool = False) -> None:
        self.surface = surface
        self.size = surface.size
        self._may_be_coded = is_lasting and has_alpha(surface)
        self._is_put_off = surface.width * surface.height > _MOST_PIXELS_CODED_AT_ONCE

    def is_worth_coding(self) -> bool:
        """Call when it is drawn. A large image waits for its second time, so that a scene's first frame need not."""
        if self._is_put_off:
            self._is_put_off = False
            return False
        return self._may_be_coded

    @cached_property
    def quick(self) -> pygame.Surface:
        """Only for drawing unfaded on an opaque surface."""
        return _run_length_coded(self.surface) if self._may_be_coded else self.surface

    @cached_property
    def quick_slices(self) -> list[tuple[pygame.Surface, int]]:
        """Each with its left edge. Run-length coding gains most where the window's edge does not cut a surface."""
        width, height = self.size
        if width <= _WIDEST_UNSLICED:
            return [(self.quick, 0)]
        edges = [width * number // _SLICES for number in range(_SLICES + 1)]
        return [
            (_run_length_coded(self.surface.subsurface(left, 0, right - left, height)), left)
            for left, right in pairwise(edges)
        ]


def surface_of(image: Image) -> pygame.Surface:
    assert isinstance(image, SurfaceImage)
    return image.surface


def has_alpha(surface: pygame.Surface) -> bool:
    return surface.get_masks()[3] != 0


def clear_surface(size: PixelSize, colour: str | pygame.Color) -> pygame.Surface:
    """Clear, but of this colour, because scaling mixes clear pixels into the edge of what is drawn on it."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill((*pygame.Color(colour)[:3], 0))
    return surface


def resized(surface: pygame.Surface, size: PixelSize) -> pygame.Surface:
    """pygame's scaling rounds down, which leaves what was opaque slightly clear. So that loss is added back."""
    if surface.size == size:
        return surface
    surface = pygame.transform.smoothscale(surface, size)
    if has_alpha(surface):
        loss = surface.copy()
        loss.fill((1, 1, 1, 4), special_flags=pygame.BLEND_RGBA_MIN)
        surface.blit(loss, special_flags=pygame.BLEND_RGBA_ADD)
    return surface


def tinted(surface: pygame.Surface, multiply: str, add: str) -> pygame.Surface:
    surface = surface.copy()
    surface.fill(multiply, special_flags=pygame.BLEND_RGB_MULT)
    surface.fill(add, special_flags=pygame.BLEND_RGB_ADD)
    return surface


def _run_length_coded(surface: pygame.Surface) -> pygame.Surface:
    """SDL skips the clear runs of such a surface and copies the opaque ones, which is about three times as fast."""
    coded = surface.copy()
    coded.set_alpha(255, pygame.RLEACCEL)
    return coded
