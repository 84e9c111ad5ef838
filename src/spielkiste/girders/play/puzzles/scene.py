"""A part of a puzzle, drawn for a Mini that walks from left to right.

A drawing has the letters of `Tile`, and these:

    .    blank: the puzzle's shape makes it rock or air
    >    the way in, in the first column, and the way out, in the last
    ?    the prize: a key, a crate or a star that a later scene needs
    x    the bottom of a pit: spikes, or the open sky between two islands
    m    a Mini, s a socket, and o air: each is the thing of an idea, and can be taken away

A mark under a column, or after a row, repeats it:

    +    once or not at all
    ~    up to twice
    $    as `+`, and twice more if a crate is to pay for the girder across it
"""

import random
from enum import Enum, auto
from typing import NamedTuple

from spielkiste.girders.play.puzzles.drawing import BLANK, WAY, Drawing, drawn
from spielkiste.girders.rules.tiles import DOORS, Tile

PRIZE = "?"
PIT = "x"
DEAR = "$"
MOST_REPEATS = {BLANK: 0, "+": 1, "~": 2, DEAR: 1}
REPEATS_FOR_A_CRATE = 2
TILES_BY_MARK = {WAY: Tile.EMPTY, PIT: Tile.SPIKES, "m": Tile.MINI, "s": Tile.SOCKET, "o": Tile.EMPTY}


class Sight(Enum):
    """How much a player has to see in a scene."""

    PLAIN = auto()  # the idea, and nothing else
    CUNNING = auto()  # the idea, and a step that leads to it or a moment that has to be right


class Scene(NamedTuple):
    rows: tuple[str, ...]
    row_marks: str
    column_marks: str
    sight: Sight
    needs: Tile | None  # the prize without which nobody gets through

    @property
    def gives(self) -> bool:
        return self._count(PRIZE) > 0

    @property
    def girders(self) -> int:
        """How many it takes at most."""
        return (self._count(Tile.SOCKET) + 1) // 2 or min(1, self._count("s"))

    @property
    def prizes(self) -> tuple[Tile, ...]:
        """A key or a star would not help a second Mini that walks ahead."""
        return (Tile.RESOURCE,) if self.minis else (Tile.KEY, Tile.RESOURCE, Tile.STAR)

    @property
    def has_the_start(self) -> bool:
        return not any(row.startswith(WAY) for row in self.rows)

    @property
    def has_the_door(self) -> bool:
        return self._count(*DOORS) > 0

    @property
    def minis(self) -> int:
        return self._count(Tile.MINI, "m")

    @property
    def fires(self) -> int:
        return self._count(Tile.FIRE)

    @property
    def has_a_cannon(self) -> bool:
        return self._count(Tile.CANNON) > 0

    def in_need(self) -> "Scene | None":
        """The scene as it needs a prize: as it is, or with a wider gap, or with its door locked. None if it cannot."""
        if self.needs:
            return self
        if DEAR in self.column_marks:
            return self._made_dear()
        if self.has_the_door and not self.minis:
            return self._replace(needs=Tile.KEY)
        return None

    def _count(self, *letters: str) -> int:
        return sum(row.count(letter) for row in self.rows for letter in letters)

    def _made_dear(self) -> "Scene":
        at = self.column_marks.index(DEAR)
        rows = tuple(row[:at] + row[at] * REPEATS_FOR_A_CRATE + row[at:] for row in self.rows)
        marks = self.column_marks[:at] + BLANK * REPEATS_FOR_A_CRATE + self.column_marks[at:]
        return self._replace(rows=rows, column_marks=marks, needs=Tile.RESOURCE)

    def stretched(self, dice: random.Random) -> Drawing:
        widths = [_times(dice, mark) for mark in self.column_marks]
        lines = []
        for row, mark in zip(self.rows, self.row_marks, strict=True):
            line = "".join(letter * width for letter, width in zip(row, widths, strict=True))
            lines += [line] * _times(dice, mark)
        return drawn("\n".join(lines))


def plain(text: str, needs: Tile | None = None) -> Scene:
    return _read(text, Sight.PLAIN, needs)


def cunning(text: str, needs: Tile | None = None) -> Scene:
    return _read(text, Sight.CUNNING, needs)


def _read(text: str, sight: Sight, needs: Tile | None) -> Scene:
    """The last line holds the marks of the columns."""
    *lines, column_marks = text.strip().splitlines()
    rows = []
    row_marks = ""
    for line in lines:
        row, _space, mark = line.strip().partition(" ")
        rows.append(row)
        row_marks += mark or BLANK
    return Scene(tuple(rows), row_marks, column_marks.strip(), sight, needs)


def _times(dice: random.Random, mark: str) -> int:
    return 1 + dice.randint(0, MOST_REPEATS[mark])
