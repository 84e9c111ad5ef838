"""Draws in logical pixels (1280 × 720, centred) on a surface of any real size."""

import copy
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import pairwise

import pygame

from spielkiste.geometry import BOTTOM, CENTRE, TOP_LEFT, Point, Rect
from spielkiste.shell.drawing import text as lettering
from spielkiste.shell.drawing.art import Art, Need
from spielkiste.shell.drawing.plates import SHADOW, disc_surface, plate_surface, ring_surface
from spielkiste.shell.drawing.surfaces import SurfaceMemory
from spielkiste.shell.drawing.text import LINE_HEIGHT, Style
from spielkiste.shell.theme import Plate

WIDTH, HEIGHT = 1280, 720
SCALE_STEPS = 8  # per unit: so that a 48 px tile is always whole pixels

ICON_SIZE, _DRAWN_ICON_SIZE = 28, 32

LEFT, MIDDLE, RIGHT = 0.0, 0.5, 1.0


class Canvas:
    art: Art  # set by whoever draws a scene

    def __init__(self, surface: pygame.Surface, scale: float | None = None) -> None:
        self.surface = surface
        fitting = min(surface.width / WIDTH, surface.height / HEIGHT)
        self.scale = scale or max(1, int(fitting * SCALE_STEPS)) / SCALE_STEPS
        self.origin = (0, 0) if scale else self._centred_origin()
        self.bounds = Rect.at(self.to_logical((0, 0)), (surface.width / self.scale, surface.height / self.scale))
        self.overflowed: set[str] = set()  # texts that did not fit their box
        self._memory = SurfaceMemory(int(1.5 * WIDTH * HEIGHT * self.scale**2))
        self._turned = SurfaceMemory(int(0.5 * WIDTH * HEIGHT * self.scale**2))  # apart, so as not to push texts out

    def _centred_origin(self) -> tuple[int, int]:
        return int(self.surface.width - WIDTH * self.scale) // 2, int(self.surface.height - HEIGHT * self.scale) // 2

    def to_pixels(self, x: float, y: float) -> tuple[int, int]:
        return math.floor(x * self.scale + 0.5) + self.origin[0], math.floor(y * self.scale + 0.5) + self.origin[1]

    def to_logical(self, pixel: Point) -> Point:
        return (pixel[0] - self.origin[0]) / self.scale, (pixel[1] - self.origin[1]) / self.scale

    def pixel_rect(self, rect: Rect) -> pygame.Rect:
        (left, top), (right, bottom) = self.to_pixels(*rect.top_left), self.to_pixels(*rect.bottom_right)
        return pygame.Rect(left, top, right - left, bottom - top)

    def blit(self, surface: pygame.Surface, x: float, y: float, anchor: Point = CENTRE, alpha: float = 1) -> None:
        left, top = self.to_pixels(x, y)
        corner = left - round(surface.width * anchor[0]), top - round(surface.height * anchor[1])
        if alpha >= 1:
            self.surface.blit(surface, corner)
        elif alpha > 0:
            surface.set_alpha(int(255 * alpha))
            self.surface.blit(surface, corner)
            surface.set_alpha(255)

    def picture(
        self, name: str, x: float, y: float, anchor: Point = CENTRE, *,
        zoom: float = 1, flip: bool = False, alpha: float = 1, angle: float = 0, stretch: Point | None = None,
    ) -> None:  # fmt: skip
        """`zoom` is loaded and kept; `stretch` and `angle` (clockwise, about the centre) may vary freely."""
        surface = self.art.surface(name, self.scale * zoom, flip)
        if stretch is not None and stretch != (1, 1):
            size = max(1, round(surface.width * stretch[0])), max(1, round(surface.height * stretch[1]))
            surface = pygame.transform.smoothscale(surface, size)
        if degrees := round(angle) % 360:
            surface = self._turned.get((surface, degrees), partial(pygame.transform.rotozoom, surface, -degrees, 1))
        self.blit(surface, x, y, anchor, alpha)

    def silhouette(self, name: str, x: float, y: float, colour: str, *, zoom: float = 1, alpha: float = 1) -> None:
        """A picture's shape in one colour, standing on that point."""

        def filled() -> pygame.Surface:
            surface = self.art.surface(name, self.scale * zoom).copy()
            surface.fill("black", special_flags=pygame.BLEND_RGB_MULT)
            surface.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
            return surface

        self.blit(self._memory.get(("silhouette", name, colour, zoom), filled), x, y, BOTTOM, alpha)

    def covering(self, name: str) -> Need:
        """A 1280 × 720 picture, enlarged until it fills the whole window."""
        zoom = max(self.bounds.width / WIDTH, self.bounds.height / HEIGHT)
        return Need(name, math.ceil(zoom * self.scale * SCALE_STEPS - 0.01) / SCALE_STEPS / self.scale)

    def backdrop(self, name: str) -> None:
        self.picture(name, WIDTH / 2, HEIGHT / 2, zoom=self.covering(name).zoom)

    @staticmethod
    def icon_need(name: str, size: float = ICON_SIZE) -> Need:
        return Need(f"icon-{name}", size / _DRAWN_ICON_SIZE)

    def icon(self, name: str, x: float, y: float, colour: str, size: float = ICON_SIZE) -> None:
        def tinted() -> pygame.Surface:
            need = self.icon_need(name, size)
            surface = self.art.surface(need.name, self.scale * need.zoom).copy()
            surface.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
            return surface

        self.blit(self._memory.get((name, colour, size), tinted), x, y)

    def text(
        self, text: str, x: float, y: float, style: Style, align: float = LEFT, *,
        width: float | None = None, alpha: float = 1, may_elide: bool = False,
    ) -> float:  # fmt: skip
        """Draws one line centred on y, smaller or cut if it exceeds `width`, and returns its width.

        `may_elide` is for the player's own words, whose length is not ours to choose.
        """
        if width is not None and (wanted := lettering.width_of(text, style)) > width:
            style = style.shrunk(style.size * width / wanted)
            if lettering.width_of(text, style) > width:
                if not may_elide:
                    self.overflowed.add(text)
                text = lettering.elide(text, style, width)
        surface = self._memory.get((text, style), lambda: lettering.render(text, style, self.scale))
        drawn = lettering.width_of(text, style)
        self.blit(surface, x - drawn * align - lettering.margin(style, self.scale) / self.scale, y, (0, 0.5), alpha)
        return drawn

    def label(
        self, text: str, rect: Rect, style: Style, align: float = LEFT, *, alpha: float = 1, may_elide: bool = False
    ) -> float:
        """One line, fitted into a place of the layout. Returns its width."""
        if style.size > rect.height and lettering.is_large():
            style = style.shrunk(max(rect.height, style.usual_size))
        x = rect.left + rect.width * align
        return self.text(text, x, rect.centre_y, style, align, width=rect.width, alpha=alpha, may_elide=may_elide)

    def paragraph(self, text: str, rect: Rect, style: Style, align: float = LEFT, valign: float = 0) -> None:
        wrap = lettering.wrap_evenly if align == MIDDLE else lettering.wrap
        lines = wrap(text, style, rect.width)
        while len(lines) * style.size * LINE_HEIGHT > rect.height + 1 and style.can_shrink:
            style = style.shrunk(style.size - 1)
            lines = wrap(text, style, rect.width)
        step = style.size * LINE_HEIGHT
        if len(lines) * step > rect.height + 1:
            self.overflowed.add(text)
            lines = lines[: int((rect.height + 1) / step)]
        top = rect.top + (rect.height - len(lines) * step) * valign
        for index, line in enumerate(lines):
            self.text(line, rect.left + rect.width * align, top + (index + 0.5) * step, style, align)

    def plate(self, rect: Rect, plate: Plate, alpha: float = 1) -> None:
        width, height = round(rect.width), round(rect.height)
        surface = self._memory.get((plate, width, height), lambda: plate_surface(plate, width, height, self.scale))
        self.blit(surface, rect.left, rect.top, TOP_LEFT, alpha)

    def fill(self, rect: Rect, colour: str, radius: float = 0, alpha: float = 1) -> None:
        area = self.pixel_rect(rect)
        if rect.width > 0 and rect.height > 0:
            area.size = max(area.width, 1), max(area.height, 1)  # a hairline never vanishes
        if radius and min(rect.size) >= 1:
            self.plate(rect, Plate(colour, colour, colour, int(radius), 0, gloss=False, shadow=False), alpha)
        elif alpha >= 1:
            self.surface.fill(colour, area.clip(self.surface.get_clip()))
        elif area := area.clip(self.surface.get_clip()):
            self._tint(area, colour, alpha)

    def _tint(self, area: pygame.Rect, colour: str, alpha: float) -> None:
        """In strips, so that a whole screen needs no surface of its own."""
        strip = pygame.Surface((area.width, min(area.height, 32)), pygame.SRCALPHA)
        strip.fill((*pygame.Color(colour)[:3], int(255 * max(alpha, 0))))
        for top in range(area.top, area.bottom, strip.height):
            self.surface.blit(strip, (area.left, top), (0, 0, area.width, area.bottom - top))

    def frame(self, rect: Rect, colour: str, radius: float, thickness: float = 3) -> None:
        clear = f"{colour}00"
        self.plate(rect, Plate(clear, clear, colour, int(radius), thickness, gloss=False, shadow=False))

    def line(self, points: Sequence[Point], colour: str, thickness: float = 2) -> None:
        pixels = [self.to_pixels(*point) for point in points]
        for start, end in pairwise(pixels):
            pygame.draw.aaline(self.surface, colour, start, end, max(1, round(thickness * self.scale)))

    def dots(self, start: Point, end: Point, colour: str, radius: float = 3, gap: float = 14) -> None:
        count = max(1, round(math.dist(start, end) / gap))
        self.circles(evenly_along(start, end, count), colour, radius)

    def circle(self, x: float, y: float, colour: str, radius: float) -> None:
        self.circles([(x, y)], colour, radius)

    def circles(self, centres: Iterable[Point], colour: str, radius: float) -> None:
        disc = self._memory.get(("disc", colour, radius), lambda: disc_surface(colour, radius, self.scale))
        scale, left, top = self.scale, self.origin[0] - disc.width // 2, self.origin[1] - disc.height // 2
        self.surface.fblits([(disc, (left + round(x * scale), top + round(y * scale))) for x, y in centres])

    def gauge(self, x: float, y: float, colour: str, radius: float, share: float, thickness: float = 4) -> None:
        """A ring that fills clockwise from the top."""
        steps = int(48 * min(share, 1))
        key = "gauge", colour, radius, thickness, steps
        self.blit(self._memory.get(key, lambda: ring_surface(colour, radius, thickness, steps / 48, self.scale)), x, y)

    def painted_apart(self, size: Point, paint: Callable[["Canvas", Rect], None]) -> pygame.Surface:
        """What `paint` draws on a clear sheet of that size, with this canvas's pictures and lettering."""
        area = Rect.at((0, 0), size)
        pixels = self.pixel_rect(area.grown(0, SHADOW)).size  # with room for a plate's shadow
        sheet = copy.copy(self)
        sheet.surface, sheet.origin, sheet.bounds = (
            pygame.Surface(pixels, pygame.SRCALPHA),
            (0, 0),
            area,
        )
        paint(sheet, area)
        return sheet.surface

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixel_rect(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)


def evenly_along(start: Point, end: Point, gaps: int) -> list[Point]:
    """Both ends included."""
    dx, dy = (end[0] - start[0]) / gaps, (end[1] - start[1]) / gaps
    return [(start[0] + dx * step, start[1] + dy * step) for step in range(gaps + 1)]
