"""The pictures as they ship: WebP files in a zip for each sheet, and an index. `tools.art` makes them."""

import io
import zipfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec
import pygame

SHELL_PICTURES = Path(__file__).parent / "pictures"


class Bitmap(NamedTuple):
    name: str
    sheet: Path
    size: tuple[float, float]  # in logical pixels; the file has two or four times as many

    def load(self, scale: float) -> pygame.Surface:
        content = _opened(self.sheet).read(f"{self.name}.webp")
        picture = pygame.image.load(io.BytesIO(content), "picture.webp")
        is_backdrop = not picture.get_flags() & pygame.SRCALPHA and picture.width > _WIDEST_SPRITE
        picture = picture.convert() if is_backdrop else picture.convert_alpha()
        width, height = (max(1, round(side * scale)) for side in self.size)
        return resized(picture, (width, height))


_WIDEST_SPRITE = 600  # real pixels. A sprite gets alpha even if it is opaque, or turning it would show corners.


@cache
def bitmaps_in(folder: Path) -> dict[str, Bitmap]:
    index = msgspec.json.decode((folder / "index.json").read_bytes(), type=dict[str, tuple[str, float, float]])
    sheets = {sheet: folder / f"{sheet}.zip" for sheet, _width, _height in index.values()}
    return {name: Bitmap(name, sheets[sheet], (width, height)) for name, (sheet, width, height) in index.items()}


@cache
def _opened(sheet: Path) -> zipfile.ZipFile:
    return zipfile.ZipFile(sheet)


def resized(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """pygame's scaling rounds down, which leaves what was opaque slightly clear. So that loss is added back."""
    if picture.size == size:
        return picture
    picture = pygame.transform.smoothscale(picture, size)
    if picture.get_flags() & pygame.SRCALPHA:
        loss = picture.copy()
        loss.fill((1, 1, 1, 4), special_flags=pygame.BLEND_RGBA_MIN)
        picture.blit(loss, special_flags=pygame.BLEND_RGBA_ADD)
    return picture
