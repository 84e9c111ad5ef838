"""A layer's tile numbers, from any of Tiled's encodings, never unpacking more than the layer can hold."""

import base64
import struct
import zlib

import zstandard

from spielkiste.locale import _, ngettext
from spielkiste.storage.text import excerpt
from spielkiste.unicorn.play.tiled.limits import MapError
from spielkiste.unicorn.play.tiled.schema import Chunk, Layer

_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
_LARGEST_WINDOW = 1 << 24


def tile_numbers(layer: Layer, chunk: Chunk) -> list[int]:
    """Raises MapError."""
    count = chunk.width * chunk.height
    try:
        numbers = chunk.data if isinstance(chunk.data, list) else _decoded(chunk.data, layer, count)
    except (ValueError, zlib.error, zstandard.ZstdError, struct.error) as error:
        raise MapError(_("the tiles of layer “{layer}” cannot be read").format(layer=excerpt(layer.name))) from error
    if len(numbers) != count:
        cause = ngettext("layer “{layer}” does not have {n} tile", "layer “{layer}” does not have {n} tiles", count)
        raise MapError(cause.format(layer=excerpt(layer.name)))
    return numbers


def _decoded(data: str, layer: Layer, count: int) -> list[int]:
    if layer.encoding == "csv":
        return list(map(int, data.strip().rstrip(",").split(",", count)))
    if layer.encoding != "base64":
        raise ValueError(layer.encoding)
    # Each tile is four bytes. One more is unpacked than there should be, to notice a layer that is too long.
    packed = _unpacked(base64.b64decode(data), layer.compression, 4 * (count + 1))
    return list(struct.unpack(f"<{len(packed) // 4}I", packed))


def _unpacked(packed: bytes, compression: str, limit: int) -> bytes:
    match compression:
        case "":
            return packed[:limit]
        case "zlib" | "gzip":
            return zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, limit)
        case "zstd":
            return zstandard.ZstdDecompressor(max_window_size=_LARGEST_WINDOW).stream_reader(packed).read(limit)
    raise ValueError(compression)
