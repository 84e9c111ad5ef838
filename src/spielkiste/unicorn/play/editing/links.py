"""Which gate or platform a part acts on, so that its maker can see it."""

from typing import NamedTuple

from spielkiste.unicorn.rules.level import Level, Yard
from spielkiste.unicorn.rules.terrain import Cell, Point
from spielkiste.unicorn.rules.toy import Toy
from spielkiste.unicorn.rules.toys.kinds import kind_of


class Link(NamedTuple):
    start: Point
    wants: str  # the class of what it acts on
    end: Point | None  # None if the level has no such thing


def link_of(level: Level, part: Toy | Yard) -> Link | None:
    """It depends on nothing else than the level's gates and platforms."""
    if isinstance(part, Yard):
        x, y = part.start
        gate = level.gate_nearest((part.right, y))
        return Link((x, y - 1), "gate", _middle_of(gate)) if gate else None
    kind = kind_of(part)
    if kind.opens_a_gate:
        return Link(part.middle, "gate", _middle_of(level.gate_of(part)))
    if kind.drives:
        return Link(part.middle, "platform", kind.drives(part, level).path[0] if level.platforms else None)
    return None


def _middle_of(gate: frozenset[Cell]) -> Point | None:
    if not gate:
        return None
    columns, rows = zip(*gate, strict=True)
    return sum(columns) / len(gate) + 0.5, sum(rows) / len(gate) + 0.5
