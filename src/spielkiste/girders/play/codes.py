"""A level as one word for a chat: GIRD, a version, and the rows through zlib (which adds a checksum) in base 32."""

import base64
import re
import zlib
from pathlib import Path

from spielkiste.girders.play.formats import MAX_SIDE, parse_level
from spielkiste.girders.play.phrases import size_in_tiles
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.tiles import Tile
from spielkiste.locale import _
from spielkiste.storage.errors import DamagedFileError
from spielkiste.storage.text import numbered_lines

PREFIX, VERSION = "GIRD", 1
LONGEST_PASTE = 200_000  # characters
_MOST_BYTES = MAX_SIDE * (MAX_SIDE + 1)

# A code's letters run on into whatever follows it. They are only looked at, as the next code may begin among them.
_CANDIDATE = re.compile(f"{PREFIX}{VERSION}(?=([A-Z2-7]{{8,}}))")
# Words such as "gird 2 level" are no code. A code goes on with a header of zlib's, or is one long word in capitals.
_WITH_HEADER = re.compile(f"{PREFIX}([0-9])(?:PAA|PBP|PCO|PDN)")
_AS_PRINTED = re.compile(f"{PREFIX}([0-9])[A-Z0-9]{{16}}")

_TILE_LETTERS = {tile.value for tile in Tile}
_MOST_STRAYS = 0.2  # the share of a row that may be letters and digits which are no tile
_QUOTE_MARKS = re.compile("^(> ?)+")
_CODE_FENCE = "```"


def code_of(level: Level) -> str:
    packed = zlib.compress("\n".join(level.rows).encode(), 9)
    return f"{PREFIX}{VERSION}" + base64.b32encode(packed).decode().rstrip("=")


def is_code(text: str) -> bool:
    """True if it holds a code, even a damaged one, and is not the name of a level file."""
    return not text.lower().endswith(".txt") and bool(_versions_in(text))


def decoded(text: str) -> Level:
    """The first whole code in a text, whatever a chat has put into it or round it. Raises FileError."""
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
    rows = _rows_in(text)
    if rows is None:
        raise DamagedFileError(Path(_("Clipboard")), _("it holds neither a level code nor the rows of a level"))
    return parse_level(rows, Path(_("Clipboard"))).level


def _rows_in(text: str) -> str | None:
    """Without the words above and below them, and a chat's marks for a quote. None if they are no level."""
    lines = [_QUOTE_MARKS.sub("", line) for _number, line in numbered_lines(text)]
    indices = [index for index, line in enumerate(lines) if _is_row(line)]
    if not indices:
        return None
    first, last = indices[0], indices[-1]
    rows = lines[first : last + 1]
    if any(_is_prose(row) for row in rows):
        return None
    # A lone line such as "M/W/D" says too little, unless all of it is tiles.
    if len(rows) == 1 and not set(rows[0].strip()) <= _TILE_LETTERS:
        return None
    joined = "\n".join(rows)
    if not all(re.search(letters, joined) for letters in ("M", "[Dd]", "[_W]")):
        return None
    return "\n" * first + joined  # so that a refusal names the line of the paste


def _is_row(line: str) -> bool:
    return bool(line.strip()) and not _is_prose(line)


def _is_prose(line: str) -> bool:
    """No vowel is a tile, so every sentence has many other letters. A row has at most a slip or two."""
    if line.strip() == _CODE_FENCE:
        return True
    signs = "".join(line.split())
    strays = sum(sign.isalnum() and sign not in _TILE_LETTERS for sign in signs)
    return strays > _MOST_STRAYS * len(signs)


def _versions_in(text: str) -> list[int]:
    """Of everything in it that begins like a code."""
    digits = _WITH_HEADER.findall(_letters_in(text)) + _AS_PRINTED.findall(text)
    return [int(digit) for digit in digits]


def _unpacked(letters: str) -> bytes:
    """Empty if they are cut or changed. It stops at the size that no level reaches."""
    packed = base64.b32decode(letters + "A" * (-len(letters) % 8))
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
