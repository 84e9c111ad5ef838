"""A memory of images that forgets the least recently used."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from cachetools import LRUCache

from spielkiste.device.protocol import Image

ImageT = TypeVar("ImageT", bound=Image)

_BOOKKEEPING = 200  # what even a tiny image costs, counted in pixels


class ImageMemory(LRUCache[Hashable, ImageT]):
    def __init__(self, most_pixels: int) -> None:
        def weight(image: ImageT) -> int:
            width, height = image.size
            return min(width * height + _BOOKKEEPING, most_pixels)  # the cache would refuse a heavier one

        super().__init__(most_pixels, weight)

    def get_or_make(self, key: Hashable, make: Callable[[], ImageT]) -> ImageT:
        try:
            return self[key]
        except KeyError:
            image = self[key] = make()
            return image
