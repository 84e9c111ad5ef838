"""A theme's pictures, as surfaces of the size at which they are drawn."""

from collections import Counter
from typing import NamedTuple

import pygame

from spielkiste.shell.drawing.bitmaps import loaded
from spielkiste.shell.drawing.sheets import SHELL_PICTURES, pictures_in
from spielkiste.shell.drawing.surfaces import SurfaceMemory
from spielkiste.shell.theme import Theme

BUDGET = 40_000_000  # pixels; a scene's own pictures stay well below it


class Need(NamedTuple):
    """A picture that a scene is going to draw, to be loaded before it opens."""

    name: str
    zoom: float = 1
    rigid: bool = False  # never faded, turned or read, so it can be run-length coded, which draws three times as fast


class Art:
    """The frames of an animation are named NAME-0, NAME-1 and so on."""

    def __init__(self, theme: Theme) -> None:
        self._bitmaps = pictures_in(SHELL_PICTURES) | pictures_in(theme.pictures)
        self._memory = SurfaceMemory(BUDGET)
        endings = (name.rpartition("-") for name in self._bitmaps)
        self._frame_counts = Counter(animation for animation, _dash, number in endings if number.isdigit())

    def surface(self, name: str, scale: float, flip: bool = False) -> pygame.Surface:
        return self._memory.get((name, scale, flip), lambda: self._make(name, scale, flip))

    def size(self, name: str) -> tuple[float, float]:
        """In logical pixels."""
        return self._bitmaps[name].size

    def frame(self, animation: str, index: float, loop: bool = True) -> str:
        """The name of a frame. An animation that does not loop rests on its last."""
        count = self._frame_counts[animation]
        return f"{animation}-{int(index) % count if loop else max(0, min(int(index), count - 1))}"

    def needs(self, *prefixes: str, zoom: float = 1, rigid: bool = False) -> list[Need]:
        return [Need(name, zoom, rigid) for name in self._bitmaps if name.startswith(prefixes)]

    def prepare(self, needs: list[Need], scale: float) -> None:
        """Forgets all other pictures, and loads these."""
        wanted = {(need.name, scale * need.zoom) for need in needs}
        self._memory.keep_only(lambda key: isinstance(key, tuple) and key[:2] in wanted)
        for need in needs:
            surface = self.surface(need.name, scale * need.zoom)
            if need.rigid and surface.get_flags() & pygame.SRCALPHA:
                surface.set_alpha(255, pygame.RLEACCEL)

    def _make(self, name: str, scale: float, flip: bool) -> pygame.Surface:
        if flip:
            return pygame.transform.flip(self.surface(name, scale), True, False)
        return loaded(self._bitmaps[name], scale)
