"""The styles of text, and how wide a text is in them."""

import bisect
import re
from functools import lru_cache
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from spielkiste.device.protocol import Lettering
from spielkiste.shell.drawing.fonts import Face, face_for
from spielkiste.shell.theme import INK
from spielkiste.storage.text import composed, printable

T = TypeVar("T")

# A text that does not fit its place shrinks this far.
SMALLEST = 18
SMALLEST_WHEN_LARGE = 23
# The option for large text enlarges by this factor, but not beyond this size.
ENLARGEMENT = 1.4
LARGEST_ENLARGED = 50
LINE_HEIGHT = 1.3

_NO_LETTER = re.compile("[\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")

# Every layout measures text, so these two are not handed from call to call.
_lettering: Lettering
_is_large = False


class Style(Struct, frozen=True):
    usual_size: float = 20
    face: Face = Face.TEXT
    colour: str = INK
    outline: str | None = None
    keys: bool = False  # draws [Space] as a key; never for a player's own words
    shrunk_to: float | None = None

    @property
    def size(self) -> float:
        if self.shrunk_to is not None:
            return self.shrunk_to
        if _is_large and self.usual_size < LARGEST_ENLARGED:
            return min(round(self.usual_size * ENLARGEMENT), LARGEST_ENLARGED)
        return self.usual_size

    @property
    def can_shrink(self) -> bool:
        return self.size > by_size(SMALLEST, SMALLEST_WHEN_LARGE)

    def shrunk(self, size: float) -> "Style":
        return replace(self, shrunk_to=max(by_size(SMALLEST, SMALLEST_WHEN_LARGE), int(size)))

    def coloured(self, colour: str, outline: str | None = None) -> "Style":
        return replace(self, colour=colour, outline=outline)

    def with_keys(self) -> "Style":
        return replace(self, keys=True)

    def without_keys(self) -> "Style":
        return replace(self, keys=False)

    def suited_to(self, text: str) -> "Style":
        """With a face that can write this text. Its lines and parts then all keep that one."""
        face = face_for(drawn_letters(text), self.face)
        return self if face is self.face else replace(self, face=face)


# Every text of the app is in one of these styles.
NOTE = Style(SMALLEST)
LABEL = Style(SMALLEST, Face.BOLD)
BODY = Style(21)
STRONG = Style(21, Face.BOLD)
SUBHEADING = Style(23, Face.HEADING)
HEADING = Style(29, Face.HEADING)
TITLE = Style(42, Face.HEADING)
BANNER = Style(64, Face.HEADING)
LOGO = Style(84, Face.HEADING)


def use_lettering(lettering: Lettering) -> None:
    """Call before any text is measured."""
    global _lettering
    _lettering = lettering


def lettering() -> Lettering:
    return _lettering


def set_large(large: bool) -> None:
    """Whatever has kept a picture of a text must forget it."""
    global _is_large
    _is_large = large
    wrap.cache_clear()
    wrap_evenly.cache_clear()


def is_large() -> bool:
    return _is_large


def by_size(usual: T, large: T) -> T:
    """For a layout that needs other measures when the text is large."""
    return large if _is_large else usual


def drawn_letters(text: str) -> str:
    """An umlaut is one letter, and joiners, selectors and skin tones are none."""
    if text.isascii() and text.isprintable():
        return text
    return _NO_LETTER.sub("", composed(printable(text)))


@lru_cache(maxsize=2048)
def _width_at_size_one(text: str, face: Face) -> float:
    letters = drawn_letters(text)
    return _lettering.width(letters, face_for(letters, face).file)


def width_of(text: str, style: Style) -> float:
    """In logical pixels, and the same at every window size."""
    return _width_at_size_one(text, style.face) * style.size


def elide(text: str, style: Style, width: float) -> str:
    return text[: _letters_that_fit(text, style, width, ending="…")] + "…"


def _letters_that_fit(text: str, style: Style, width: float, ending: str = "") -> int:
    counts = range(1, len(text) + 1)
    return bisect.bisect_right(counts, width, key=lambda count: width_of(text[:count] + ending, style))


@lru_cache(maxsize=256)
def wrap(text: str, style: Style, width: float) -> tuple[str, ...]:
    """Breaks at spaces, and inside a word only if it is wider than a line."""
    style = style.suited_to(text)
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and width_of(f"{line} {word}", style) > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            while width_of(line, style) > width and len(line) > 1:
                fitting = max(1, _letters_that_fit(line, style, width))
                lines.append(line[:fitting])
                line = line[fitting:]
        lines.append(line)
    return tuple(lines)


@lru_cache(maxsize=64)
def wrap_evenly(text: str, style: Style, width: float) -> tuple[str, ...]:
    """As many lines as `wrap` gives, but no lone word under a long line."""
    style = style.suited_to(text)
    best = wrap(text, style, width)
    longest_word = max(width_of(word, style) for word in re.split("[ \n]", text))
    while (narrower := max(width_of(line, style) for line in best) - 1) >= longest_word:
        lines = wrap(text, style, narrower)
        if len(lines) > len(best) or lines == best:
            break
        best = lines
    return best
