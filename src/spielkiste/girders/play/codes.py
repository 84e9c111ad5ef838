"""A level as one word for a chat.

The content of a plain code is the rows. That of a signed code is a line with its tag, and then the rows.
"""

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
from spielkiste.storage.level_codes import GIRDERS, CodeReader, code_as_a_file, kind_in, refusal, too_new, word_of

PLAIN = 1  # the versions
SIGNED = 2
_MOST_ROW_BYTES = MAX_SIDE * (MAX_SIDE + 1)
_MOST_BYTES = MOST_TAG_BYTES + 1 + _MOST_ROW_BYTES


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
    return word_of(GIRDERS, version, content)


def linked_parcel(fragment: str) -> Parcel:
    """From what follows the # of a link. Raises FileError."""
    _READER.check_length(fragment)
    return decoded(unquote(fragment))


def is_code(text: str) -> bool:
    """True if it holds a code, even a damaged one or another game's, and is not the name of a level file."""
    return not text.lower().endswith(".txt") and kind_in(text) is not None


def decoded(text: str) -> Parcel:
    """The first whole code in a text, whatever a chat has put into it or round it. Raises FileError."""
    version, content = _READER.read(text)
    return _signed_parcel(content) if version == SIGNED else Parcel(_level_from(content))


def pasted_parcel(text: str) -> Parcel:
    """From a code, or from plain rows. Raises FileError."""
    _READER.check_length(text)
    if kind_in(text):
        return decoded(text)
    rows = rows_in(text)
    if rows is None:
        raise DamagedFileError(Path(_("Clipboard")), _("it holds neither a level code nor the rows of a level"))
    return Parcel(parse_level(rows, Path(_("Clipboard"))).level)


def _signed_parcel(content: bytes) -> Parcel:
    line, _line_end, rows = content.partition(b"\n")
    if len(line) > MOST_TAG_BYTES:
        raise refusal(_("its title or a name in it is far too long"))
    tag = parse_tag(line)
    if tag is None:
        raise too_new()  # its checksum is right, so it was written this way
    return Parcel(_level_from(rows), tag)


def _level_from(rows: bytes) -> Level:
    if len(rows) >= _MOST_ROW_BYTES:
        raise _too_large()
    return parse_level(rows.decode("ascii", errors="replace"), code_as_a_file()).level


def _too_large() -> DamagedFileError:
    return refusal(_("a level may have at most {size}").format(size=size_in_tiles(MAX_SIDE, MAX_SIDE)))


_READER = CodeReader(GIRDERS, _MOST_BYTES, _too_large)
