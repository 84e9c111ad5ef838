"""Collects what the layers and shapes of a map put on each tile."""

from spielkiste.unicorn.play.tiled import limits
from spielkiste.unicorn.rules.level import Thing
from spielkiste.unicorn.rules.terrain import PASSING, Cell, Ground

# Each ground has the bits of those that it wins against, so that layers are merged by one OR for a whole row.
_WEAKEST_FIRST = Ground.AIR, Ground.LEDGE, Ground.SYRUP, Ground.CHOCOLATE, *PASSING, Ground.GROUND
GROUND_BITS = {ground: (1 << rank) - 1 for rank, ground in enumerate(_WEAKEST_FIRST)}
_GROUND_OF_BITS = bytes.maketrans(bytes(GROUND_BITS.values()), bytes(GROUND_BITS))


class Painting:
    """A map of fixed size cuts off what lies outside. An infinite one grows from its stated size to hold it."""

    def __init__(self, width: int, height: int, infinite: bool) -> None:
        self.columns, self.rows = range(width), range(height)
        self._infinite = infinite
        self._strips: list[tuple[int, int, bytes]] = []  # row, first column, and ground bits
        self._things: dict[Cell, set[Thing]] = {}

    def paint(self, row: int, left: int, bits: bytes) -> None:
        """Puts ground on tiles side by side. Air at either end is left off, so that it makes no map grow."""
        painted = bits.lstrip(b"\0")
        left += len(bits) - len(painted)
        painted = painted.rstrip(b"\0")
        if painted and self._infinite:
            self._grow_to(left, row)
            self._grow_to(left + len(painted) - 1, row)
        first = max(left, self.columns.start)
        end = min(left + len(painted), self.columns.stop)
        if row in self.rows and first < end:
            self._strips.append((row, first, painted[first - left : end - left]))

    def put(self, thing: Thing, column: int, row: int) -> bool:
        """False if that is outside the map."""
        if self._infinite:
            self._grow_to(column, row)
        if column not in self.columns or row not in self.rows:
            return False
        self._things.setdefault((column, row), set()).add(thing)
        return True

    def ground(self) -> tuple[bytes, ...]:
        """The rows of the level. While it is merged, each is one long number with a byte for each tile."""
        merged = dict.fromkeys(self.rows, 0)
        for row, left, bits in self._strips:
            shift = 8 * (left - self.columns.start)
            merged[row] |= int.from_bytes(bits, "little") << shift
        rows = (number.to_bytes(len(self.columns), "little") for number in merged.values())
        return tuple(row.translate(_GROUND_OF_BITS) for row in rows)

    def things(self) -> dict[Cell, tuple[Thing, ...]]:
        left, top = self.columns.start, self.rows.start
        return {(x - left, y - top): tuple(sorted(self._things[x, y])) for x, y in sorted(self._things)}

    def _grow_to(self, column: int, row: int) -> None:
        if column not in self.columns or row not in self.rows:
            self.columns = range(min(self.columns.start, column), max(self.columns.stop, column + 1))
            self.rows = range(min(self.rows.start, row), max(self.rows.stop, row + 1))
            limits.check_size(len(self.columns), len(self.rows))
