"""Which tiles of a level are indoors. `room_search` finds them."""

from typing import NamedTuple

from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.terrain import Cell, Ground
from spielkiste.unicorn.screens.differences import columns_that_differ


class Rooms(NamedTuple):
    rows: tuple[bytes, ...] = ()  # 1 for a tile that is indoors; they may end before the level does

    def holds(self, column: int, row: int) -> bool:
        rows = self.rows
        return 0 <= row < len(rows) and 0 <= column < len(rows[row]) and rows[row][column] == 1

    def holds_any(self, left: int, right: int, row: int) -> bool:
        return 0 <= row < len(self.rows) and 1 in self.rows[row][max(0, left) : max(0, right)]

    def moved(self, right: int, down: int) -> "Rooms":
        """For a level that has grown or shrunk at its left or its top."""
        rows = (b"",) * down + self.rows[max(0, -down) :]
        return Rooms(tuple(bytes(max(0, right)) + row[max(0, -right) :] for row in rows))

    def dug_out(self, before: Level, after: Level) -> "Rooms":
        """A quick guess, until the search has been made: ground that is taken away beside a room joins it."""
        rows = list(self.rows)
        for row, (old, new) in enumerate(zip(before.rows[: len(rows)], after.rows, strict=False)):
            if old == new or len(old) != len(new) or not any(1 in each for each in rows[max(0, row - 1) : row + 2]):
                continue
            indoors = bytearray(rows[row].ljust(len(new), b"\0"))
            for column in columns_that_differ(old, new):
                was_dug = old[column] == Ground.GROUND and new[column] != Ground.GROUND
                if was_dug and self._is_near((column, row)):
                    indoors[column] = True
            rows[row] = bytes(indoors)
        return Rooms(tuple(rows))

    def _is_near(self, cell: Cell) -> bool:
        column, row = cell
        return any(self.holds(column + dx, row + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
