"""The strokes that paint and erase."""

from itertools import product

from spielkiste.unicorn.play.editing import changes
from spielkiste.unicorn.play.editing.draft import Draft, Page
from spielkiste.unicorn.play.editing.faults import Fault
from spielkiste.unicorn.play.editing.laying import Laid, laid_where_possible
from spielkiste.unicorn.play.editing.picking import body_of, part_at
from spielkiste.unicorn.play.editing.placing import NEEDED, has_room_for_a_thing
from spielkiste.unicorn.play.editing.strokes import Stroke, between
from spielkiste.unicorn.play.tiled.checks import Trouble
from spielkiste.unicorn.play.tiled.parts import Item, Part, objects_of
from spielkiste.unicorn.rules.level import Level, Thing
from spielkiste.unicorn.rules.terrain import Cell, Ground, Point


class Covering(Stroke):
    """Does something to each tile on its way, or in the box between its ends."""

    def __init__(self, draft: Draft, spot: Point, as_box: bool) -> None:
        super().__init__(draft, spot)
        self.as_box = as_box

    def reach(self, cell: Cell) -> None:
        if self.as_box:
            self.cover(self.before, list(product(between(self.first[0], cell[0]), between(self.first[1], cell[1]))))
        else:
            self.cover(self.draft.page, _line(self.last, cell))

    def cover(self, page: Page, cells: list[Cell]) -> None:
        raise NotImplementedError


class Painting(Covering):
    def __init__(self, draft: Draft, spot: Point, as_box: bool, paint: Ground | Thing) -> None:
        super().__init__(draft, spot, as_box)
        self._paint = paint
        self.reach(self.first)

    def cover(self, page: Page, cells: list[Cell]) -> None:
        larger = self.room_for(page, cells)
        if larger is None:
            return
        level = larger.level
        cells = [larger.in_level(cell) for cell in cells]
        if isinstance(self._paint, Ground):
            self.show(larger, laid_where_possible(level, cells, self._paint))
        else:
            free = [
                cell for cell in cells if level.ground(*cell) != Ground.GROUND and has_room_for_a_thing(level, cell)
            ]
            self.show(larger, Laid(changes.with_things(level, dict.fromkeys(free, (self._paint,)))))


class Erasing(Covering):
    """One that begins on a part leaves the ground alone, so that a row of coins can be wiped off a floor."""

    def __init__(self, draft: Draft, spot: Point, as_box: bool) -> None:
        super().__init__(draft, spot, as_box)
        touched = part_at(draft.level, draft.page.spot_in_level(spot))
        self._spares_ground = touched is not None and not as_box
        if touched and self._spares_ground:
            self.show(draft.page, erased(draft.level, [touched]))
        else:
            self.reach(self.first)

    def cover(self, page: Page, cells: list[Cell]) -> None:
        cells = [page.in_level(cell) for cell in cells if page.holds(cell)]
        if not cells:
            self.draft.page = page
            return
        result = erased(page.level, _parts_on(page.level, set(cells)))
        self.show(page, result)
        if not self._spares_ground:
            self.show(page, laid_where_possible(result.level, cells, Ground.AIR))


def erased(level: Level, parts: list[Part]) -> Laid:
    """The start and the last goal stay."""
    items = [part for part in parts if isinstance(part, Item)]
    needed = []
    for thing in NEEDED:
        doomed = [item for item in items if item.thing is thing]
        if doomed and len(doomed) == len(level.cells(thing)):
            needed.append(doomed[0])
    level = changes.without_parts(level, [part for part in parts if part not in needed])
    return Laid(level, Fault(Trouble.MISSING, needed[0].cell) if needed else None)


def _parts_on(level: Level, cells: set[Cell]) -> list[Part]:
    parts: list[Part] = [Item(cell, thing) for cell in cells & level.things.keys() for thing in level.things[cell]]
    for each in objects_of(level):
        body = body_of(level, each)
        columns = range(round(body.left), round(body.right + 0.01))
        rows = range(round(body.top), round(body.bottom + 0.01))
        if not cells.isdisjoint(product(columns, rows)):
            parts.append(each)
    return parts


def _line(start: Cell, end: Cell) -> list[Cell]:
    """From beside the start to the end, each sharing a side with the one before, so that drawn ground has no gaps."""
    (column, row), (end_column, end_row) = start, end
    across, down = abs(end_column - column), abs(end_row - row)
    gone_across, gone_down = 0, 0
    cells = []
    while (column, row) != end:
        if (gone_across + 0.5) * down < (gone_down + 0.5) * across:
            column += 1 if end_column > column else -1
            gone_across += 1
        else:
            row += 1 if end_row > row else -1
            gone_down += 1
        cells.append((column, row))
    return cells or [start]
