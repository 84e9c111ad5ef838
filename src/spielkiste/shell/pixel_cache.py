"""Rasterised pictures on disk, by content and size. Anything wrong with the cache only costs time."""

import io
import os
import struct
from contextlib import suppress
from importlib.util import source_hash
from pathlib import Path
from typing import cast

import pygame
import zstandard

from spielkiste.shell import svg
from spielkiste.storage.folders import cache_folder

SIZE_LIMIT = 250_000_000

_LARGEST_SPRITE = 200_000  # pixels
_MASKS = struct.Struct("<4I")  # red, green, blue, alpha


class PixelCache:
    _trimmed = False  # once in a run is enough

    def __init__(self) -> None:
        self._folder = cache_folder() / "pictures-1"

    def has(self, source: str, scale: float) -> bool:
        return os.access(self._folder / _name(source, scale), os.R_OK)

    def surface(self, source: str, scale: float, printed: Path | None = None) -> pygame.Surface:
        """`printed` is the same picture as a large bitmap, which is much quicker to shrink than the SVG is to draw."""
        name, size = _name(source, scale), svg.pixel_size(source, scale)
        with suppress(OSError, zstandard.ZstdError, struct.error, pygame.error, ValueError):
            return _unpack((self._folder / name).read_bytes(), size)
        surface = _shrunk(printed, size) if printed else rasterise(source, scale)
        if _is_backdrop(surface):
            surface = surface.convert()
        with suppress(OSError):
            self._store(name, _pack(surface))
        return surface

    def _store(self, name: str, content: bytes) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        if not self._trimmed:
            PixelCache._trimmed = True
            self._drop_oldest()
        draft = self._folder / f"{name}.{os.getpid()}"
        draft.write_bytes(content)
        draft.replace(self._folder / name)

    def _drop_oldest(self) -> None:
        files = sorted(((file.stat(), file) for file in self._folder.iterdir()), key=lambda entry: -entry[0].st_mtime)
        room = SIZE_LIMIT
        for status, file in files:
            room -= status.st_size
            if room < 0:
                file.unlink()


def _name(source: str, scale: float) -> str:
    return source_hash(f"{scale:.4f}{source}".encode()).hex()  # 64 bits, without the wait for hashlib's OpenSSL


def rasterise(source: str, scale: float) -> pygame.Surface:
    return pygame.image.load(io.BytesIO(svg.to_png(source, scale)), "picture.png").convert_alpha()


def _shrunk(printed: Path, size: tuple[int, int]) -> pygame.Surface:
    return pygame.transform.smoothscale(pygame.image.load(printed), size).convert_alpha()


def _is_backdrop(surface: pygame.Surface) -> bool:
    """Large, and opaque but for rounding at its edge. A sprite keeps its alpha, or turning it would show corners."""
    if surface.width * surface.height <= _LARGEST_SPRITE:
        return False
    return not pygame.image.tobytes(surface, "BGRA")[3::4].translate(None, bytes(range(250, 256)))


def _pack(surface: pygame.Surface) -> bytes:
    """The masks of the colours, then the pixels as they lie in memory."""
    packer = zstandard.ZstdCompressor(level=1, write_checksum=True).compressobj()
    masks = _MASKS.pack(*(mask & 0xFFFFFFFF for mask in surface.get_masks()))
    return packer.compress(masks) + packer.compress(_pixels(surface)) + packer.flush()


def _unpack(packed: bytes, size: tuple[int, int]) -> pygame.Surface:
    """Straight into the surface, since every copy of a backdrop costs milliseconds."""
    reader = zstandard.ZstdDecompressor().stream_reader(packed)
    masks = _MASKS.unpack(reader.read(_MASKS.size))
    surface = pygame.Surface(size, pygame.SRCALPHA if masks[-1] else 0, 32, masks)
    pixels = _pixels(surface)
    if reader.readinto(pixels) != len(pixels) or reader.read(1):
        raise ValueError("not the picture that was stored")
    return surface


def _pixels(surface: pygame.Surface) -> memoryview:
    return memoryview(cast(bytes, surface.get_buffer()))  # before Python 3.12, buffers have no type in common
