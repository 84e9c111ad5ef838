"""A level as one word for a chat: GIRD, a version, and the rows through zlib (which adds a checksum) in base 32."""

import base64
import re
import zlib
from pathlib import Path
from urllib.parse import unquote

from spielkiste.girders.play.formats import MAX_SIDE, parse_level
from spielkiste.girders.play.pasted_rows import rows_in
from spielkiste.girders.play.phrases import size_in_tiles
from spielkiste.girders.rules.level import Level
from spielkiste.locale import _
from spielkiste.storage.errors import DamagedFileError

PREFIX = "GIRD"
VERSION = 1
LONGEST_PASTE = 200_000  # characters
_MOST_BYTES = MAX_SIDE * (MAX_SIDE + 1)

# A code's letters run on into whatever follows it. The lookahead leaves them unread, since another code may follow.
_CANDIDATE = re.compile(f"{PREFIX}{VERSION}(?=([A-Z2-7]{{8,}}))")
# Words such as "gird 2 level" are no code. A code goes on with a header of zlib's, or is one long word in capitals.
_WITH_HEADER = re.compile(f"{PREFIX}([0-9])(?:PAA|PBP|PCO|PDN)")
_AS_PRINTED = re.compile(f"{PREFIX}([0-9])[A-Z0-9]{{16}}")
# All of a link before its code. An address may hold anything, even another code.
_ADDRESS = re.compile(rf"(?<!\S)\S*#(?={PREFIX}[0-9])", re.IGNORECASE)


def code_of(level: Level) -> str:
    packed = zlib.compress("\n".join(level.rows).encode(), 9)
    return f"{PREFIX}{VERSION}" + base64.b32encode(packed).decode().rstrip("=")


def link_to(level: Level, address: str) -> str:
    page, _hash, _fragment = address.partition("#")
    return f"{page}#{code_of(level)}"


def linked_level(fragment: str) -> Level:
    """From what follows the # of a link. Raises FileError."""
    if len(fragment) > LONGEST_PASTE:
        raise _too_large()
    return decoded(unquote(fragment))


def is_code(text: str) -> bool:
    """True if it holds a code, even a damaged one, and is not the name of a level file."""
    return not text.lower().endswith(".txt") and bool(_versions_in(text))


def decoded(text: str) -> Level:
    """The first whole code in a text, whatever a chat has put into it or round it. Raises FileError."""
    text = _ADDRESS.sub("", text)
    is_too_large = False
    for letters in _CANDIDATE.findall(_letters_in(text)):
        rows = _unpacked(letters)
        if len(rows) == _MOST_BYTES:
            is_too_large = True
        elif rows:
            return parse_level(rows.decode("ascii", errors="replace"), Path(_("Level code"))).level
    if is_too_large:
        raise _too_large()
    if any(version > VERSION for version in _versions_in(text)):
        raise _refusal(_("it comes from a newer version of Spielkiste"))
    raise _refusal(_("a part of it is missing or changed, so please copy all of it again"))


def pasted_level(text: str) -> Level:
    """From a code, or from plain rows. Raises FileError."""
    if len(text) > LONGEST_PASTE:
        raise _too_large()
    if _versions_in(text):
        return decoded(text)
    rows = rows_in(text)
    if rows is None:
        raise DamagedFileError(Path(_("Clipboard")), _("it holds neither a level code nor the rows of a level"))
    return parse_level(rows, Path(_("Clipboard"))).level


def _versions_in(text: str) -> list[int]:
    """The version of everything in the text that begins like a code."""
    digits = _WITH_HEADER.findall(_letters_in(text)) + _AS_PRINTED.findall(text)
    return [int(digit) for digit in digits]


def _unpacked(letters: str) -> bytes:
    """The rows in a code's letters, or nothing if those are cut or changed. It stops at a size that no level has."""
    padding = "A" * (-len(letters) % 8)  # base 32 comes in groups of eight letters
    packed = base64.b32decode(letters + padding)
    unpacker = zlib.decompressobj()
    try:
        rows = unpacker.decompress(packed, _MOST_BYTES)
    except zlib.error:
        return b""
    return rows if unpacker.eof or len(rows) == _MOST_BYTES else b""


def _letters_in(text: str) -> str:
    return re.sub("[^A-Z0-9]", "", text.upper())


def _too_large() -> DamagedFileError:
    return _refusal(_("a level may have at most {size}").format(size=size_in_tiles(MAX_SIDE, MAX_SIDE)))


def _refusal(cause: str) -> DamagedFileError:
    return DamagedFileError(Path(_("Level code")), cause)
