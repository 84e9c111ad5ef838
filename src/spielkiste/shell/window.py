"""The resizable window, and the canvas that is drawn on for it."""

import os
import time

import pygame

from spielkiste.geometry import Point
from spielkiste.locale import _
from spielkiste.shell.drawing.bitmaps import loaded
from spielkiste.shell.drawing.canvas import HEIGHT, WIDTH, Canvas
from spielkiste.shell.drawing.sheets import SHELL_PICTURES, pictures_in

SMALLEST = (800, 450)
LARGEST_SCALE = 2  # beyond 1440p the picture is drawn at this scale and enlarged
SETTLE_SECONDS = 0.25  # while the window is being dragged, the old picture is stretched


class NoDisplayError(Exception):
    def __str__(self) -> str:
        return _("There is no display to open a window on. Kniffel works without: spielkiste kniffel play --terminal")


class Window:
    def __init__(self, size: tuple[int, int] | None) -> None:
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
        self._full_screen = False
        self.canvas = self._new_canvas()
        self._window.set_icon(loaded(pictures_in(SHELL_PICTURES)["app-icon"], 0.25))

    @property
    def settling(self) -> bool:
        return self._resized_at is not None

    @property
    def surface(self) -> pygame.Surface:
        """What the player sees. It is the canvas's own surface unless the picture is enlarged."""
        return self._window.get_surface()

    @property
    def frame_rate(self) -> int:
        rates = pygame.display.get_desktop_refresh_rates()
        return min(240, max(60, *rates, 0))

    def to_logical(self, point: Point) -> Point:
        """The pointer is reported in window units, which on a HiDPI screen are not pixels."""
        (width, height), (drawn_width, drawn_height) = self._window.size, self.canvas.surface.size
        return self.canvas.to_logical((point[0] * drawn_width / width, point[1] * drawn_height / height))

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_full_screen(self, full: bool) -> None:
        if full != self._full_screen:
            self._full_screen = full
            if full:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()

    def follow_size(self, at_once: bool = False) -> bool:
        """Call before drawing. True when there is a new canvas."""
        surface, now = self.surface, time.monotonic()
        if surface.size != self._size:
            self.canvas.surface = pygame.Surface(self._drawn_size(), 0, surface)
            self._size, self._resized_at = surface.size, now
        if self._resized_at is None or (now - self._resized_at < SETTLE_SECONDS and not at_once):
            return False
        self._resized_at, self.canvas = None, self._new_canvas()
        return True

    def renew_canvas(self) -> None:
        """With it goes every picture that was kept of a text."""
        self.canvas = self._new_canvas()

    def show(self, in_a_hurry: bool = False) -> None:
        surface = self.surface
        if self.canvas.surface is not surface:
            enlarge = pygame.transform.scale if in_a_hurry or self.settling else pygame.transform.smoothscale
            enlarge(self.canvas.surface, surface.size, surface)
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()

    def _drawn_size(self) -> tuple[int, int]:
        return round(self.canvas.bounds.width * self.canvas.scale), round(self.canvas.bounds.height * self.canvas.scale)

    def _new_canvas(self) -> Canvas:
        surface = self.surface
        excess = min(surface.width / WIDTH, surface.height / HEIGHT) / LARGEST_SCALE
        if excess > 1:
            surface = pygame.Surface((round(surface.width / excess), round(surface.height / excess)), 0, surface)
        return Canvas(surface)


def _comfortable_size() -> tuple[int, int]:
    """The largest whole step that leaves room for the desktop's own bars."""
    width, height = pygame.display.get_desktop_sizes()[0]
    eighths = max(5, int(8 * 0.86 * min(width / WIDTH, height / HEIGHT)))
    return WIDTH * eighths // 8, HEIGHT * eighths // 8
