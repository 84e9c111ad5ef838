"""The resizable window, and the painter that draws for it."""

import os
import time

import pygame

from spielkiste.device.desktop.painter import SurfacePainter
from spielkiste.device.protocol import DESIGN_SIZE, LARGEST_SCALE, PixelSize
from spielkiste.geometry import Point

SMALLEST = (800, 450)
SETTLE_SECONDS = 0.25  # while the window is being dragged, the old picture is stretched
_SHARE_OF_THE_DESKTOP = 0.86  # which leaves room for its own bars


class NoDisplayError(Exception):
    pass


class Window:
    def __init__(self, size: PixelSize | None) -> None:
        """Raises NoDisplayError."""
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "spielkiste")
        try:
            pygame.display.init()
            # SDL falls back on a driver that shows nothing, where the player would wait for ever.
            if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
                raise NoDisplayError
            self._window = pygame.Window("Spielkiste", size or _comfortable_size(), resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise NoDisplayError from error
        self._window.minimum_size = SMALLEST
        self._size = self.surface.size
        self._resized_at: float | None = None
        self._is_full_screen = False
        self.painter = self._new_painter()

    @property
    def is_settling(self) -> bool:
        return self._resized_at is not None

    @property
    def surface(self) -> pygame.Surface:
        """What the player sees. It is the painter's own surface unless the picture is enlarged."""
        return self._window.get_surface()

    @property
    def frame_rate(self) -> int:
        fastest = max(pygame.display.get_desktop_refresh_rates(), default=0)
        return min(240, max(60, fastest))

    def to_painter(self, point: Point) -> Point:
        """The pointer is reported in window units, which on a HiDPI screen are not pixels."""
        width, height = self._window.size
        drawn_width, drawn_height = self.painter.size
        return point[0] * drawn_width / width, point[1] * drawn_height / height

    def point_at_share(self, across: float, down: float) -> Point:
        """A finger is reported in shares of the window's width and height."""
        width, height = self.painter.size
        return across * width, down * height

    def set_icon(self, icon: pygame.Surface) -> None:
        self._window.set_icon(icon)

    def resize(self, size: PixelSize) -> None:
        self._window.size = size

    def set_full_screen(self, full: bool) -> None:
        if full == self._is_full_screen:
            return
        self._is_full_screen = full
        if full:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def follow_size(self, at_once: bool = False) -> None:
        """Call before drawing. There is a new painter once the window has kept a new size for a moment."""
        surface = self.surface
        now = time.monotonic()
        if surface.size != self._size:
            self.painter.surface = pygame.Surface(self.painter.size, 0, surface)
            self._size = surface.size
            self._resized_at = now
        if self._resized_at is not None and (at_once or now - self._resized_at >= SETTLE_SECONDS):
            self._resized_at = None
            self.painter = self._new_painter()

    def show(self, is_moving: bool) -> None:
        surface = self.surface
        if self.painter.surface is not surface:
            enlarge = pygame.transform.scale if is_moving or self.is_settling else pygame.transform.smoothscale
            enlarge(self.painter.surface, surface.size, surface)
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()

    def _new_painter(self) -> SurfacePainter:
        surface = self.surface
        excess = _scale_that_fits(surface.size) / LARGEST_SCALE
        if excess > 1:
            surface = pygame.Surface((round(surface.width / excess), round(surface.height / excess)), 0, surface)
        return SurfacePainter(surface)


def _scale_that_fits(size: PixelSize) -> float:
    return min(size[0] / DESIGN_SIZE[0], size[1] / DESIGN_SIZE[1])


def _comfortable_size() -> PixelSize:
    """In whole eighths of the design's size, as the canvas is scaled."""
    desktop = pygame.display.get_desktop_sizes()[0]
    eighths = max(5, int(8 * _SHARE_OF_THE_DESKTOP * _scale_that_fits(desktop)))
    return DESIGN_SIZE[0] * eighths // 8, DESIGN_SIZE[1] * eighths // 8
