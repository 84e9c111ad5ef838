"""Inputs files: each line gives the buttons held from that tick on."""

from pathlib import Path

import msgspec

from spielkiste.locale import _
from spielkiste.storage.errors import DamagedFileError
from spielkiste.storage.recording import Stamp, format_recording, made_on, recorded_lines
from spielkiste.storage.text import MEGABYTE, excerpt, read_text
from spielkiste.unicorn.play.campaign import Stage
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.buttons import Button, Buttons
from spielkiste.unicorn.rules.editions import EDITIONS, NEWEST, Edition
from spielkiste.unicorn.rules.level import Level, Yard
from spielkiste.unicorn.rules.recording import Change, Recording
from spielkiste.unicorn.rules.toys.kinds import TOYS

SUFFIX = ".inputs"
INPUTS_VERSION = 2
SEAT_MARKS = ("", "2:")  # what each seat's buttons begin with
NOTHING = "-"

_MEANINGS = {mark + button: (seat, button) for seat, mark in enumerate(SEAT_MARKS) for button in Button}
_STAMPED_AS = {"hunter": True, "paparazzo": False}  # stored recordings carry stamps that spell these two so


def is_recording(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def stamp_of(level: Level, edition: Edition = NEWEST) -> Stamp:
    """A fingerprint of all that can change a run. Signs, the theme and the file's format cannot."""
    things = [(cell, *map(str, kinds)) for cell, kinds in level.things.items()]
    patrols = [(_STAMPED_AS.get(patrol.kind, patrol.kind), patrol.path, patrol.count) for patrol in level.patrols]
    platforms = [(platform.path, platform.width, platform.speed) for platform in level.platforms]
    parts: list[object] = [level.rows, things, patrols, platforms]
    # A kind that the level does not use is left out, so that a new kind changes no stamp.
    for name, kind in TOYS.items():
        if toys := level.toys_by_class.get(kind.toy_class):
            parts.append((f"{name}s", [msgspec.json.encode(toy.for_stamp()) for toy in toys]))
    if level.yards:
        parts.append(("yards", [msgspec.json.encode(_yard_for_stamp(yard)) for yard in level.yards]))
    return Stamp.of(INPUTS_VERSION, edition.version, repr(tuple(parts)))


def _yard_for_stamp(yard: Yard) -> tuple[object, ...]:
    """An attack that is not named is left out."""
    place = yard.kind, yard.phase, yard.start, yard.left, yard.right
    return (*place, yard.attack) if yard.attack else place


def read_inputs(path: Path, level: Level, stage: Stage | None = None) -> Recording:
    """Raises FileError, also for inputs that were recorded on another level."""
    return parse_inputs(read_text(path, 4 * MEGABYTE), path, level, stage)


def parse_inputs(text: str, path: Path, level: Level, stage: Stage | None = None) -> Recording:
    """The header chooses the rules, and among the maps that the stage has had. Without it, both are the newest.

    Raises FileError.
    """
    version, made_on_map = made_on(text)
    edition = EDITIONS.get(version or 0, NEWEST)
    for earlier in stage.earlier_maps if stage else []:
        is_meant = earlier.stamp == made_on_map if made_on_map else earlier.rules >= edition.version
        if is_meant:
            level = read_map(earlier.path).level
            break
    return Recording(level, edition, changes_in(text, path, stamp_of(level, edition)))


def changes_in(text: str, path: Path, stamp: Stamp | None = None) -> list[Change]:
    """Without a stamp, only the form is checked. Raises FileError."""
    changes = []
    for number, tick, words in recorded_lines(text, path, stamp):
        if words == [NOTHING]:
            changes.append(Change(tick, _held_in([])))
        elif words and all(word in _MEANINGS for word in words):
            changes.append(Change(tick, _held_in(words)))
        else:
            cause = _("“{words}” are not buttons; write - or some of left right up down jump horn pink blue")
            raise DamagedFileError(path, cause.format(words=excerpt(" ".join(words))), number)
    return sorted(changes, key=lambda change: change.tick)


def _held_in(words: list[str]) -> tuple[Buttons, ...]:
    held: list[set[Button]] = [set() for _mark in SEAT_MARKS]
    for word in words:
        seat, button = _MEANINGS[word]
        held[seat].add(button)
    return tuple(map(frozenset, held))


def format_inputs(recording: Recording) -> str:
    return format_recording(stamp_of(recording.level, recording.edition), map(_line_of, recording.changes))


def _line_of(change: Change) -> str:
    words = [word for word, (seat, button) in _MEANINGS.items() if button in change.held[seat]]
    return f"{change.tick} {' '.join(words) or NOTHING}"
