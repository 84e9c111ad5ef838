"""A level grows when something is put beyond its edge."""

from collections.abc import Collection

from spielkiste.unicorn.play.editing.changes import Growth, grown
from spielkiste.unicorn.play.editing.draft import Page
from spielkiste.unicorn.play.tiled.limits import HIGHEST, WIDEST
from spielkiste.unicorn.rules.terrain import Cell

SPARE = Growth(left=4, top=4, right=4, bottom=1)  # beyond what it must hold, so that there is room to go on


def holding(page: Page, cells: Collection[Cell]) -> Page | None:
    """Grown until it holds these tiles of the sheet. None if no level may be so large."""
    if all(map(page.holds, cells)):
        return page
    level = page.level
    columns, rows = zip(*map(page.in_level, cells), strict=True)
    left, right = _growth(-min(columns), max(columns) + 1 - level.width, WIDEST - level.width, SPARE.left, SPARE.right)
    top, bottom = _growth(-min(rows), max(rows) + 1 - level.height, HIGHEST - level.height, SPARE.top, SPARE.bottom)
    if left + level.width + right > WIDEST or top + level.height + bottom > HIGHEST:
        return None
    return Page(grown(level, Growth(left, top, right, bottom)), page.on_sheet((-left, -top)))


def _growth(before: int, after: int, room: int, spare_before: int, spare_after: int) -> tuple[int, int]:
    """At both ends of one axis: what is missing there, with something to spare as long as there is room."""
    before, after = max(0, before), max(0, after)
    if before:
        before += max(0, min(spare_before, room - before - after))
    if after:
        after += max(0, min(spare_after, room - before - after))
    return before, after
