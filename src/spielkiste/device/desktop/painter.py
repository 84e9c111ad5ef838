"""Draws on a surface."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import cast

import pygame

from spielkiste.device.desktop.images import SurfaceImage, has_alpha, surface_of
from spielkiste.device.memory import ImageMemory
from spielkiste.device.protocol import Image, Pixel, PixelBox
from spielkiste.geometry import Point, Size

_MOST_TURNED_PIXELS = 2_000_000
_STRIP_PIXELS = 60_000


class SurfacePainter:
    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface  # the window may put another of the same size in its place
        self.size = surface.size
        self._is_opaque = not has_alpha(surface)
        self._turned: ImageMemory[SurfaceImage] = ImageMemory(_MOST_TURNED_PIXELS)

    def draw(self, image: Image, corner: Pixel, alpha: float = 1) -> None:
        assert isinstance(image, SurfaceImage)
        if alpha >= 1 and self._is_opaque and image.is_worth_coding():
            left, top = corner
            for piece, offset in image.quick_slices:
                self.surface.blit(piece, (left + offset, top))
        elif alpha >= 1:
            self.surface.blit(image.surface, corner)
        elif alpha > 0:
            image.surface.set_alpha(int(255 * alpha))
            self.surface.blit(image.surface, corner)
            image.surface.set_alpha(255 if has_alpha(image.surface) else None)

    def draw_many(self, placed: Iterable[tuple[Image, Pixel]]) -> None:
        images = cast("Iterable[tuple[SurfaceImage, Pixel]]", placed)
        if self._is_opaque:
            self.surface.fblits([(image.quick, corner) for image, corner in images])
        else:
            self.surface.fblits([(image.surface, corner) for image, corner in images])

    def draw_transformed(
        self, image: Image, at: Pixel, anchor: Point, size: Size, degrees: float, alpha: float = 1
    ) -> None:
        if degrees:
            changed = self._turned.get_or_make((image, size, degrees), lambda: _turned(image, size, degrees))
        else:
            changed = SurfaceImage(_stretched(surface_of(image), size))
        width, height = changed.size
        self.draw(changed, (at[0] - round(width * anchor[0]), at[1] - round(height * anchor[1])), alpha)

    def fill(self, box: PixelBox, colour: str, alpha: float = 1) -> None:
        area = self.surface.get_clip().clip(box)
        if alpha >= 1:
            self.surface.fill(colour, area)
        elif alpha > 0 and area:
            self._veil(area, colour, alpha)

    def _veil(self, area: pygame.Rect, colour: str, alpha: float) -> None:
        """In strips, so that a whole screen needs no surface of its own."""
        strip = pygame.Surface((area.width, min(area.height, _STRIP_PIXELS // area.width + 1)), pygame.SRCALPHA)
        strip.fill((*pygame.Color(colour)[:3], int(255 * alpha)))
        for top in range(area.top, area.bottom, strip.height):
            self.surface.blit(strip, (area.left, top), (0, 0, area.width, area.bottom - top))

    def line(self, points: Sequence[Pixel], colour: str, thickness: int) -> None:
        for start, end in pairwise(points):
            pygame.draw.aaline(self.surface, colour, start, end, thickness)

    def clip(self, box: PixelBox | None) -> None:
        self.surface.set_clip(box)

    def capture(self, box: PixelBox, discarded: Image | None = None) -> Image:
        area = self.surface.subsurface(self.surface.get_rect().clip(box))
        if discarded is None or discarded.size != area.size or not self._is_opaque:
            return SurfaceImage(area.copy())
        reused = surface_of(discarded)  # a new surface of the screen's size would cost several times as much
        reused.blit(area)
        return SurfaceImage(reused)


def _stretched(surface: pygame.Surface, size: Size) -> pygame.Surface:
    pixels = max(1, round(size[0])), max(1, round(size[1]))
    return surface if pixels == surface.size else pygame.transform.smoothscale(surface, pixels)


def _turned(image: Image, size: Size, degrees: float) -> SurfaceImage:
    """An image with detail to spare is turned at double size and then halved, which gives smoother edges."""
    width, height = size
    if image.size[1] < 2 * height:
        return SurfaceImage(pygame.transform.rotozoom(_stretched(surface_of(image), size), -degrees, 1))
    doubled = _stretched(surface_of(image), (2 * width, 2 * height))
    return SurfaceImage(pygame.transform.smoothscale_by(pygame.transform.rotozoom(doubled, -degrees, 1), 0.5))
