"""Which gate or platform a part acts on, so that its maker can see it."""

from typing import NamedTuple

from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.terrain import Cell, Point
from spielkiste.unicorn.rules.toys.kinds import kind_of


class Link(NamedTuple):
    start: Point
    wants: str  # the class of what it acts on
    end: Point | None  # None if the level has no such thing


def links_in(level: Level) -> list[Link]:
    links = []
    for toy in level.toys:
        kind = kind_of(toy)
        if kind.opens_a_gate:
            links.append(Link(toy.middle, "gate", _middle_of(level.gate_of(toy))))
        elif kind.drives:
            links.append(Link(toy.middle, "platform", kind.drives(toy, level).path[0] if level.platforms else None))
    for yard in level.yards:
        x, y = yard.start
        if gate := level.gate_nearest((yard.right, y)):
            links.append(Link((x, y - 1), "gate", _middle_of(gate)))
    return links


def _middle_of(gate: frozenset[Cell]) -> Point | None:
    if not gate:
        return None
    columns, rows = zip(*gate, strict=True)
    return sum(columns) / len(gate) + 0.5, sum(rows) / len(gate) + 0.5
