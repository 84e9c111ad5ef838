"""Names keys under any layout.

A key is named by what is printed on it. Where a layout has no Latin letters, the key that lies where a US keyboard has
P also counts as P, and P is shown with that key's own letter.
"""

import string

import pygame

_US_KEYS = dict(enumerate(string.ascii_uppercase, pygame.KSCAN_A)) | {pygame.KSCAN_COMMA: ",", pygame.KSCAN_PERIOD: "."}
_OTHER_SCRIPTS = range(0x370, 0x1100)  # Greek, Cyrillic, Hebrew, Arabic, Thai, Georgian and those between
_SCANCODES = 512


def sources_of_key(key: int, scancode: int) -> list[str]:
    """The first is the key's own name."""
    own = _source(key)
    return [own, f"key:{_US_KEYS[scancode]}"] if key in _OTHER_SCRIPTS and scancode in _US_KEYS else [own]


def printed_instead() -> dict[str, str]:
    """For each Latin key that the current layout lacks, the key that stands in for it."""
    # pygame has no other way to ask which place a letter has: this list is indexed by key, and looks up by place.
    place_of = pygame.key.ScancodeWrapper(tuple(range(_SCANCODES)))  # type: ignore[arg-type]
    places = {key: int(place_of[key]) for key in _OTHER_SCRIPTS}
    return {f"key:{_US_KEYS[place]}": _source(key) for key, place in places.items() if place in _US_KEYS}


def _source(key: int) -> str:
    name = pygame.key.name(key, use_compat=False)
    # SDL capitalises A to Z, but not ö; and ß has no single capital.
    return f"key:{name.upper() if len(name.upper()) == 1 else name}"
