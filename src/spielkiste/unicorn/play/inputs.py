"""Inputs files: each line gives the buttons held from that tick on."""

from dataclasses import is_dataclass
from pathlib import Path

import msgspec

from spielkiste.locale import _
from spielkiste.storage.errors import DamagedFileError
from spielkiste.storage.recording import Stamp, format_recording, recorded_lines
from spielkiste.storage.text import MEGABYTE, excerpt, read_text
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.recording import Change, Recording
from spielkiste.unicorn.rules.tuning import RULES_VERSION

SUFFIX = ".inputs"
INPUTS_VERSION = 1
SECOND = "2:"  # begins a button of the second unicorn

_BUTTONS = {button.value: button for button in Button}
_STAMPED_AS = {"hunter": True, "paparazzo": False}  # stored recordings carry stamps that spell these two so


def is_recording(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def stamp_of(level: Level) -> Stamp:
    """Of all that can change a run. Signs, the theme and the file's format cannot."""
    things = [(cell, *map(str, kinds)) for cell, kinds in level.things.items()]
    patrols = [(_STAMPED_AS.get(patrol.kind, patrol.kind), patrol.path, patrol.count) for patrol in level.patrols]
    platforms = [(platform.path, platform.width, platform.speed) for platform in level.platforms]
    toys = [(name, [_spelt(toy) for toy in placed]) for name, placed in level.toys._asdict().items() if placed]
    return Stamp.of(INPUTS_VERSION, RULES_VERSION, repr((level.rows, things, patrols, platforms, *toys)))


def _spelt(toy: object) -> object:
    """In numbers and words alone, so that no stamp depends on a name in the source."""
    return msgspec.json.encode(list(vars(toy).values()) if is_dataclass(toy) else toy)


def read_inputs(path: Path, level: Level) -> Recording:
    """Raises FileError, also for inputs that were recorded on another level."""
    return parse_inputs(read_text(path, 4 * MEGABYTE), path, level)


def parse_inputs(text: str, path: Path, level: Level) -> Recording:
    changes = []
    for number, tick, words in recorded_lines(text, path, stamp_of(level)):
        if words != ["-"] and not (words and _BUTTONS.keys() >= {word.removeprefix(SECOND) for word in words}):
            cause = _("“{words}” are not buttons; write - or some of left right up down jump horn pink blue")
            raise DamagedFileError(path, cause.format(words=excerpt(" ".join(words))), number)
        first = frozenset(_BUTTONS[word] for word in words if word in _BUTTONS)
        second = frozenset(_BUTTONS[word.removeprefix(SECOND)] for word in words if word.startswith(SECOND))
        changes.append(Change(tick, first, second))
    return Recording(sorted(changes, key=lambda change: change.tick))


def format_inputs(recording: Recording, level: Level) -> str:
    def line(change: Change) -> str:
        first = [button.value for button in Button if button in change.first]
        second = [SECOND + button for button in Button if button in change.second]
        return f"{change.tick} {' '.join(first + second) or '-'}"

    return format_recording(stamp_of(level), map(line, recording.changes))
