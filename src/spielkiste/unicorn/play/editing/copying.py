"""The strokes that mark a stretch of a level, and put copies of it down."""

from itertools import product
from typing import NamedTuple

from spielkiste.unicorn.play.editing import changes
from spielkiste.unicorn.play.editing.draft import Draft, Page
from spielkiste.unicorn.play.editing.laying import Laid, laid_where_possible
from spielkiste.unicorn.play.editing.placing import NEEDED, has_room, home_of
from spielkiste.unicorn.play.editing.strokes import Stroke, between
from spielkiste.unicorn.play.tiled.parts import Item, Part, moved, objects_of
from spielkiste.unicorn.rules.terrain import Cell, Ground, Point

Box = tuple[Cell, Cell]  # the tiles of the sheet in two opposite corners


class Cutting(NamedTuple):
    """What was in a box, placed round the tile (0, 0), by which it is held. Its air covers nothing."""

    tiles: dict[Ground, list[Cell]]
    parts: list[Part]

    @property
    def cells(self) -> list[Cell]:
        return [*(cell for cells in self.tiles.values() for cell in cells), *map(home_of, self.parts)]


def can_be_copied(part: Part) -> bool:
    return not (isinstance(part, Item) and part.thing in NEEDED)


def cutting_from(page: Page, box: Box) -> Cutting:
    """It is held by its middle."""
    level = page.level
    one, other = map(page.in_level, box)
    columns, rows = between(one[0], other[0]), between(one[1], other[1])
    middle_column, middle_row = columns[len(columns) // 2], rows[len(rows) // 2]
    tiles: dict[Ground, list[Cell]] = {}
    for column, row in product(columns, rows):
        if page.holds(page.on_sheet((column, row))) and level.ground(column, row) != Ground.AIR:
            tiles.setdefault(Ground(level.ground(column, row)), []).append((column - middle_column, row - middle_row))
    items = [Item(cell, thing) for cell, things in level.things.items() for thing in things]
    parts = []
    for part in filter(can_be_copied, [*items, *objects_of(level)]):
        column, row = home_of(part)
        if column in columns and row in rows:
            parts.append(moved(part, -middle_column, -middle_row))
    return Cutting(tiles, parts)


class Marking(Stroke):
    """Changes nothing. Its box lies between its first and its last tile."""

    def reach(self, cell: Cell) -> None:
        pass


class Stamping(Stroke):
    """Takes a copy along, and leaves it where it ends. A part for which there is no room is left out."""

    def __init__(self, draft: Draft, spot: Point, cutting: Cutting) -> None:
        super().__init__(draft, spot)
        self._cutting = cutting
        self.reach(self.first)

    def reach(self, cell: Cell) -> None:
        page = self.room_for(self.before, _shifted(self._cutting.cells, cell))
        if page is None:
            return
        shift = page.in_level(cell)
        level = page.level
        fault = None
        for ground, cells in self._cutting.tiles.items():
            level, met = laid_where_possible(level, _shifted(cells, shift), ground)
            fault = fault or met
        copies = [moved(part, *shift) for part in self._cutting.parts]
        self.show(page, Laid(changes.with_parts(level, [each for each in copies if has_room(level, each)]), fault))


def _shifted(cells: list[Cell], by: Cell) -> list[Cell]:
    return [(column + by[0], row + by[1]) for column, row in cells]
