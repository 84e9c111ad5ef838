"""A page in a browser as a `Device`."""

import math
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from msgspec import Struct

from spielkiste.device.browser.graphics import PageGraphics, PageLettering
from spielkiste.device.browser.link import Link
from spielkiste.device.browser.painter import PagePainter
from spielkiste.device.browser.sound import PageSound
from spielkiste.device.elements import Mirror
from spielkiste.device.protocol import DESIGN_SIZE, FINGERTIP, LARGEST_SCALE, SCALE_STEPS, Painter, PixelSize, Traits

_SHARPEST = 2  # real pixels to a CSS pixel. More cannot be seen, and iOS ends a page that takes too much memory.


class Stage(Struct, frozen=True):
    """The part of the page that shows the app, in CSS pixels."""

    width: float
    height: float
    pixel_ratio: float


class Surroundings(Struct):
    stage: Stage
    address: str
    languages: list[str]  # the best first
    is_touched: bool
    can_fill_screen: bool
    is_at_home: bool  # the family's computer serves the page, and its address holds a secret


def painter_size(stage: Stage) -> PixelSize:
    """Of the stage's shape, and at a scale that the canvas can have. The browser shrinks it to fit exactly."""
    width = max(stage.width, 1)
    height = max(stage.height, 1)
    fitting = min(width / DESIGN_SIZE[0], height / DESIGN_SIZE[1])
    steps = math.ceil(fitting * min(stage.pixel_ratio, _SHARPEST) * SCALE_STEPS - 0.01)
    scale = min(max(steps, 1) / SCALE_STEPS, LARGEST_SCALE)
    return round(width * scale / fitting), round(height * scale / fitting)


class Browser:
    def __init__(self, link: Link, surroundings: Surroundings) -> None:
        self.link = link
        self.graphics = PageGraphics(link)
        self.lettering = PageLettering(link)
        self.sound = PageSound(link)
        self.traits = Traits(
            has_folders=False,
            can_serve=False,
            can_quit=False,
            can_fill_screen=surroundings.can_fill_screen,
            has_mirror=True,
            is_touched=surroundings.is_touched,
            holds_the_files=not surroundings.is_at_home,
            address=None if surroundings.is_at_home else surroundings.address,
        )
        self.stage = surroundings.stage
        self._painter_is_for = self.stage
        self._painter = self._new_painter()
        self._is_awake = False
        self._is_full_screen = False

    def _new_painter(self) -> PagePainter:
        size = painter_size(self.stage)
        self.link.tell("resize", size)
        return PagePainter(self.link, size)

    def screen(self) -> Painter:
        if self.stage != self._painter_is_for:
            self._painter_is_for = self.stage
            self._painter = self._new_painter()
        return self._painter

    def fingertip(self) -> float:
        return FINGERTIP * self._painter.size[1] / max(self._painter_is_for.height, 1)

    def mirror(self, mirror: Mirror) -> None:
        self.link.tell("mirror", mirror)

    def show(self, is_moving: bool) -> None:
        self.link.tell("show")

    def set_full_screen(self, full: bool) -> None:
        if full != self._is_full_screen:
            self._is_full_screen = full
            self.link.tell("setFullScreen", full)

    def keep_awake(self, awake: bool) -> None:
        if awake != self._is_awake:
            self._is_awake = awake
            self.link.tell("keepAwake", awake)

    def wake(self) -> None:
        """There are no other threads, and a frame follows whatever the page reports."""

    def stand_in_keys(self) -> Mapping[str, str]:
        """A browser tells only when such a key is pressed."""
        return {}

    def copy_text(self, text: str, copied: Callable[[bool], object]) -> None:
        self.link.ask("copy", copied, text)

    def paste_text(self, pasted: Callable[[str | None], object]) -> None:
        def take(text: str | None) -> None:
            if text is not None:  # otherwise the player has called it off
                pasted(text)

        self.link.ask("paste", take)

    def pick_file(self, suffixes: Sequence[str], picked: Callable[[Path], object]) -> bool:
        def take(paths: list[str]) -> None:
            if paths:
                picked(main_file(paths, suffixes))

        self.link.ask("pick", take, suffixes)
        return True

    def download(self, file: Path) -> None:
        self.link.tell("download", str(file))


def main_file(paths: Sequence[str], suffixes: Sequence[str]) -> Path:
    """Of several that came together, such as a map and its tileset."""
    fitting = [path for path in paths if path.lower().endswith(tuple(suffixes))]
    return Path((fitting or paths)[0])
