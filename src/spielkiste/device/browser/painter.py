"""Images that the page holds, and drawing as commands for it. `page/drawing.js` carries them out."""

from collections.abc import Iterable, Sequence
from typing import cast

from spielkiste.device.browser.link import Link
from spielkiste.device.protocol import Image, Pixel, PixelBox, PixelSize
from spielkiste.geometry import Point, Size


class PageImage:
    """The page knows it by its number, and frees its pixels when Python lets go of it."""

    __slots__ = "_link", "number", "size"

    def __init__(self, link: Link, size: PixelSize) -> None:
        self._link = link
        self.number = link.new_number()
        self.size = size

    def __del__(self) -> None:
        self._link.tell("free", self.number)


def number_of(image: Image) -> int:
    assert isinstance(image, PageImage)
    return image.number


class PagePainter:
    """Its commands draw on the image that was begun last, or else on the screen."""

    def __init__(self, link: Link, size: PixelSize) -> None:
        self.size = size
        self._link = link
        self._add = link.commands.append

    def draw(self, image: Image, corner: Pixel, alpha: float = 1) -> None:
        assert isinstance(image, PageImage)
        if alpha > 0:
            self._add(("draw", image.number, corner, alpha))

    def draw_many(self, placed: Iterable[tuple[Image, Pixel]]) -> None:
        images = cast("Iterable[tuple[PageImage, Pixel]]", placed)
        self._add(("drawMany", [(image.number, corner) for image, corner in images]))

    def draw_transformed(
        self, image: Image, at: Pixel, anchor: Point, size: Size, degrees: float, alpha: float = 1
    ) -> None:
        if alpha > 0:
            self._add(("drawTransformed", number_of(image), at, anchor, size, degrees, alpha))

    def fill(self, box: PixelBox, colour: str, alpha: float = 1) -> None:
        if alpha > 0:
            self._add(("fill", box, colour, alpha))

    def line(self, points: Sequence[Pixel], colour: str, thickness: int) -> None:
        self._add(("line", points, colour, thickness))

    def clip(self, box: PixelBox | None) -> None:
        self._add(("clip", box))

    def capture(self, box: PixelBox, discarded: Image | None = None) -> Image:
        image = PageImage(self._link, (box.width, box.height))
        self._add(("capture", image.number, box))
        return image
