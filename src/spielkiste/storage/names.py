"""Turns titles that players type into file names that work on every system, and back."""

import hashlib
import itertools
import os
import re
from pathlib import Path

from spielkiste.storage.text import composed, printable

LONGEST_NAME = 255  # bytes

_WIDE = ord("？") - ord("?")  # Unicode has a wide form of every ASCII sign, and every system allows those in a name
_FORBIDDEN = re.compile(
    r'[<>:"/\\|?*]'  # a sign that Windows forbids
    r"|^\."  # a dot at the start, which would hide the file
    r"|^(?=(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *(\.|$)).",  # the first letter of a Windows device's name
    re.IGNORECASE,
)
_WIDENED = re.compile("[！-～]")


def file_name_for(title: str) -> str:
    """The title, with the wide form of every character that a file name must not have."""
    return _FORBIDDEN.sub(lambda found: chr(ord(found[0]) + _WIDE), composed(printable(title)))


def title_in(file_name: str) -> str:
    """The opposite of `file_name_for`."""
    return _WIDENED.sub(lambda found: chr(ord(found[0]) - _WIDE), composed(storable(file_name)))


def storable(file_name: str) -> str:
    """The name in a form that JSON and fonts accept.

    For the bytes of a name that are not UTF-8, Python puts lone surrogates. They are spelt out here as escapes.
    """
    if _has_surrogates(file_name):
        return os.fsencode(file_name).decode(errors="backslashreplace")
    return file_name


def shortened(name: str, ending: str) -> str:
    """`name + ending`. If that is too long for a file, the end of the name is replaced by a part of its hash."""
    if len(os.fsencode(name + ending)) <= LONGEST_NAME:
        return name + ending
    ending = f"-{hashlib.sha256(os.fsencode(name)).hexdigest()[:8]}{ending}"
    while len(os.fsencode(name + ending)) > LONGEST_NAME:
        name = name[:-1]
    return name + ending


def free_name_beside(file: Path) -> Path:
    """Such as “Tower 2.txt”."""
    others = (file.with_name(shortened(file.stem, f" {number}{file.suffix}")) for number in itertools.count(2))
    return next(other for other in others if not os.path.lexists(other))


def _has_surrogates(text: str) -> bool:
    return re.search("[\ud800-\udfff]", text) is not None
