"""Opens fonts, and finds one of the system's for a letter that ours lack."""

import itertools
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

import pygame
import pygame.freetype

_EMOJI = range(0x1F000, 0x1FB00)
_PRIVATE_LETTER = "Co"  # Unicode's category; each font draws something else for it


class Run(NamedTuple):
    """A part of a line that one font sets."""

    text: str
    font: str | None  # its file; None for emoji that no font has


@cache
def open_font(file: str, size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(file, size)


def runs_of(text: str, font: str) -> list[Run]:
    if text.isascii():
        return [Run(text, font)]
    groups = itertools.groupby(text, lambda letter: _font_for(letter, font))
    return [Run("".join(letters), file) for file, letters in groups]


@lru_cache(maxsize=4096)
def _font_for(letter: str, own: str) -> str | None:
    """Where no font has it, `own` draws a box."""
    category = unicodedata.category(letter)
    if _has_letter(own, letter) or category == _PRIVATE_LETTER:
        return own
    for file in _system_fonts():
        if _has_letter(file, letter):
            return file
    is_emoji = category == "So" or ord(letter) in _EMOJI
    return None if is_emoji else own


def _has_letter(file: str, letter: str) -> bool:
    font = _open_to_look(file)
    return font is not None and font.scalable and font.get_metrics(letter)[0] is not None


@lru_cache(maxsize=128)  # each holds a file open
def _open_to_look(file: str) -> pygame.freetype.Font | None:
    """`pygame.Font` cannot tell which letters it has."""
    pygame.freetype.init()
    try:
        return pygame.freetype.Font(file, 20)
    except (OSError, pygame.error):
        return None


@cache
def _system_fonts() -> list[str]:
    """The files of all that are installed. Plain sans-serif families come first, as they suit ours best."""
    pygame.font.init()
    families = sorted(pygame.font.get_fonts(), key=lambda family: (not family.endswith("sans"), family))
    return [file for family in families if (file := pygame.font.match_font(family))]
