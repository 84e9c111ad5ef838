"""Changes what a sign says."""

from dataclasses import replace

from spielkiste.storage.text import composed, is_visible, printable
from spielkiste.unicorn.play.tiled.objects import LONGEST_SIGN, SIGN_PICTURES
from spielkiste.unicorn.rules.level import Sign

_NO_CHARACTERS = dict.fromkeys((0xFFFE, 0xFFFF))  # XML cannot hold them


def with_words(sign: Sign, typed: str) -> Sign:
    """As a map will give them back. The translations go, since they would still say the old words."""
    words = composed(printable(typed).translate(_NO_CHARACTERS))[:LONGEST_SIGN].strip()
    return replace(sign, text=words if any(map(is_visible, words)) else "", translations={})


def has_words(sign: Sign) -> bool:
    return bool(sign.text or sign.translations)


def with_picture(sign: Sign, picture: str) -> Sign:
    """A sign without words cannot do without a picture, so it keeps its own, or gets the first."""
    if not (picture or has_words(sign)):
        picture = sign.picture or SIGN_PICTURES[0]
    return replace(sign, picture=picture)
