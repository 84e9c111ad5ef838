"""Reads text files however people's editors saved them."""

import os
import re
import stat
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from spielkiste.locale import _, ngettext
from spielkiste.platforms import patiently
from spielkiste.storage.errors import DamagedFileError, FileError, refuse_folder, system_cause

MEGABYTE = 1_000_000
NAME_LENGTH = 20

# Latin-1 takes any bytes. With it last, the library never asks a detector, which only some computers have installed.
_ENCODINGS = ["utf-8", "cp1252", "latin-1"]
_LINE_END = re.compile(r"\r\n|\r|\n")
# Control characters that no text has. Looking for each in turn is ten times as quick as a regular expression.
_BINARY = [chr(code) for code in range(0x20) if chr(code) not in "\t\n\v\f\r"]
_DOS_END_OF_FILE = "\x1a"
_JOINERS = "\u200c\u200d"
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and signs that show nothing
_UNSEEN_MARKS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def read_bytes(path: Path, limit: int) -> bytes:
    """Raises FileError for anything but a plain file of at most `limit` bytes."""
    try:
        refuse_folder(path)
        status = patiently(path.stat)
        # Opening a pipe or a device could block for ever.
        if not stat.S_ISREG(status.st_mode):
            raise FileError(path, _("this is not a plain file"))
        with patiently(lambda: path.open("rb")) as file:
            size = os.fstat(file.fileno()).st_size  # another copy of the app may have just replaced it
            content = file.read(size) if size <= limit else None
    except OSError as error:
        raise FileError(path, system_cause(error)) from error
    except ValueError as error:  # a name that the system cannot even take, such as one with a NUL
        raise FileError(Path(printable(str(path))), _("there is no such file")) from error
    if content is None:
        raise DamagedFileError(path, _("the file is larger than {size} MB").format(size=limit // MEGABYTE))
    return content


def decode(content: bytes, path: Path) -> str:
    """Reads UTF-8, UTF-16 with a byte order mark, and Windows-1252. Raises DamagedFileError for a binary file."""
    text = _as_text(content).removesuffix(_DOS_END_OF_FILE)
    if any(sign in text for sign in _BINARY):
        raise DamagedFileError(path, _("this is not a text file"))
    return text


def _as_text(content: bytes) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        # It takes a tenth of a second to import, and all that we ship or write ourselves is UTF-8.
        from bs4 import UnicodeDammit

        return UnicodeDammit(content, user_encodings=_ENCODINGS).unicode_markup or ""


def read_text(path: Path, limit: int = MEGABYTE) -> str:
    return decode(read_bytes(path, limit), path)


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    return enumerate(_LINE_END.split(text), 1)


def excerpt(text: str, length: int = 40) -> str:
    """A piece of a refused file, short and safe enough to quote in a message."""
    text = printable(text.replace("\t", " "))
    return text if len(text) <= length else text[: length - 1] + "…"


def damage_from(error: Exception, path: Path) -> DamagedFileError:
    """Our error for what a library has found wrong with a file."""
    return DamagedFileError(path, _("the file is damaged ({detail})").format(detail=excerpt(str(error), 120)))


def printable(text: str) -> str:
    """The text without control characters and lone surrogates, which fonts and terminals choke on."""
    if text.isprintable():
        return text
    return "".join(letter for letter in text if unicodedata.category(letter) not in ("Cc", "Cs", "Zl", "Zp"))


def composed(text: str) -> str:
    """Joins letters and their accents, because some systems and editors store an umlaut as a letter and its dots."""
    return unicodedata.normalize("NFC", text)


def clean_name(typed: str) -> str:
    """The name without invisible characters. Joiners within it stay, because some scripts and emoji need them."""
    kept = ""
    for letter in printable(typed):
        is_formatting = unicodedata.category(letter) == "Cf"
        if not is_formatting or letter in _JOINERS:
            kept += letter
    name = composed(kept).strip(_JOINERS + _BLANKS).strip()
    return name if any(is_visible(letter) for letter in name) else ""


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """A key for comparing names: it is the same for names that look the same, case aside."""
    key = _UNSEEN_MARKS.sub("", clean_name(name))
    key = re.sub(f"[{_JOINERS}]", "", key)
    key = re.sub(f"[{_BLANKS}]", " ", key)
    key = unicodedata.normalize("NFKC", key).casefold()
    return " ".join(key.split())


def is_visible(letter: str) -> bool:
    is_control_space_or_accent = unicodedata.category(letter).startswith(("C", "Z", "M"))
    return not is_control_space_or_accent and letter not in _BLANKS


def name_fault(name: str, others: Iterable[str]) -> str | None:
    """Why a cleaned name cannot be taken, if it cannot."""
    if not 1 <= len(name) <= NAME_LENGTH or name != printable(name).strip():
        return ngettext("A name has 1 to {n} character.", "A name has 1 to {n} characters.", NAME_LENGTH)
    if name_key(name) in map(name_key, others):
        return name_is_taken(name)
    return None


def name_is_taken(name: str) -> str:
    return _("Somebody is already called {name}.").format(name=name)


def plain_line(text: str, length: int) -> str:
    """One line, without the characters that steer a terminal or turn the writing round."""
    line = clean_name(re.sub("[\t\r\n]+", " ", text))
    return clean_name(line[:length])
