"""Lettering: fonts, fallback for other scripts, measuring and wrapping."""

import itertools
import math
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from functools import cache, lru_cache
from typing import TypeVar

import fontpkg_fredoka
import fontpkg_nunito
import pygame
import pygame.freetype
from msgspec import Struct
from msgspec.structs import replace

from spielkiste.shell.theme import INK
from spielkiste.storage.text import composed, printable

T = TypeVar("T")

SMALLEST, SMALLEST_WHEN_LARGE = 18, 23  # a text that does not fit its place shrinks this far
ENLARGEMENT, LARGEST_ENLARGED = 1.4, 50
LINE_HEIGHT = 1.3

_NUNITO = str(fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf")
_FREDOKA = str(fontpkg_fredoka.ROOT / "files" / "Fredoka[wdth,wght].ttf")
# pygame names a font by its family, but on macOS by its file.
_SYSTEM_FONTS = (
    "dejavusans", "notosans", "segoeui", "arialunicode", "arialunicodems", "notosanscjksc", "notosanscjkjp",
    "microsoftyahei",
    "malgungothic", "pingfang", "hiraginosansgb", "applesdgothicneo", "applesymbols",
    "droidsansfallback", "wenquanyimicrohei", "nirmalaui",
    "notosansarabic", "notosanshebrew", "notosansdevanagari", "notosansthai", "segoeuisymbol", "symbola", "unifont",
    "segoeuiemoji", "notoemoji",
)  # fmt: skip
_MEASURING_SIZE = 100
_FINE_BELOW = 17  # real pixels
_EMOJI = range(0x1F000, 0x1FB00)
_NO_LETTER = re.compile("[\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
_KEY = re.compile(r"\[.+?](?!])")

_is_large = False


class Face(Enum):
    """A variable font's file, and the number of its named weight."""

    TEXT = (_NUNITO, 6)
    BOLD = (_NUNITO, 7)
    HEADING = (_FREDOKA, 4)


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


@cache
def _font(file: str, weight: int = 0) -> pygame.freetype.Font:
    pygame.freetype.init()
    font = pygame.freetype.Font(file, _MEASURING_SIZE, font_index=weight << 16)
    font.origin = True
    return font


def _fonts(face: Face) -> Iterator[pygame.freetype.Font]:
    yield _font(*face.value)
    yield _font(*Face.BOLD.value)
    pygame.font.init()
    for file in filter(None, map(pygame.font.match_font, _SYSTEM_FONTS)):
        with suppress(OSError, pygame.error):
            yield _font(file)


@lru_cache(maxsize=4096)
def _glyph(letter: str, face: Face) -> tuple[pygame.freetype.Font | None, float]:
    """The first font that has the letter, or None for an emoji that none has; and its advance at size 1."""
    for font in _fonts(face):
        if font.scalable and (metrics := font.get_metrics(letter)[0]):
            return font, metrics[4] / _MEASURING_SIZE
    if unicodedata.category(letter) == "So" or ord(letter) in _EMOJI:
        return None, 1
    return _font(*face.value), 0.5


def _drawn_letters(text: str) -> str:
    """An umlaut is one letter, and joiners, selectors and skin tones are none."""
    return _NO_LETTER.sub("", composed(printable(text)))


@lru_cache(maxsize=2048)
def _width_at_size_one(text: str, face: Face) -> float:
    return sum(_glyph(letter, face)[1] for letter in _drawn_letters(text))


def width_of(text: str, style: Style) -> float:
    """In logical pixels, and the same at every window size."""
    return _width_at_size_one(text, style.face) * style.size


def render(text: str, style: Style, scale: float) -> pygame.Surface:
    """One line, with `margin` all round and the middle of a capital letter at half its height."""
    size, edge = style.size * scale, margin(style, scale)
    width, height = math.ceil(width_of(text, style) * scale) + 2 * edge, round(size * 1.4) + 2 * edge
    # Small letters are set large and shrunk, since on whole pixels their gaps would be uneven.
    fine = 3 if size < _FINE_BELOW else 1
    white = pygame.Surface((fine * width, fine * height), pygame.SRCALPHA)
    _set_letters(white, text, style, fine * size, (fine * edge, fine * round(height / 2 + size * 0.355)))
    if fine > 1:
        white = pygame.transform.smoothscale(white, (width, height))
    lettering = _tinted(white, style.colour)
    return lettering if style.outline is None else _outlined(lettering, _tinted(white, style.outline), size)


def _set_letters(surface: pygame.Surface, text: str, style: Style, size: float, start: tuple[int, int]) -> None:
    """In white, from a point on the baseline."""
    surface.fill((255, 255, 255, 0))
    letters, (edge, baseline) = list(_drawn_letters(text)), start
    glyphs = [_glyph(letter, style.face) for letter in letters]
    # Letter by letter, because whole-pixel advances would make a line's width depend on the window's size.
    lefts = [round(edge + size * x) for x in itertools.accumulate((advance for _font, advance in glyphs), initial=0.0)]
    if style.keys:
        for key in _KEY.finditer("".join(letters)):
            cap = _key_cap(lefts[key.end()] - lefts[key.start()], size)
            surface.blit(cap, (lefts[key.start()], baseline - round(size * 0.96)))
            letters[key.start()] = letters[key.end() - 1] = " "
    for letter, (font, _advance), left in zip(letters, glyphs, lefts, strict=False):
        if font is None:
            face = _smiley(size)
            surface.blit(face, (left + round(size * 0.05), baseline - round(size * 0.8)))
        elif not letter.isspace():
            font.render_to(surface, (left, baseline), letter, "white", size=size)


def margin(style: Style, scale: float) -> int:
    return math.ceil(style.size * scale * (0.16 if style.outline else 0.08))


def _key_cap(width: int, size: float) -> pygame.Surface:
    """Drawn large and shrunk, for smooth corners."""
    cap = pygame.Surface((4 * width, 4 * round(size * 1.32)), pygame.SRCALPHA)
    cap.fill((255, 255, 255, 0))
    rim = max(4, round(size / 3.5))
    pygame.draw.rect(cap, (255, 255, 255, 190), cap.get_rect(), border_radius=int(size * 1.1))
    face = pygame.Rect(rim, rim, cap.width - 2 * rim, cap.height - 3 * rim)
    pygame.draw.rect(cap, (255, 255, 255, 24), face, border_radius=int(size * 0.85))
    return pygame.transform.smoothscale_by(cap, 0.25)


def _smiley(size: float) -> pygame.Surface:
    """Stands in for an emoji. Drawn large and shrunk."""
    face = pygame.Surface((100, 100), pygame.SRCALPHA)
    face.fill((255, 255, 255, 0))
    pygame.draw.circle(face, "white", (50, 50), 49, width=10)
    for x in (35, 65):
        pygame.draw.circle(face, "white", (x, 39), 7)
    pygame.draw.circle(face, "white", (50, 54), 24, width=9, draw_bottom_left=True, draw_bottom_right=True)
    return pygame.transform.smoothscale(face, (round(size * 0.9),) * 2)


def _tinted(white: pygame.Surface, colour: str) -> pygame.Surface:
    surface = white.copy()
    surface.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return surface


def _outlined(lettering: pygame.Surface, dark: pygame.Surface, size: float) -> pygame.Surface:
    surface = pygame.Surface(lettering.size, pygame.SRCALPHA)
    radius = max(1.5, size * 0.085)
    ring = {(round(radius * math.cos(k * math.pi / 8)), round(radius * math.sin(k * math.pi / 8))) for k in range(16)}
    surface.fblits((dark, (x, y + drop)) for (x, y), drop in itertools.product(ring, {0, int(size * 0.05)}))
    surface.blit(lettering)
    return surface


def elide(text: str, style: Style, width: float) -> str:
    room = width - width_of("…", style)
    edges = itertools.accumulate(width_of(letter, style) for letter in text)
    return text[: sum(1 for _edge in itertools.takewhile(lambda edge: edge <= room, edges))] + "…"


@lru_cache(maxsize=256)
def wrap(text: str, style: Style, width: float) -> tuple[str, ...]:
    """Breaks at spaces, and inside a word only if it is wider than a line."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and width_of(f"{line} {word}", style) > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            while width_of(line, style) > width and len(line) > 1:
                fitting = max(1, len(elide(line, style, width)) - 1)
                lines.append(line[:fitting])
                line = line[fitting:]
        lines.append(line)
    return tuple(lines)


@lru_cache(maxsize=64)
def wrap_evenly(text: str, style: Style, width: float) -> tuple[str, ...]:
    """As many lines as `wrap` gives, but no lone word under a long line."""
    best = wrap(text, style, width)
    longest_word = max(width_of(word, style) for word in re.split("[ \n]", text))
    while (narrower := max(width_of(line, style) for line in best) - 1) >= longest_word:
        lines = wrap(text, style, narrower)
        if len(lines) > len(best) or lines == best:
            break
        best = lines
    return best
