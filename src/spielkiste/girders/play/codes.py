"""A level as one word for a chat: GIRD, a version, and its content through zlib (which adds a checksum) in base 32.

The content of a plain code is the rows. That of a signed code is a line with its tag, and then the rows.
"""

import base64
import re
import zlib
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from spielkiste.girders.play.formats import MAX_SIDE, parse_level
from spielkiste.girders.play.pasted_rows import rows_in
from spielkiste.girders.play.phrases import size_in_tiles
from spielkiste.girders.play.tags import MOST_TAG_BYTES, Tag, format_tag, parse_tag
from spielkiste.girders.rules.level import Level
from spielkiste.locale import _
from spielkiste.storage.errors import DamagedFileError

PREFIX = "GIRD"
PLAIN = 1  # the versions
SIGNED = 2
LONGEST_PASTE = 200_000  # characters
_PIECE = 256  # letters that are unpacked at a time; base 32 comes in groups of eight
_MOST_STARTS = 50  # that are tried in one text
_MOST_ROW_BYTES = MAX_SIDE * (MAX_SIDE + 1)
_MOST_BYTES = MOST_TAG_BYTES + 1 + _MOST_ROW_BYTES
_MOST_LETTERS = 2 * _MOST_BYTES

# Where a code may begin. Its letters run on into whatever follows it, which may be another code.
_START = re.compile(f"{PREFIX}([{PLAIN}{SIGNED}])(?=[A-Z2-7]{{8}})")
_NO_BASE_32 = re.compile("[0189]")
# Words such as "gird 2 level" are no code. A code goes on with a header of zlib's, or is one long word in capitals.
_WITH_HEADER = re.compile(f"{PREFIX}([0-9])(?:PAA|PBP|PCO|PDN)")
_AS_PRINTED = re.compile(f"{PREFIX}([0-9])[A-Z0-9]{{16}}")
# All of a link before its code. An address may hold anything, even another code.
_ADDRESS = re.compile(rf"(?<!\S)\S*#(?={PREFIX}[0-9])", re.IGNORECASE)


class Parcel(NamedTuple):
    """What a code holds."""

    level: Level
    tag: Tag | None = None  # only a signed code has one


def code_of(level: Level, tag: Tag | None = None) -> str:
    """With a tag, the code is a signed one."""
    version = PLAIN
    content = "\n".join(level.rows).encode()
    if tag is not None:
        version = SIGNED
        content = format_tag(tag) + b"\n" + content
    return f"{PREFIX}{version}" + base64.b32encode(zlib.compress(content, 9)).decode().rstrip("=")


def link_to(code: str, address: str) -> str:
    page, _hash, _fragment = address.partition("#")
    return f"{page}#{code}"


def linked_parcel(fragment: str) -> Parcel:
    """From what follows the # of a link. Raises FileError."""
    if len(fragment) > LONGEST_PASTE:
        raise _too_large()
    return decoded(unquote(fragment))


def is_code(text: str) -> bool:
    """True if it holds a code, even a damaged one, and is not the name of a level file."""
    return not text.lower().endswith(".txt") and bool(_versions_in(text))


def decoded(text: str) -> Parcel:
    """The first whole code in a text, whatever a chat has put into it or round it. Raises FileError."""
    text = _ADDRESS.sub("", text)
    letters = _letters_in(text)
    is_too_large = False
    for start in islice(_START.finditer(letters), _MOST_STARTS):
        content = _unpacked(letters, start.end())
        if len(content) == _MOST_BYTES:
            is_too_large = True
        elif content and int(start[1]) == SIGNED:
            return _signed_parcel(content)
        elif content:
            return Parcel(_level_from(content))
    if is_too_large:
        raise _too_large()
    if any(version > SIGNED for version in _versions_in(text)):
        raise _too_new()
    raise _refusal(_("a part of it is missing or changed, so please copy all of it again"))


def pasted_parcel(text: str) -> Parcel:
    """From a code, or from plain rows. Raises FileError."""
    if len(text) > LONGEST_PASTE:
        raise _too_large()
    if _versions_in(text):
        return decoded(text)
    rows = rows_in(text)
    if rows is None:
        raise DamagedFileError(Path(_("Clipboard")), _("it holds neither a level code nor the rows of a level"))
    return Parcel(parse_level(rows, Path(_("Clipboard"))).level)


def _signed_parcel(content: bytes) -> Parcel:
    line, _line_end, rows = content.partition(b"\n")
    if len(line) > MOST_TAG_BYTES:
        raise _refusal(_("its title or a name in it is far too long"))
    tag = parse_tag(line)
    if tag is None:
        raise _too_new()  # its checksum is right, so it was written this way
    return Parcel(_level_from(rows), tag)


def _level_from(rows: bytes) -> Level:
    if len(rows) >= _MOST_ROW_BYTES:
        raise _too_large()
    return parse_level(rows.decode("ascii", errors="replace"), Path(_("Level code"))).level


def _versions_in(text: str) -> list[int]:
    """The version of everything in the text that begins like a code."""
    digits = _WITH_HEADER.findall(_letters_in(text)) + _AS_PRINTED.findall(text)
    return [int(digit) for digit in digits]


def _unpacked(letters: str, start: int) -> bytes:
    """The content of the code whose letters begin there, or nothing if those are cut or changed.

    It reads a piece at a time, so a false start costs little, and it stops at a size that no code has.
    """
    unpacker = zlib.decompressobj()
    content = b""
    for at in range(start, min(len(letters), start + _MOST_LETTERS), _PIECE):
        piece = _NO_BASE_32.split(letters[at : at + _PIECE])[0]
        packed = base64.b32decode(piece + "A" * (-len(piece) % 8))
        try:
            content += unpacker.decompress(packed, _MOST_BYTES - len(content))
        except zlib.error:
            break
        if unpacker.eof or len(content) == _MOST_BYTES:
            return content
        if len(piece) < _PIECE:
            break
    return b""


def _letters_in(text: str) -> str:
    return re.sub("[^A-Z0-9]", "", text.upper())


def _too_large() -> DamagedFileError:
    return _refusal(_("a level may have at most {size}").format(size=size_in_tiles(MAX_SIDE, MAX_SIDE)))


def _too_new() -> DamagedFileError:
    return _refusal(_("it comes from a newer version of Spielkiste"))


def _refusal(cause: str) -> DamagedFileError:
    return DamagedFileError(Path(_("Level code")), cause)
