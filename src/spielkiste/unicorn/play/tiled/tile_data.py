"""A layer's tile numbers, from any of Tiled's encodings, never unpacking more than the layer can hold."""

import base64
import io
import struct
import sys
import zlib

from spielkiste.locale import _, ngettext
from spielkiste.storage.text import excerpt
from spielkiste.unicorn.play.tiled.limits import MapError
from spielkiste.unicorn.play.tiled.schema import Chunk, Layer

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
_SMALL_WINDOW: dict[int, int] = {zstd.DecompressionParameter.window_log_max: 24}


def tile_numbers(layer: Layer, chunk: Chunk) -> list[int]:
    """Raises MapError."""
    count = chunk.width * chunk.height
    try:
        numbers = chunk.data if isinstance(chunk.data, list) else _decoded(chunk.data, layer, count)
    except (ValueError, zlib.error, EOFError, zstd.ZstdError, struct.error) as error:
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
            return zstd.ZstdFile(io.BytesIO(packed), options=_SMALL_WINDOW).read(limit)
    raise ValueError(compression)
