"""A run as one line of JSON, for a code. A run that cannot be used is dropped, since the level is good without it."""

import time
from itertools import accumulate, pairwise
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from spielkiste.unicorn.rules.buttons import Button, Buttons
from spielkiste.unicorn.rules.editions import EDITIONS
from spielkiste.unicorn.rules.game import Outcome
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.recording import Change, Recording
from spielkiste.unicorn.rules.tuning import SEATS, SECOND

LONGEST_RUN = 10 * 60 * SECOND
PATIENCE = 5  # seconds for its replay, which takes a tenth of one on a usual level, and fifty times that in a crowd


class PackedRun(Struct, forbid_unknown_fields=True):
    rules: int  # the version of their edition
    waits: list[Annotated[int, Meta(ge=0)]]  # for each change, the ticks since the one before
    held: list[str]  # for each change, the buttons: a space between two, and a comma before the next seat's


def pack_run(run: Recording) -> bytes:
    ticks = [0, *(change.tick for change in run.changes)]
    waits = [later - earlier for earlier, later in pairwise(ticks)]
    held = [_words_for(change.held) for change in run.changes]
    return msgspec.json.encode(PackedRun(run.edition.version, waits, held))


def unpack_run(line: bytes, level: Level) -> Recording | None:
    """None unless it is a run that this release can play, and that finishes the level."""
    try:
        packed = msgspec.json.decode(line, type=PackedRun)
        held = {words: _buttons_in(words) for words in set(packed.held)}
        changes = [Change(tick, held[words]) for tick, words in zip(accumulate(packed.waits), packed.held, strict=True)]
    except (msgspec.MsgspecError, ValueError, RecursionError):
        return None
    if packed.rules not in EDITIONS:
        return None
    run = Recording(level, EDITIONS[packed.rules], changes)
    return run if _finishes(run) else None


def _finishes(run: Recording) -> bool:
    give_up_at = time.monotonic() + PATIENCE
    last_tick = min(run.last_tick, LONGEST_RUN)
    game = run.start()
    while game.outcome is Outcome.PLAYING and game.tick < last_tick and time.monotonic() < give_up_at:
        run.step(game)
    return game.outcome is Outcome.FINISHED


def _words_for(held: tuple[Buttons, ...]) -> str:
    return ",".join(" ".join(sorted(buttons)) for buttons in held).rstrip(",")


def _buttons_in(words: str) -> tuple[Buttons, ...]:
    """Raises ValueError."""
    seats = words.split(",")
    if len(seats) > SEATS:
        raise ValueError(words)
    seats += [""] * (SEATS - len(seats))
    return tuple(frozenset(map(Button, seat.split())) for seat in seats)
