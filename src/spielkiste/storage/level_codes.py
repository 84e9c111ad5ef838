"""A level as one word for a chat: its game's prefix, a version, and its content through zlib in base 32.

zlib adds a checksum. What the content means is each game's own affair.
"""

import base64
import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from spielkiste.locale import _, later
from spielkiste.storage.errors import DamagedFileError

LONGEST_PASTE = 200_000  # characters
_PIECE = 256  # letters that are unpacked at a time; base 32 comes in groups of eight
_MOST_STARTS = 50  # that are tried in one text


class CodeKind(NamedTuple):
    """The codes of one game."""

    prefix: str
    newest: int  # of its versions, which begin at 1
    in_another_game: str  # why such a code is refused there


GIRDERS = CodeKind("GIRD", 2, later("this is a level for Girders, so please open it there"))
UNICORN = CodeKind("UNIC", 1, later("this is a level for Unicorn Bubblegum, so please open it there"))
_BY_PREFIX = {kind.prefix: kind for kind in (GIRDERS, UNICORN)}

_ANY_PREFIX = "|".join(_BY_PREFIX)
_NO_BASE_32 = re.compile("[0189]")
# Words such as "gird 2 level" are no code. A code goes on with a header of zlib's, or is one long word in capitals.
_WITH_HEADER = re.compile(f"({_ANY_PREFIX})([0-9])(?:PAA|PBP|PCO|PDN)")
_AS_PRINTED = re.compile(f"({_ANY_PREFIX})([0-9])[A-Z0-9]{{16}}")
# All of a link before its code. An address may hold anything, even another code.
_ADDRESS = re.compile(rf"(?<!\S)\S*#(?=(?:{_ANY_PREFIX})[0-9])", re.IGNORECASE)


class Unpacked(NamedTuple):
    version: int
    content: bytes


@dataclass(frozen=True)
class CodeReader:
    kind: CodeKind
    most_bytes: int  # no content is as long as this
    too_large: Callable[[], DamagedFileError]  # names the game's limit

    def read(self, text: str) -> Unpacked:
        """The first whole code in a text, whatever a chat has put into it or round it. Raises FileError."""
        text = _ADDRESS.sub("", text)
        letters = _letters_in(text)
        # Where a code may begin. Its letters run on into whatever follows it, which may be another code.
        starts = re.finditer(f"{self.kind.prefix}([1-{self.kind.newest}])(?=[A-Z2-7]{{8}})", letters)
        is_too_large = False
        for start in islice(starts, _MOST_STARTS):
            content = self._content_at(letters, start.end())
            if len(content) == self.most_bytes:
                is_too_large = True
            elif content:
                return Unpacked(int(start[1]), content)
        raise self.too_large() if is_too_large else self._why_none_is_in(text)

    def check_length(self, text: str) -> None:
        """For what is pasted, or comes in a link. Raises FileError."""
        if len(text) > LONGEST_PASTE:
            raise self.too_large()

    def _content_at(self, letters: str, start: int) -> bytes:
        """The content of the code whose letters begin there, or nothing if those are cut or changed.

        It reads a piece at a time, so a false start costs little, and it stops at a size that no code has.
        """
        unpacker = zlib.decompressobj()
        content = b""
        end = min(len(letters), start + 2 * self.most_bytes)
        for at in range(start, end, _PIECE):
            piece = _NO_BASE_32.split(letters[at : at + _PIECE])[0]
            packed = base64.b32decode(piece + "A" * (-len(piece) % 8))
            try:
                content += unpacker.decompress(packed, self.most_bytes - len(content))
            except zlib.error:
                break
            if unpacker.eof or len(content) == self.most_bytes:
                return content
            if len(piece) < _PIECE:
                break
        return b""

    def _why_none_is_in(self, text: str) -> DamagedFileError:
        owner = kind_in(text)
        if owner and owner != self.kind:
            return refusal(_(owner.in_another_game))
        if any(kind == self.kind and version > kind.newest for kind, version in _beginnings_in(text)):
            return too_new()
        return refusal(_("a part of it is missing or changed, so please copy all of it again"))


def word_of(kind: CodeKind, version: int, content: bytes) -> str:
    return f"{kind.prefix}{version}" + base64.b32encode(zlib.compress(content, 9)).decode().rstrip("=")


def link_to(code: str, address: str) -> str:
    page, _hash, _fragment = address.partition("#")
    return f"{page}#{code}"


def kind_in(text: str) -> CodeKind | None:
    """That of the first code in the text, even of a damaged one. None if it holds no code."""
    beginnings = _beginnings_in(_ADDRESS.sub("", text)) or _beginnings_in(text)
    return next((kind for kind, _version in beginnings), None)


def refusal(cause: str) -> DamagedFileError:
    return DamagedFileError(code_as_a_file(), cause)


def too_new() -> DamagedFileError:
    return refusal(_("it comes from a newer version of Spielkiste"))


def code_as_a_file() -> Path:
    """What a message calls a code, where it would name a file."""
    return Path(_("Level code"))


def _beginnings_in(text: str) -> list[tuple[CodeKind, int]]:
    """The kind and the version of everything in the text that begins like a code. The surer ones come first."""
    found = _WITH_HEADER.findall(_letters_in(text)) + _AS_PRINTED.findall(text)
    return [(_BY_PREFIX[prefix], int(digit)) for prefix, digit in found]


def _letters_in(text: str) -> str:
    return re.sub("[^A-Z0-9]", "", text.upper())
