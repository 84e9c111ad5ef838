"""A gate opens for good when all its plates are stood on at once. Two plates take two unicorns."""

from dataclasses import dataclass
from functools import lru_cache

from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.terrain import Cell
from spielkiste.unicorn.rules.tiles.gate import open_gate
from spielkiste.unicorn.rules.toy import PointToy
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import World

REACH = 1.1  # to each side
DOWN_TICKS = 20  # it rises this long after it is left, so that two need not be exact


@dataclass(frozen=True)
class Plate(PointToy):
    pass


def press(plate: Plate, world: World, unicorn: Unicorn) -> None:
    x, y = plate.foot
    if abs(unicorn.x - x) > REACH or abs(unicorn.y - y) > 0.5 or not unicorn.is_standing:
        return
    if not is_down(plate, world):
        world.tell_of_toy(plate, x, y, seat=unicorn.seat)
    world.set_off = world.set_off | {plate: world.clock}
    gates = gates_by_plate(world.level)
    if all(is_down(other, world) for other, gate in gates.items() if gate == gates[plate]):
        open_gate(world, gates[plate])


def is_down(plate: Plate, world: World) -> bool:
    return plate in world.set_off and world.clock - world.set_off[plate] < DOWN_TICKS


@lru_cache(maxsize=2)
def gates_by_plate(level: Level) -> dict[Plate, frozenset[Cell]]:
    """Each belongs to the gate that is nearest."""
    return {toy: level.gate_of(toy) for toy in level.toys if isinstance(toy, Plate)}
