"""Makes images. It needs a display, which may be one that shows nothing."""

import io
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Literal

import pygame

from spielkiste.device.desktop import images
from spielkiste.device.desktop.images import SurfaceImage, has_alpha, resized, surface_of
from spielkiste.device.desktop.painter import SurfacePainter
from spielkiste.device.desktop.shapes import draw_shape
from spielkiste.device.picture import Picture
from spielkiste.device.protocol import Image, Painter, PixelSize
from spielkiste.device.shapes import Shape

_LOADING_THREADS = min(4, os.cpu_count() or 1)
_WIDEST_SPRITE = 600  # as it ships. A sprite gets alpha even if it is opaque, or turning it would show corners.
_LARGEST_BUTTON = 50_000  # pixels. A screen has many such shapes, and a second form of them takes little memory.


class DesktopGraphics:
    def load(self, wanted: Sequence[tuple[Picture, float]], loaded: Callable[[list[Image]], object]) -> None:
        """pygame lets other threads run while it decodes or scales, so several pictures are loaded side by side."""
        if len(wanted) == 1:
            surfaces = [scaled_surface(*wanted[0])]
        else:
            with ThreadPoolExecutor(_LOADING_THREADS) as threads:
                surfaces = list(threads.map(lambda each: scaled_surface(*each), wanted))
        loaded([SurfaceImage(surface, is_lasting=True) for surface in surfaces])

    def decode(self, content: bytes, size: PixelSize, decoded: Callable[[Image | None], object]) -> None:
        try:
            surface = pygame.image.load(io.BytesIO(content)).convert()
        except pygame.error:
            decoded(None)
        else:
            decoded(SurfaceImage(resized(surface, size)))

    def encode(self, image: Image, kind: Literal["png", "jpg"], encoded: Callable[[bytes], object]) -> None:
        content = io.BytesIO()
        pygame.image.save(surface_of(image), content, f"image.{kind}")
        encoded(content.getvalue())

    def paint(self, size: PixelSize, paint: Callable[[Painter], object], opaque: bool = False) -> Image:
        surface = pygame.Surface(size) if opaque else pygame.Surface(size, pygame.SRCALPHA)
        paint(SurfacePainter(surface))
        return SurfaceImage(surface)

    def shape(self, size: PixelSize, parts: Sequence[Shape]) -> Image:
        return SurfaceImage(draw_shape(size, parts), is_lasting=size[0] * size[1] <= _LARGEST_BUTTON)

    def flipped(self, image: Image) -> Image:
        return SurfaceImage(pygame.transform.flip(surface_of(image), True, False), is_lasting=True)

    def tinted(self, image: Image, multiply: str, add: str = "#000000") -> Image:
        return SurfaceImage(images.tinted(surface_of(image), multiply, add), is_lasting=True)


def graphics_without_a_window() -> DesktopGraphics:
    """For a command that only writes a picture to a file."""
    if not pygame.display.get_init():
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.init()
        pygame.display.set_mode((1, 1))
    return DesktopGraphics()


def scaled_surface(picture: Picture, scale: float) -> pygame.Surface:
    surface = pygame.image.load(io.BytesIO(picture.content()))
    is_backdrop = not has_alpha(surface) and surface.width > _WIDEST_SPRITE
    surface = surface.convert() if is_backdrop else surface.convert_alpha()
    return resized(surface, picture.pixel_size(scale))
