"""A level as one word for a chat: GIRD, a version, and the rows through zlib (which adds a checksum) in base 32."""

import base64
import re
import zlib
from pathlib import Path

from spielkiste.girders.play.formats import MAX_SIDE, parse_level
from spielkiste.girders.rules.level import Level
from spielkiste.locale import _
from spielkiste.storage.errors import DamagedFileError

PREFIX, VERSION = "GIRD", 1
LONGEST_PASTE = 200_000  # characters
_MOST_BYTES = MAX_SIDE * (MAX_SIDE + 1)
_CODE = re.compile(f"{PREFIX}([0-9])([A-Z2-7]*)")


def code_of(level: Level) -> str:
    packed = zlib.compress("\n".join(level.rows).encode(), 9)
    return f"{PREFIX}{VERSION}" + base64.b32encode(packed).decode().rstrip("=")


def is_code(text: str) -> bool:
    """Or a damaged one, but not the name of a file."""
    return "." not in text and re.match(f"{PREFIX}[0-9].{{8}}", _letters_in(text)) is not None


def decoded(text: str) -> Level:
    """The first code in a text, whatever a chat has put into it or round it. Raises FileError."""
    found = _CODE.search(_letters_in(text))
    if found and int(found[1]) > VERSION:
        raise _refusal(_("it comes from a newer version of Spielkiste"))
    letters, unpacker = found[2] if found else "", zlib.decompressobj()
    try:
        rows = unpacker.decompress(base64.b32decode(letters + "A" * (-len(letters) % 8)), _MOST_BYTES)
    except zlib.error:
        rows = b""
    if len(rows) == _MOST_BYTES:
        raise _refusal(_("a level may have at most {most} × {most} tiles").format(most=MAX_SIDE))
    if not unpacker.eof:
        raise _refusal(_("a part of it is missing or changed, so please copy all of it again"))
    return parse_level(rows.decode("ascii", errors="replace"), Path(_("Level code"))).level


def pasted_level(text: str) -> Level:
    """From a code, or from plain rows. Raises FileError."""
    if len(text) > LONGEST_PASTE:
        raise _refusal(_("a level may have at most {most} × {most} tiles").format(most=MAX_SIDE))
    if _CODE.search(_letters_in(text)):
        return decoded(text)
    if not all(re.search(letters, text) for letters in ("M", "[Dd]", "[_W]")):
        raise DamagedFileError(Path(_("Clipboard")), _("it holds neither a level code nor the rows of a level"))
    return parse_level(text, Path(_("Clipboard"))).level


def _letters_in(text: str) -> str:
    return re.sub("[^A-Z0-9]", "", text.upper())


def _refusal(cause: str) -> DamagedFileError:
    return DamagedFileError(Path(_("Level code")), cause)
