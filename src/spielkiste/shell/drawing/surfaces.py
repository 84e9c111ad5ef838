"""A memory of surfaces that forgets the least recently used."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame


class SurfaceMemory:
    def __init__(self, budget: int) -> None:
        self.budget = budget  # in pixels
        self._surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._pixels = 0

    def __contains__(self, key: Hashable) -> bool:
        return key in self._surfaces

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = self._surfaces[key] = make()
        self._pixels += _weight(surface)
        while self._pixels > self.budget and len(self._surfaces) > 1:
            self._pixels -= _weight(self._surfaces.popitem(last=False)[1])
        return surface

    def keep_only(self, wanted: Callable[[Hashable], bool]) -> None:
        self._surfaces = OrderedDict((key, surface) for key, surface in self._surfaces.items() if wanted(key))
        self._pixels = sum(map(_weight, self._surfaces.values()))


def _weight(surface: pygame.Surface) -> int:
    return surface.width * surface.height + 200  # even a tiny surface has its bookkeeping
