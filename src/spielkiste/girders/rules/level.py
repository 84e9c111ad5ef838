"""A level: a rectangle of tiles."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from spielkiste.girders.rules.tiles import TOUCHED, Tile
from spielkiste.girders.rules.tuning import TILE

Cell = tuple[int, int]  # column, row


@dataclass(frozen=True)
class Level:
    rows: tuple[str, ...]  # of equal length, in the letters of Tile

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def tiles(self) -> dict[Cell, Tile]:
        """Every tile that is not empty, by its cell, in reading order."""
        return {
            (column, row): Tile(letter)
            for row, letters in enumerate(self.rows)
            for column, letter in enumerate(letters)
            if letter != Tile.EMPTY
        }

    @cached_property
    def sockets(self) -> frozenset[Cell]:
        return frozenset(self.cells(Tile.SOCKET))

    @cached_property
    def cannons(self) -> list[Cell]:
        return self.cells(Tile.CANNON)

    @cached_property
    def trampolines(self) -> frozenset[Cell]:
        return frozenset(self.cells(Tile.TRAMPOLINE))

    @cached_property
    def things(self) -> dict[Cell, Tile]:
        """Pickups, doors, spikes and trampolines."""
        return {cell: self.tiles[cell] for cell in self.cells(*TOUCHED)}

    @cached_property
    def near_things(self) -> frozenset[Cell]:
        """The cells around the things to touch. A walker whose foot stays in another cell touches none."""
        return frozenset(
            (column + side, row + below) for column, row in self.things for side in (-1, 0, 1) for below in (0, 1)
        )

    def contains(self, cell: Cell) -> bool:
        column, row = cell
        return 0 <= column < self.width and 0 <= row < self.height

    def cells(self, *kinds: Tile) -> list[Cell]:
        """The cells that hold any of these tiles, in reading order."""
        if len(kinds) == 1:
            return self._cells_by_tile.get(kinds[0], [])
        return [cell for cell, tile in self.tiles.items() if tile in kinds]

    @cached_property
    def _cells_by_tile(self) -> dict[Tile, list[Cell]]:
        cells: dict[Tile, list[Cell]] = {}
        for cell, tile in self.tiles.items():
            cells.setdefault(tile, []).append(cell)
        return cells

    def with_tiles(self, changes: dict[Cell, Tile]) -> "Level":
        grid = [list(row) for row in self.rows]
        for (column, row), tile in changes.items():
            grid[row][column] = tile
        return Level(tuple("".join(row) for row in grid))

    def border(self) -> Iterator[Cell]:
        """The ring of walls just outside the rectangle."""
        for column in range(-1, self.width + 1):
            yield column, -1
            yield column, self.height
        for row in range(self.height):
            yield -1, row
            yield self.width, row


def top_centre(cell: Cell) -> tuple[int, int]:
    return cell[0] * TILE + TILE // 2, cell[1] * TILE


def bottom_centre(cell: Cell) -> tuple[int, int]:
    return cell[0] * TILE + TILE // 2, (cell[1] + 1) * TILE


def tiles_between(low: int, high: int) -> range:
    """The columns or rows that the stretch from low to high overlaps. Touching a tile's edge does not count."""
    return range(low // TILE, (high - 1) // TILE + 1)
