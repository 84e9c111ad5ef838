"""Writes the sound files into the games' folders."""

import argparse
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from .band import perform
from .dsp import Rng, Signal
from .effects import BANKS
from .ledger import note_performance
from .master import write
from .tunes import TUNES

PACKAGE = Path(__file__).resolve().parents[2] / "src" / "spielkiste"


def catalogue() -> dict[str, Callable[[Rng], Signal]]:
    """How to make each file, by `GAME/NAME`."""
    effects = {f"{game}/{name}": take.render for game, bank in BANKS.items() for name, take in bank.takes.items()}
    return {**effects, **{path: partial(perform, tune) for path, tune in TUNES.items()}}


def render(path: str) -> Signal:
    return catalogue()[path](np.random.default_rng(zlib.crc32(path.encode())))


def matches(name: str, path: str) -> bool:
    """Whether the name is the sound's game, its name or both, with or without the number of a take."""
    return any(name in (form, *form.split("/")) for form in (path, path.rstrip("0123456789").removesuffix("-")))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sound", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="such as girders, music-sky or unicorn/coin")
    names: list[str] = parser.parse_args().names
    sounds = catalogue()
    for name in names:
        if not any(matches(name, path) for path in sounds):
            parser.error(f"no sound or game is called {name}")
    for path in sounds:
        if not names or any(matches(name, path) for name in names):
            game, stem = path.split("/")
            file = PACKAGE / game / "sounds" / f"{stem}.ogg"
            write(file, render(path))
            if path in TUNES:
                note_performance(path, TUNES[path], file)
            print(f"{path:28}{file.stat().st_size / 1000:7.1f} kB")


if __name__ == "__main__":
    main()
