"""A gate is all gate tiles that hang together. A target, plates or a beaten boss opens it."""

from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.terrain import Cell, Point
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import World


def open_gate(world: World, gate: frozenset[Cell]) -> None:
    is_open = gate.issubset(world.gone)
    if not is_open:
        world.take_away(gate)
        world.tell(Happening.GATE_MOVED, *_middle_of(gate))


def close_gate(world: World, gate: frozenset[Cell]) -> None:
    world.bring_back(gate)
    world.tell(Happening.GATE_MOVED, *_middle_of(gate))


def would_part(gate: frozenset[Cell], unicorns: list[Unicorn]) -> bool:
    """Whether there is a unicorn on each side of it."""
    left, top = min(gate)
    right, bottom = max(gate)
    is_upright = bottom - top >= right - left
    sides = {unicorn.x < left if is_upright else unicorn.y <= top for unicorn in unicorns}
    return len(sides) > 1


def _middle_of(gate: frozenset[Cell]) -> Point:
    left, top = min(gate)
    right, bottom = max(gate)
    return (left + right + 1) / 2, (top + bottom + 1) / 2
