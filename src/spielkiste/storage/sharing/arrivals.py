"""How a running app learns that files have come from another device: each time, a mark in a file changes."""

import os
from contextlib import suppress

from spielkiste.storage.folders import data_folder

_MARK = ".arrived"


def note_arrival() -> None:
    with suppress(OSError):  # the screens then show it a little later
        (data_folder() / _MARK).write_bytes(os.urandom(8))


def last_arrival() -> bytes:
    with suppress(OSError):
        return (data_folder() / _MARK).read_bytes()
    return b""
