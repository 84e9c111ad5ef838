"""Ground that is laid among what stands there already."""

from collections.abc import Collection
from math import floor
from typing import NamedTuple

from spielkiste.unicorn.play.editing.changes import painted, replaced, with_things, without_parts
from spielkiste.unicorn.play.editing.faults import RESPAWNS, Fault, columns_near, fault_within
from spielkiste.unicorn.play.editing.placing import SWEETS, cell_of, is_in_the_ground, lifted
from spielkiste.unicorn.play.tiled.checks import Trouble
from spielkiste.unicorn.play.tiled.parts import Item, Part
from spielkiste.unicorn.rules.level import Level, Thing
from spielkiste.unicorn.rules.terrain import Cell, Ground


class Laid(NamedTuple):
    level: Level
    fault: Fault | None = None  # for which something was left out


def laid(level: Level, cells: Collection[Cell], ground: Ground) -> Laid:
    """On all of these tiles, or with a fault on none. Those who stand there are lifted on top. Air erases."""
    changed = painted(level, cells, ground)
    if changed is level:
        return Laid(level)
    if ground is Ground.GROUND:
        covered = [cell for cell in cells if cell in level.things]
        changed = with_things(changed, {cell: _without_sweets(level, cell) for cell in covered})
    columns = columns_near(cells)
    for part in _parts_within(changed, columns):
        if is_in_the_ground(changed, part) and not is_in_the_ground(level, part):
            higher = lifted(without_parts(changed, [part]), part)
            if higher is None:
                return Laid(level, Fault(Trouble.NO_ROOM, cell_of(part)))
            changed = replaced(changed, part, higher)
    fault = fault_within(changed, columns) or _undermined(level, changed, cells)
    return Laid(level, fault) if fault else Laid(changed)


def laid_where_possible(level: Level, cells: list[Cell], ground: Ground) -> Laid:
    """Halves them until it has found those that do harm, and leaves only those out."""
    whole = laid(level, cells, ground)
    if whole.fault is None or len(cells) == 1:
        return whole
    cells = sorted(cells)
    middle = len(cells) // 2
    first = laid_where_possible(level, cells[:middle], ground)
    second = laid_where_possible(first.level, cells[middle:], ground)
    return Laid(second.level, first.fault or second.fault)


def _undermined(before: Level, after: Level, cells: Collection[Cell]) -> Fault | None:
    """A unicorn can stand with one hoof on the next tile, but then it seems to hover."""
    columns = {column for column, _row in cells}
    for cell in after.things:
        is_a_respawn = cell[0] in columns and any(thing in RESPAWNS for thing in after.things[cell])
        if is_a_respawn and _has_a_floor(before, cell) and not _has_a_floor(after, cell):
            return Fault(Trouble.DEADLY, cell)
    return None


def _has_a_floor(level: Level, cell: Cell) -> bool:
    """Straight below it, at any depth."""
    column, row = cell
    below = (level.terrain.ground(column, lower) for lower in range(row + 1, level.height))
    return next((ground for ground in below if ground != Ground.AIR), None) in (Ground.GROUND, Ground.LEDGE)


def _without_sweets(level: Level, cell: Cell) -> tuple[Thing, ...]:
    return tuple(thing for thing in level.things[cell] if thing not in SWEETS)


def _parts_within(level: Level, columns: range) -> list[Part]:
    """Those that ground can bury. A platform goes through it."""
    cells = [cell for cell in level.things if cell[0] in columns]
    items = [Item(cell, thing) for cell in cells for thing in _without_sweets(level, cell)]
    # Kind by kind, since asking every object for its points would take most of a stroke's time on a long level.
    patrols = [each for each in level.patrols if floor(each.path[0][0]) in columns]
    signs = [each for each in level.signs if floor(each.at[0]) in columns]
    toys = [each for each in level.toys if (tile := each.tile) and tile[0] in columns]
    yards = [each for each in level.yards if floor(each.start[0]) in columns]
    return [*items, *patrols, *signs, *toys, *yards]
