"""Names keys under any layout.

A key is named by what is printed on it. Where a layout has no Latin letters, the key that lies where a US keyboard has
P stands in for P.
"""

import string

import pygame

from spielkiste.device.events import KeyDown, KeyUp

_US_KEYS = dict(enumerate(string.ascii_uppercase, pygame.KSCAN_A)) | {pygame.KSCAN_COMMA: ",", pygame.KSCAN_PERIOD: "."}
_OTHER_SCRIPTS = range(0x370, 0x1100)  # Greek, Cyrillic, Hebrew, Arabic, Thai, Georgian and those between
_SCANCODES = 512


def key_down(event: pygame.Event) -> KeyDown:
    return KeyDown(
        _place_of(event),
        _name_of(event.key),
        stands_in_for=_US_KEYS.get(event.scancode) if event.key in _OTHER_SCRIPTS else None,
        shift=bool(event.mod & pygame.KMOD_SHIFT),
        control=bool(event.mod & pygame.KMOD_CTRL),
        command=bool(event.mod & pygame.KMOD_GUI),
    )


def key_up(event: pygame.Event) -> KeyUp:
    return KeyUp(_place_of(event))


def stand_in_keys() -> dict[str, str]:
    # pygame has no other way to ask which place a letter has: this list is indexed by key, and looks up by place.
    place_of = pygame.key.ScancodeWrapper(tuple(range(_SCANCODES)))  # type: ignore[arg-type]
    places = {key: int(place_of[key]) for key in _OTHER_SCRIPTS}
    return {_US_KEYS[place]: _name_of(key) for key, place in places.items() if place in _US_KEYS}


def _place_of(event: pygame.Event) -> int | str:
    """A keyboard on the screen may give its keys no place."""
    scancode: int = event.scancode
    return scancode or _name_of(event.key)


def _name_of(key: int) -> str:
    name = pygame.key.name(key, use_compat=False)
    # SDL capitalises A to Z, but not ö; and ß has no single capital.
    return name.upper() if len(name.upper()) == 1 else name
