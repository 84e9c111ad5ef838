"""Gum on a target holds the nearest gate open."""

from dataclasses import dataclass

from spielkiste.unicorn.rules.tiles.gate import close_gate, open_gate, would_part
from spielkiste.unicorn.rules.toys import sticky
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import Missile, World


@dataclass(frozen=True)
class Target(sticky.StickyToy):
    pass


def catches_gum(target: Target, world: World, ball: Missile) -> bool:
    if not sticky.gets_stuck(target, world, ball):
        return False
    open_gate(world, world.level.gate_of(target))
    return True


def hold_gate_open(target: Target, world: World, unicorns: list[Unicorn]) -> None:
    """When its time is up the gate closes, unless another target holds it. It waits for those who go through."""
    if not sticky.is_due(target, world):
        return
    gate = world.level.gate_of(target)
    others = [toy for toy in world.stuck if isinstance(toy, Target) and toy != target]
    is_held_by_another = any(world.level.gate_of(other) == gate for other in others)
    if gate and not is_held_by_another:
        if any(unicorn.is_in(gate) for unicorn in unicorns):
            return
        if world.edition.gates_wait_for_both and would_part(gate, unicorns):
            return
        close_gate(world, gate)
    sticky.come_unstuck(target, world)
