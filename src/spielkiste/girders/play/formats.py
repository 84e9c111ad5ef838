"""Level files and moves files."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from spielkiste.girders.play.phrases import size_in_tiles
from spielkiste.girders.rules.level import Cell, Level
from spielkiste.girders.rules.moves import Build, Clear, Move, Quit, Refusal, TimedMove, Wake
from spielkiste.girders.rules.tiles import DOORS, Tile
from spielkiste.girders.rules.tuning import RULES_VERSION
from spielkiste.locale import _, later, ngettext
from spielkiste.storage.errors import DamagedFileError
from spielkiste.storage.recording import Stamp, format_recording, recorded_lines
from spielkiste.storage.text import composed, excerpt, numbered_lines, read_text

MOVES_VERSION = 1
MAX_SIDE = 200
MOST_MOVING = 5000  # Minis, fires and cannons together, for a level in the window

REFUSALS = {
    Refusal.GAME_OVER: later("The game is over."),
    Refusal.NO_SOCKET: later("There is no socket there."),
    Refusal.TOO_CLOSE: later("These sockets are too close together."),
    Refusal.ALREADY_BUILT: later("That girder already stands."),
    Refusal.TOO_DEAR: later("You have too few resources."),
    Refusal.NOTHING_TO_CLEAR: later("There is no girder on this socket."),
    Refusal.NO_SLEEPER: later("No sleeping Mini started there."),
}

_LETTERS = frozenset(tile.value for tile in Tile)
_CELL = r"([0-9]{1,6}) ?, ?([0-9]{1,6})"


@dataclass(frozen=True)
class LevelFile:
    level: Level
    warnings: list[str]


def read_level(path: Path) -> LevelFile:
    """Raises FileError."""
    return parse_level(read_text(path), path)


def parse_level(text: str, path: Path) -> LevelFile:
    # A stray accent takes up no column in a text editor, so it must not count as a tile.
    text = "".join(letter for letter in composed(text) if not unicodedata.combining(letter))
    lines = list(numbered_lines(text))
    filled = [index for index, (_number, line) in enumerate(lines) if line.strip(" \t")]
    if not filled:
        raise DamagedFileError(path, _("the file is empty"))
    first, last = filled[0], filled[-1]
    rows = _rectangle(dict(lines[first : last + 1]), path)
    width, height = len(rows[0]), len(rows)
    if max(width, height) > MAX_SIDE:
        cause = _("the level has {size}, and at most {most} × {most} are allowed")
        raise DamagedFileError(path, cause.format(size=size_in_tiles(width, height), most=MAX_SIDE))
    level = Level(tuple(_without_unknown_letters(row) for row in rows))
    return LevelFile(level, _unknown_letter_warnings(rows) + missing_parts(level))


def _without_unknown_letters(row: str) -> str:
    return "".join(letter if letter in _LETTERS else Tile.EMPTY for letter in row)


def _rectangle(lines: dict[int, str], path: Path) -> list[str]:
    """The rows, from lines by their number. Trailing spaces are dropped if that leaves a rectangle."""
    trimmed = {number: line.rstrip(" \t") for number, line in lines.items()}
    for reading in (trimmed, lines):
        if len({len(line) for line in reading.values()}) == 1:
            return list(reading.values())
    widths = Counter(len(line) for line in trimmed.values())
    usual, _count = widths.most_common(1)[0]
    number, line = next((number, line) for number, line in trimmed.items() if len(line) != usual)
    cause = ngettext(
        "the level is not a rectangle: this line has {n} character instead of {usual}",
        "the level is not a rectangle: this line has {n} characters instead of {usual}",
        len(line),
    )
    raise DamagedFileError(path, cause.format(usual=usual), number)


def _unknown_letter_warnings(rows: list[str]) -> list[str]:
    unknown = sorted(set("".join(rows)) - _LETTERS - {" ", "\t"})
    if not unknown:
        return []
    return [_("Unknown characters count as empty: {letters}").format(letters=excerpt(" ".join(unknown)))]


def missing_parts(level: Level) -> list[str]:
    warnings = []
    if not level.cells(Tile.MINI):
        warnings.append(_("The level has no Mini (M)."))
    if not level.cells(*DOORS):
        warnings.append(_("The level has no door (D or d)."))
    return warnings


def why_too_busy(level: Level) -> str | None:
    count = sum(len(level.cells(tile)) for tile in (Tile.MINI, Tile.FIRE, Tile.CANNON))
    if count <= MOST_MOVING:
        return None
    return ngettext(
        "The level has {n} Mini, fire or cannon. The window can play {most} at most.",
        "The level has {n} Minis, fires and cannons. The window can play {most} at most.",
        count,
    ).format(most=MOST_MOVING)


def format_level(level: Level) -> str:
    return "\n".join(level.rows) + "\n"


def stamp_of(level: Level) -> Stamp:
    return Stamp.of(MOVES_VERSION, RULES_VERSION, format_level(level))


def read_moves(path: Path, level: Level) -> list[TimedMove]:
    """Raises FileError, also for moves that were recorded on another level."""
    return parse_moves(read_text(path), path, level)


def parse_moves(text: str, path: Path, level: Level | None) -> list[TimedMove]:
    """Without a level, only the form is checked. Raises FileError."""
    moves = []
    for number, tick, words in recorded_lines(text, path, stamp_of(level) if level else None):
        move = _parse_move(" ".join(words))
        if move is None:
            cause = _("“{move}” is not a move; write build 2,3 6,1 or clear 6,1 or wake 0,2 or quit")
            raise DamagedFileError(path, cause.format(move=excerpt(" ".join(words))), number)
        moves.append(TimedMove(tick, move))
    return moves


def _parse_move(text: str) -> Move | None:
    if found := re.fullmatch(f"build {_CELL} {_CELL}", text):
        return Build((int(found[1]), int(found[2])), (int(found[3]), int(found[4])))
    if found := re.fullmatch(f"(clear|wake) {_CELL}", text):
        cell = int(found[2]), int(found[3])
        return Clear(cell) if found[1] == "clear" else Wake(cell)
    return Quit() if text == "quit" else None


def format_move(timed: TimedMove) -> str:
    def named(cell: Cell) -> str:
        return f"{cell[0]},{cell[1]}"

    match timed.move:
        case Build(one, other):
            return f"{timed.tick} build {named(one)} {named(other)}"
        case Clear(socket):
            return f"{timed.tick} clear {named(socket)}"
        case Wake(home):
            return f"{timed.tick} wake {named(home)}"
        case Quit():
            return f"{timed.tick} quit"


def format_moves(moves: Iterable[TimedMove], level: Level) -> str:
    return format_recording(stamp_of(level), map(format_move, moves))
