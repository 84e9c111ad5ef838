"""A level that is being made. Only what the map reader would take becomes a step, and each step is kept at once."""

from collections.abc import Callable
from typing import NamedTuple

from spielkiste.unicorn.play.editing.changes import is_same
from spielkiste.unicorn.play.editing.faults import Fault, fault_in
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.terrain import Cell, Point

MOST_STEPS = 500  # that can be undone


class Page(NamedTuple):
    """A level on an endless sheet. When it grows to the left or upward, what is on it stays where it is."""

    level: Level
    corner: Cell = (0, 0)  # the sheet's tile on which its top left tile lies

    def in_level(self, cell: Cell) -> Cell:
        return cell[0] - self.corner[0], cell[1] - self.corner[1]

    def on_sheet(self, cell: Cell) -> Cell:
        return cell[0] + self.corner[0], cell[1] + self.corner[1]

    def spot_in_level(self, spot: Point) -> Point:
        return spot[0] - self.corner[0], spot[1] - self.corner[1]

    def holds(self, cell: Cell) -> bool:
        """A tile of the sheet."""
        column, row = self.in_level(cell)
        return 0 <= column < self.level.width and 0 <= row < self.level.height


class Draft:
    def __init__(self, level: Level, keep: Callable[[Level], object] = lambda level: None) -> None:
        """`keep` is given the level after every step, undone and redone ones too."""
        self._keep = keep
        self._steps = [Page(level)]  # the last is the present one
        self._undone: list[Page] = []
        self.page = Page(level)  # as it is shown; during a stroke that is ahead of the last step

    @property
    def level(self) -> Level:
        return self.page.level

    @property
    def can_undo(self) -> bool:
        return len(self._steps) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def change(self, level: Level) -> Fault | None:
        """A whole step at once."""
        self.page = self.page._replace(level=level)
        return self.commit()

    def amend(self, level: Level) -> Fault | None:
        """Takes the place of the last step. With a fault, that one stays."""
        if is_same(level, self._steps[-2].level):
            self.undo()
            return None
        if fault := fault_in(level):
            return fault
        self._steps[-1] = self._steps[-1]._replace(level=level)
        self._show_and_keep()
        return None

    def commit(self) -> Fault | None:
        """Makes a step of what is shown. With a fault, it is taken back instead."""
        if is_same(self.level, self._steps[-1].level):
            self.take_back()
            return None
        if fault := fault_in(self.level):
            place = self.page.on_sheet(fault.cell) if fault.cell else None
            self.take_back()
            return fault._replace(cell=self.page.in_level(place) if place else None)
        self._steps = [*self._steps[-MOST_STEPS:], self.page]
        self._undone = []
        self._keep(self.level)
        return None

    def take_back(self) -> None:
        """Forgets what has been shown since the last step."""
        self.page = self._steps[-1]

    def undo(self) -> None:
        if self.can_undo:
            self._undone.append(self._steps.pop())
            self._show_and_keep()

    def redo(self) -> None:
        if self.can_redo:
            self._steps.append(self._undone.pop())
            self._show_and_keep()

    def _show_and_keep(self) -> None:
        self.page = self._steps[-1]
        self._keep(self.level)
