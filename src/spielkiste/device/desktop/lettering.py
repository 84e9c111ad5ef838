"""Sets lines of text.

SDL sets letters on whole pixels, which would make small text uneven, and a line's width depend on the window's size.
So a line is set large, and then shrunk to the width that it has in proportion.
"""

import math
from pathlib import Path

import pygame

from spielkiste.device.desktop.fonts import Run, open_font, runs_of
from spielkiste.device.desktop.images import SurfaceImage, clear_surface, resized, tinted
from spielkiste.device.protocol import Image, Outline, Pixel, PixelSize, Writing

_MEASURING_SIZE = 64  # and the smallest at which lines are set
_LEAST_SHRINKING = 1.5
_OUTLINE_DIRECTIONS = 16


class DesktopLettering:
    def width(self, text: str, font: Path) -> float:
        return sum(_width(run, _MEASURING_SIZE) for run in runs_of(text, str(font))) / _MEASURING_SIZE

    def write(self, writing: Writing, size: PixelSize, start: Pixel) -> Image:
        large_size = _MEASURING_SIZE * math.ceil(writing.size * _LEAST_SHRINKING / _MEASURING_SIZE)
        runs = runs_of(writing.text, str(writing.font))
        large_width = sum(_width(run, large_size) for run in runs)
        width = self.width(writing.text, writing.font) * writing.size
        if not width or not large_width:
            return SurfaceImage(clear_surface(size, writing.colour))
        across = large_width / width
        down = large_size / writing.size
        large = clear_surface((round(size[0] * across), round(size[1] * down)), writing.colour)
        _set_runs(large, runs, large_size, writing.colour, (round(start[0] * across), round(start[1] * down)))
        letters = resized(large, size)
        return SurfaceImage(_outlined(letters, writing.outline) if writing.outline else letters)


def _width(run: Run, size: int) -> int:
    if run.font is None:
        return size * len(run.text)
    return open_font(run.font, size).size(run.text)[0]


def _set_runs(surface: pygame.Surface, runs: list[Run], size: int, colour: str, start: Pixel) -> None:
    left, baseline = start
    for run in runs:
        width = _width(run, size)
        if run.font is None:
            for smiley_left in range(left, left + width, size):
                _draw_smiley(surface, (smiley_left + size / 2, baseline - size * 0.35), size * 0.45, colour)
        elif width:
            font = open_font(run.font, size)
            surface.blit(font.render(run.text, True, colour), (left, baseline - font.get_ascent()))
        left += width


def _draw_smiley(surface: pygame.Surface, centre: tuple[float, float], radius: float, colour: str) -> None:
    """Stands in for an emoji."""
    x, y = centre
    stroke = round(radius / 5)
    pygame.draw.circle(surface, colour, centre, radius, stroke)
    for side in (-1, 1):
        pygame.draw.circle(surface, colour, (x + side * 0.3 * radius, y - 0.22 * radius), 0.14 * radius)
    mouth = x, y + 0.08 * radius
    pygame.draw.circle(surface, colour, mouth, radius / 2, stroke, draw_bottom_left=True, draw_bottom_right=True)


def _outlined(letters: pygame.Surface, outline: Outline) -> pygame.Surface:
    """The letters' own shape is stamped in a ring round them."""
    stamp = tinted(letters, "#000000", outline.colour)
    offsets = set()
    for direction in range(_OUTLINE_DIRECTIONS):
        angle = math.tau * direction / _OUTLINE_DIRECTIONS
        x = round(outline.thickness * math.cos(angle))
        y = round(outline.thickness * math.sin(angle))
        offsets.add((x, y))
    surface = pygame.Surface(letters.size, pygame.SRCALPHA)
    surface.fblits((stamp, offset) for offset in offsets)
    if outline.drop:
        surface.blit(surface.copy(), (0, outline.drop))
    surface.blit(letters)
    return surface
