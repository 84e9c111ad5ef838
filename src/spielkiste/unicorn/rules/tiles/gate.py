"""A gate is all gate tiles that hang together. A target or a beaten boss opens it."""

from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.terrain import Cell, Point
from spielkiste.unicorn.rules.world import World


def open_gate(world: World, gate: frozenset[Cell]) -> None:
    is_open = gate.issubset(world.gone)
    if not is_open:
        world.take_away(gate)
        world.tell(Happening.GATE_MOVED, *_middle_of(gate))


def close_gate(world: World, gate: frozenset[Cell]) -> None:
    world.bring_back(gate)
    world.tell(Happening.GATE_MOVED, *_middle_of(gate))


def _middle_of(gate: frozenset[Cell]) -> Point:
    left, top = min(gate)
    right, bottom = max(gate)
    return (left + right + 1) / 2, (top + bottom + 1) / 2
