"""Players' words as file names that work on every system, and back."""

import hashlib
import os
import re

from spielkiste.storage.text import composed, printable

LONGEST_NAME = 255  # bytes

_WIDE = ord("？") - ord("?")  # Unicode has a wide twin of every ASCII sign, which no system minds
_FORBIDDEN = re.compile(r'[<>:"/\\|?*]|^\.|^(?=(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *(\.|$)).', re.IGNORECASE)
_WIDENED = re.compile("[！-～]")


def file_name_for(title: str) -> str:
    return _FORBIDDEN.sub(lambda found: chr(ord(found[0]) + _WIDE), composed(printable(title)))


def title_in(file_name: str) -> str:
    """The opposite of `file_name_for`."""
    return _WIDENED.sub(lambda found: chr(ord(found[0]) - _WIDE), composed(storable(file_name)))


def storable(file_name: str) -> str:
    """A name that is not UTF-8 has stand-ins for its bytes, which neither JSON nor a font takes."""
    return os.fsencode(file_name).decode(errors="backslashreplace") if _has_stand_ins(file_name) else file_name


def shortened(name: str, ending: str) -> str:
    """The two together. If that is too long for a file, the end of the name gives way to a few letters of its hash."""
    if len(os.fsencode(name + ending)) <= LONGEST_NAME:
        return name + ending
    ending = f"-{hashlib.sha256(os.fsencode(name)).hexdigest()[:8]}{ending}"
    while len(os.fsencode(name + ending)) > LONGEST_NAME:
        name = name[:-1]
    return name + ending


def _has_stand_ins(text: str) -> bool:
    return re.search("[\ud800-\udfff]", text) is not None
