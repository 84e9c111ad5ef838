"""What happens between a finger coming down and lifting. Spots and tiles are the sheet's.

A stroke only changes the draft's page. Whoever made it commits the draft at the end, or takes it back.
"""

from spielkiste.unicorn.play.editing.draft import Draft, Page
from spielkiste.unicorn.play.editing.faults import Fault, size_fault
from spielkiste.unicorn.play.editing.growing import holding
from spielkiste.unicorn.play.editing.laying import Laid
from spielkiste.unicorn.play.editing.picking import cell_at
from spielkiste.unicorn.play.tiled.parts import Part
from spielkiste.unicorn.rules.terrain import Cell, Point


class Stroke:
    def __init__(self, draft: Draft, spot: Point) -> None:
        self.draft = draft
        self.before = draft.page
        self.first = cell_at(spot)
        self.last = self.first
        self.part: Part | None = None  # that it holds, as it is in the draft now
        self.fault: Fault | None = None  # the last that it has met

    def go_to(self, spot: Point) -> None:
        cell = cell_at(spot)
        if cell != self.last:
            self.reach(cell)
            self.last = cell

    def reach(self, cell: Cell) -> None:
        raise NotImplementedError

    def room_for(self, page: Page, cells: list[Cell]) -> Page | None:
        larger = holding(page, cells)
        if larger is None:
            self.fault = size_fault()
        return larger

    def show(self, page: Page, result: Laid) -> None:
        self.draft.page = page._replace(level=result.level)
        self.fault = result.fault or self.fault


def between(one: int, other: int) -> range:
    return range(min(one, other), max(one, other) + 1)
