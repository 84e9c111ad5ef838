"""The strokes that put something down, move it or stretch it."""

from itertools import groupby

from spielkiste.unicorn.play.editing import changes
from spielkiste.unicorn.play.editing.draft import Draft
from spielkiste.unicorn.play.editing.laying import Laid, laid
from spielkiste.unicorn.play.editing.picking import Handle, cell_at, handles_of
from spielkiste.unicorn.play.editing.placing import cell_of, home_of, new_part, settled
from spielkiste.unicorn.play.editing.strokes import Stroke, between
from spielkiste.unicorn.play.tiled.parts import Item, Part, moved, objects_of, points_of, with_points
from spielkiste.unicorn.rules.level import Level, Patrol, Platform
from spielkiste.unicorn.rules.terrain import Cell, Ground, Point
from spielkiste.unicorn.rules.toy import RectangleToy


class Moving(Stroke):
    """Takes a whole part along. It may be a new one, which the level does not hold yet."""

    def __init__(self, draft: Draft, spot: Point, part: Part, is_new: bool = False) -> None:
        super().__init__(draft, spot)
        self._grabbed = part
        self._is_new = is_new
        self.part = None if is_new else part

    def reach(self, cell: Cell) -> None:
        self.put(moved(self._grabbed, cell[0] - self.first[0], cell[1] - self.first[1]))

    def put(self, part: Part, settles: bool = True) -> None:
        """`part` is placed as the level was before the stroke. Where it has no room, it stays where it was last."""
        page = self.room_for(self.before, [self.before.on_sheet(cell) for cell in _cells_needed_by(part)])
        if page is None:
            return
        shift = page.in_level(self.before.corner)
        level = page.level
        old = None if self._is_new else self._grabbed_in(level, shift)
        placed: Part | None = moved(part, *shift)
        if placed and settles:
            placed = settled(changes.without_parts(level, [old]) if old else level, placed)
        if placed:
            self.part = placed
            self.show(page, Laid(changes.replaced(level, old, placed) if old else changes.with_part(level, placed)))

    def _grabbed_in(self, level: Level, shift: Cell) -> Part:
        """A level that has grown has new objects, in the same order."""
        if isinstance(self._grabbed, Item):
            return moved(self._grabbed, *shift)
        index = next(index for index, each in enumerate(objects_of(self.before.level)) if each is self._grabbed)
        return objects_of(level)[index]


def _cells_needed_by(part: Part) -> list[Cell]:
    if isinstance(part, RectangleToy):
        left, top, right, bottom = part.area
        return [cell_at((left, top)), cell_at((right - 0.5, bottom - 0.5))]
    if isinstance(part, Platform):
        return [cell_at(point) for point in part.path]
    return [cell_of(part)]


class Stretching(Moving):
    """Pulls one point of a path, or a corner of a rectangle.

    A point that is pulled on its neighbour becomes one with it. Whoever is left with a single point stands still.
    """

    def __init__(self, draft: Draft, spot: Point, part: Part, handle: Handle) -> None:
        super().__init__(draft, spot, part)
        self._handle = handle

    def reach(self, cell: Cell) -> None:
        points = points_of(self._grabbed)
        index = self._handle.number
        column, row = self.before.in_level(cell)
        if isinstance(self._grabbed, RectangleToy):
            points = _corners_round(_opposite_tile(points, index), (column, row))
        else:
            point = column + 0.5, row if isinstance(self._grabbed, Platform) else points[0][1]
            points[index : index if self._handle.is_new else index + 1] = [point]
        if isinstance(self._grabbed, Patrol | Platform):
            points = _without_doubles(points)
        self.put(with_points(self._grabbed, points), settles=False)


def _without_doubles(path: list[Point]) -> list[Point]:
    """Of those that follow each other on one tile, the first stays."""
    return [next(alike) for _cell, alike in groupby(path, cell_at)]


def _opposite_tile(corners: list[Point], index: int) -> Cell:
    (left, top), (right, bottom) = corners
    return cell_at((left, top)) if index else cell_at((right - 0.5, bottom - 0.5))


def _corners_round(one: Cell, other: Cell) -> list[Point]:
    columns, rows = between(one[0], other[0]), between(one[1], other[1])
    return [(columns.start, rows.start), (columns.stop, rows.stop)]


class Shifting(Stroke):
    """Takes a clump of tiles along, such as a ledge or a gate."""

    def __init__(self, draft: Draft, spot: Point, clump: set[Cell]) -> None:
        super().__init__(draft, spot)
        self._clump = [self.before.on_sheet(cell) for cell in clump]
        self._ground = Ground(draft.level.ground(*min(clump)))

    def reach(self, cell: Cell) -> None:
        right, down = cell[0] - self.first[0], cell[1] - self.first[1]
        cells = [(column + right, row + down) for column, row in self._clump]
        if page := self.room_for(self.before, cells):
            without = changes.painted(page.level, map(page.in_level, self._clump), Ground.AIR)
            result = laid(without, [page.in_level(each) for each in cells], self._ground)
            if result.fault is None:
                self.show(page, result)


def carrying_a_twin(draft: Draft, spot: Point, part: Part) -> Moving:
    """Puts down another like it, with its path and its settings."""
    column, row = draft.page.in_level(cell_at(spot))
    x, y = home_of(part)
    stroke = Moving(draft, spot, moved(part, column - x, row - y), is_new=True)
    stroke.reach(stroke.first)
    return stroke


class Placing(Stroke):
    """Puts a new part down. Going on draws its path or its rectangle, or if it has neither, takes it along."""

    def __init__(self, draft: Draft, spot: Point, name: str) -> None:
        super().__init__(draft, spot)
        part = new_part(name, draft.page.in_level(self.first))
        self._follower = Moving(draft, spot, part, is_new=True)
        self.reach(self.first)
        if self.part and (handles := handles_of(self.part)):
            far_end = max(handles, key=lambda handle: (not handle.is_new, handle.number))
            self._follower = Stretching(draft, spot, self.part, far_end)

    def reach(self, cell: Cell) -> None:
        self._follower.reach(cell)
        self.part = self._follower.part
        self.fault = self._follower.fault
