"""Rasterised pictures on disk, by content and size. Anything wrong with the cache only costs time."""

import hashlib
import io
import os
import struct
from contextlib import suppress

import pygame
import zstandard

from spielkiste.shell import svg
from spielkiste.storage.folders import cache_folder

SIZE_LIMIT = 250_000_000

_LARGEST_SPRITE = 200_000  # pixels
_HEADER = struct.Struct("<HH?")  # width, height, opaque


class PixelCache:
    _trimmed = False  # once in a run is enough

    def __init__(self) -> None:
        self._folder = cache_folder() / "pictures-1"

    def has(self, source: str, scale: float) -> bool:
        return os.access(self._folder / _name(source, scale), os.R_OK)

    def surface(self, source: str, scale: float) -> pygame.Surface:
        name = _name(source, scale)
        try:
            return _unpack(zstandard.decompress((self._folder / name).read_bytes()))
        except (OSError, zstandard.ZstdError, struct.error, ValueError, MemoryError):
            packed = _pack(rasterise(source, scale))
        with suppress(OSError):
            self._store(name, zstandard.ZstdCompressor(level=1, write_checksum=True).compress(packed))
        return _unpack(packed)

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
    return hashlib.sha1(f"{scale:.4f}{source}".encode(), usedforsecurity=False).hexdigest()


def rasterise(source: str, scale: float) -> pygame.Surface:
    return pygame.image.load(io.BytesIO(svg.to_png(source, scale)), "picture.png").convert_alpha()


def _pack(surface: pygame.Surface) -> bytes:
    pixels = pygame.image.tobytes(surface, "BGRA")
    # Rounding may leave a backdrop's edge a shade transparent; it is still drawn as opaque.
    # Sprites always keep their alpha, or turning them would fill the corners with black.
    opaque = surface.width * surface.height > _LARGEST_SPRITE and not pixels[3::4].translate(
        None, bytes(range(250, 256))
    )
    return _HEADER.pack(*surface.size, opaque) + pixels


def _unpack(packed: bytes) -> pygame.Surface:
    width, height, opaque = _HEADER.unpack_from(packed)
    surface = pygame.image.frombuffer(memoryview(packed)[_HEADER.size :], (width, height), "BGRA")
    return surface.convert() if opaque else surface.convert_alpha()
