"""A level as one word for a chat. Its content is a line with the level and, if one fits, a line with a run."""

from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from spielkiste.locale import _, ngettext
from spielkiste.storage.errors import DamagedFileError
from spielkiste.storage.level_codes import UNICORN, CodeReader, kind_in, refusal, word_of
from spielkiste.storage.text import MEGABYTE
from spielkiste.unicorn.play.packed_levels import pack_level, unpack_level
from spielkiste.unicorn.play.packed_runs import pack_run, unpack_run
from spielkiste.unicorn.play.tiled.labels import NO_LABEL, Label
from spielkiste.unicorn.play.tiled.reader import MapFile
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.recording import Recording

VERSION = 1
LONGEST_WITH_A_RUN = 8000  # letters; what chats and links bear
LONGEST_CODE = 100_000  # a command's argument may have 131,072 on Linux
MOST_BYTES = MEGABYTE
_FILE_ENDINGS = ".tmx", ".tmj", ".json", ".txt"


class Parcel(NamedTuple):
    """What a code holds."""

    level: Level
    label: Label = NO_LABEL
    run: Recording | None = None  # one that finishes the level


def code_of(parcel: Parcel) -> str:
    """The run is left out unless it fits. Raises FileError for a level that is too large."""
    code, _sent = packed(parcel)
    return code


def packed(parcel: Parcel) -> tuple[str, Parcel]:
    """Its code, and what that opens as. No code leaves here that has not been read back. Raises FileError."""
    content = pack_level(parcel.level, parcel.label)
    code = word_of(UNICORN, VERSION, content)
    if len(code) > LONGEST_CODE or len(content) >= MOST_BYTES:
        raise _too_large()
    if parcel.run:
        content += b"\n" + pack_run(parcel.run)
        with_run = word_of(UNICORN, VERSION, content)
        if len(with_run) <= LONGEST_WITH_A_RUN and len(content) < MOST_BYTES:
            sent = decoded(with_run)
            return with_run if sent.run else code, sent
    return code, decoded(code)


def is_code(text: str) -> bool:
    """True if it holds a code, even a damaged one or another game's, and is not the name of a file."""
    return not text.lower().endswith(_FILE_ENDINGS) and kind_in(text) is not None


def decoded(text: str) -> Parcel:
    """The first whole code in a text or link, whatever a chat has put into it or round it. Raises FileError."""
    file, run = map_and_run_in(text)
    return Parcel(file.level, file.label, run)


def map_and_run_in(text: str) -> tuple[MapFile, Recording | None]:
    """As `decoded`, with all that the map reader has to say. Raises FileError."""
    _READER.check_length(text)
    level_line, _line_end, run_line = _READER.read(unquote(text)).content.partition(b"\n")
    file = unpack_level(level_line)
    return file, unpack_run(run_line, file.level)


def pasted_parcel(text: str) -> Parcel:
    """Raises FileError."""
    _READER.check_length(text)
    if kind_in(unquote(text)) is None:
        raise DamagedFileError(Path(_("Clipboard")), _("it holds no level code"))
    return decoded(text)


def _too_large() -> DamagedFileError:
    cause = ngettext(
        "a code may have at most {n} letter and hold {size} MB; send so large a level as a file",
        "a code may have at most {n} letters and hold {size} MB; send so large a level as a file",
        LONGEST_CODE,
    )
    return refusal(cause.format(size=MOST_BYTES // MEGABYTE))


_READER = CodeReader(UNICORN, MOST_BYTES, _too_large)
