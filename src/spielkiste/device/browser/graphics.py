"""Makes images, and sets lines of text, by commands to the page."""

import base64
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal

from spielkiste.device.browser.link import Link
from spielkiste.device.browser.painter import PageImage, PagePainter, number_of
from spielkiste.device.picture import Picture
from spielkiste.device.protocol import Image, Painter, Pixel, PixelSize, Writing
from spielkiste.device.shapes import Shape

_MEDIA_TYPES = {"png": "image/png", "jpg": "image/jpeg"}


class PageGraphics:
    def __init__(self, link: Link) -> None:
        self._link = link

    def load(self, wanted: Sequence[tuple[Picture, float]], loaded: Callable[[list[Image]], object]) -> None:
        images: list[Image] = []
        orders = []
        for picture, scale in wanted:
            image = PageImage(self._link, picture.pixel_size(scale))
            images.append(image)
            orders.append((image.number, str(picture.sheet), picture.name, image.size))
        self._link.ask("load", lambda _nothing: loaded(images), orders)

    def decode(self, content: bytes, size: PixelSize, decoded: Callable[[Image | None], object]) -> None:
        image = PageImage(self._link, size)
        self._link.ask("decode", lambda is_whole: decoded(image if is_whole else None), image.number, content, size)

    def encode(self, image: Image, kind: Literal["png", "jpg"], encoded: Callable[[bytes], object]) -> None:
        self._link.ask("encode", lambda text: encoded(base64.b64decode(text)), number_of(image), _MEDIA_TYPES[kind])

    def paint(self, size: PixelSize, paint: Callable[[Painter], object], opaque: bool = False) -> Image:
        image = PageImage(self._link, size)
        self._link.tell("begin", size, opaque)
        paint(PagePainter(self._link, size))
        self._link.tell("end", image.number)
        return image

    def shape(self, size: PixelSize, parts: Sequence[Shape]) -> Image:
        return self._made("shape", size, [(type(part).__name__, *part) for part in parts])

    def flipped(self, image: Image) -> Image:
        return self._made("flipped", image.size, number_of(image))

    def tinted(self, image: Image, multiply: str, add: str = "#000000") -> Image:
        return self._made("tinted", image.size, number_of(image), multiply, add)

    def _made(self, command: str, size: PixelSize, *arguments: object) -> Image:
        image = PageImage(self._link, size)
        self._link.tell(command, image.number, size, *arguments)
        return image


class PageLettering:
    """The page knows a font by the name of its file."""

    def __init__(self, link: Link) -> None:
        self._link = link

    def width(self, text: str, font: Path) -> float:
        return self._link.page.measure(text, font.stem)

    def write(self, writing: Writing, size: PixelSize, start: Pixel) -> Image:
        image = PageImage(self._link, size)
        text, font, height, colour, outline = writing
        self._link.tell("write", image.number, size, start, text, font.stem, height, colour, outline)
        return image
