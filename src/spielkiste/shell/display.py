"""The canvas on the device's screen, the pictures that are loaded for it, and the fade between two scenes."""

import gc
from collections.abc import Callable, Sequence

from spielkiste.device.protocol import Device, Image
from spielkiste.shell.drawing.art import Art
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.scene import Scene
from spielkiste.shell.theme import Theme

FADE_TICKS = 10
_DIMMING = "#140a1e"


class Display:
    def __init__(self, device: Device, changed: Callable[[], object]) -> None:
        """`changed` is called when there is something new to draw, although the player has done nothing."""
        self._device = device
        self._changed = changed
        self.canvas = Canvas(device.graphics, device.screen())
        self._arts: dict[Theme, Art] = {}
        self._fading: Image | None = None  # the last picture of the scene before
        self._fade_ticks_left = 0

    @property
    def is_fading(self) -> bool:
        return self._fading is not None

    def art_of(self, theme: Theme) -> Art:
        if theme not in self._arts:
            self._arts[theme] = Art(self._device.graphics, theme, self._picture_arrived_late)
        return self._arts[theme]

    def renew_canvas(self) -> None:
        """With the old one goes all that was painted once and kept: texts, stills and stickers."""
        overflowed = self.canvas.overflowed
        self.canvas = Canvas(self._device.graphics, self.canvas.painter)
        self.canvas.overflowed = overflowed

    def follow_size(self) -> bool:
        """True if the screen has a new size, and so there is a new canvas."""
        painter = self._device.screen()
        if painter is self.canvas.painter:
            return False
        self.canvas = Canvas(self._device.graphics, painter)
        self._fading = None
        return True

    def start_fade(self) -> None:
        self._fading = self.canvas.capture(self.canvas.bounds)
        self._fade_ticks_left = FADE_TICKS

    def tick(self) -> None:
        self._fade_ticks_left = max(0, self._fade_ticks_left - 1)
        if self._fade_ticks_left == 0:
            self._fading = None

    def load_pictures(self, scenes: Sequence[Scene], after_closing: bool) -> None:
        """Starts to load what these scenes need, and forgets all other pictures."""
        theme = scenes[-1].theme
        art = self.canvas.art = self.art_of(theme)
        self._arts = {theme: art}
        if after_closing:
            gc.collect()  # a scene and its widgets hold each other, and with them images of many megabytes
        art.prepare([need for scene in scenes for need in scene.needs(self.canvas)], self.canvas.scale)

    def draw(self, scenes: Sequence[Scene], between: float) -> None:
        """From the bottom up. Only the top one moves."""
        canvas = self.canvas
        canvas.art = self.art_of(scenes[-1].theme)
        for scene in scenes:
            if scene.overlay and scene.dims:
                canvas.fill(canvas.bounds, _DIMMING, alpha=0.6)
            scene.draw(canvas, between if scene is scenes[-1] else 1)
        if self._fading is not None:
            share_left = (self._fade_ticks_left - between) / (FADE_TICKS + 1)
            canvas.painter.draw(self._fading, (0, 0), share_left**2)

    def _picture_arrived_late(self) -> None:
        self.renew_canvas()
        self._changed()
