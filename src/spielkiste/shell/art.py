"""A theme's pictures, as surfaces of the size at which they are drawn."""

from collections import Counter
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import pygame

from spielkiste.shell.pixel_cache import PixelCache
from spielkiste.shell.surfaces import SurfaceMemory
from spielkiste.shell.theme import Theme

ICONS = Path(__file__).parent / "icons"
BUDGET = 40_000_000  # pixels; a scene's own pictures stay well below it


class Need(NamedTuple):
    """A picture that a scene is going to draw, to be rasterised before it opens."""

    name: str
    zoom: float = 1
    rigid: bool = False  # never faded, turned or read, so it can be run-length coded, which draws three times as fast


class Art:
    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        self._disk = PixelCache()
        self._memory = SurfaceMemory(BUDGET)

    def surface(self, name: str, scale: float, flip: bool = False) -> pygame.Surface:
        return self._memory.get((name, scale, flip), lambda: self._make(name, scale, flip))

    def is_at_hand(self, name: str, scale: float) -> bool:
        """Without rasterising."""
        return (name, scale, False) in self._memory or name in self._prints or self._disk.has(self.source(name), scale)

    def frame(self, animation: str, index: float, loop: bool = True) -> str:
        """The name of a frame. An animation that does not loop rests on its last."""
        count = self.frame_count(animation)
        return f"{animation}-{int(index) % count if loop else max(0, min(int(index), count - 1))}"

    def frame_count(self, animation: str) -> int:
        return self._frame_counts[animation]

    def needs(self, *prefixes: str, zoom: float = 1, rigid: bool = False) -> list[Need]:
        return [Need(name, zoom, rigid) for name in self.sources if name.startswith(prefixes)]

    def keep_only(self, wanted: set[tuple[str, float]]) -> None:
        self._memory.keep_only(lambda key: isinstance(key, tuple) and key[:2] in wanted)

    @cached_property
    def sources(self) -> dict[str, str]:
        return self._theme.pictures()

    @cached_property
    def _prints(self) -> dict[str, Path]:
        return {file.stem: file for file in self._theme.prints.iterdir()} if self._theme.prints else {}

    @cached_property
    def _frame_counts(self) -> Counter[str]:
        return Counter(name.rpartition("-")[0] for name in self.sources if name.rpartition("-")[2].isdigit())

    def _make(self, name: str, scale: float, flip: bool) -> pygame.Surface:
        if flip:
            return pygame.transform.flip(self.surface(name, scale), True, False)
        return self._disk.surface(self.source(name), scale, self._prints.get(name))

    def source(self, name: str) -> str:
        return self.sources.get(name) or _icon_source(name)


@cache
def _icon_source(name: str) -> str:
    return (ICONS / f"{name}.svg").read_text(encoding="utf-8")
