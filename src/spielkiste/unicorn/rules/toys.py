"""Wafer, gates, biscuit and gears: what the horn, gum and a hoof do to a level, and how that wears off."""

from math import floor, inf

from spielkiste.unicorn.rules import space, tuning
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.level import Gear, Target, distance
from spielkiste.unicorn.rules.terrain import Cell, Ground, Point
from spielkiste.unicorn.rules.unicorn import HALF, Mode, Unicorn
from spielkiste.unicorn.rules.world import Missile, World

MOST_PIECES_TOLD = 8


def break_wafer_at(world: World, x: float, y: float) -> None:
    cell = floor(x), floor(y)
    if world.level.ground(*cell) == Ground.WAFER and cell not in world.gone:
        pieces = world.level.joined_to(cell)
        world.take_away(pieces)
        for column, row in sorted(pieces, key=lambda piece: (distance(piece, cell), piece))[:MOST_PIECES_TOLD]:
            world.tell(Happening.WAFER_BROKE, column + 0.5, row + 0.5)


def break_wafer_by(unicorn: Unicorn, world: World, reach: float, also_over_and_under: bool = False) -> None:
    if Ground.WAFER in world.level.grounds:
        margin = reach if also_over_and_under else 0
        for row in space.tiles_between(unicorn.y - tuning.HEIGHT - margin, unicorn.y + margin):
            for x in (unicorn.x + unicorn.facing * (HALF + reach), unicorn.x):
                break_wafer_at(world, x, row)


def open_gate(world: World, gate: frozenset[Cell]) -> None:
    if gate - world.gone:
        world.take_away(gate)
        world.tell(Happening.GATE_MOVED, *_middle_of(gate))


def catches_gum(world: World, ball: Missile) -> bool:
    """A target or a gear does."""
    toys: tuple[Target | Gear, ...] = world.level.toys.targets + world.level.toys.gears
    for toy in toys:
        x, y = toy.cell[0] + 0.5, toy.cell[1] + 0.5
        if world.stuck.get(toy) != inf and distance((x, y), (ball.x, ball.y)) <= tuning.TARGET_RADIUS:
            world.stuck = world.stuck | {toy: world.clock + toy.seconds * tuning.SECOND if toy.seconds else inf}
            world.tell(Happening.JAMMED if isinstance(toy, Gear) else Happening.TARGET_HIT, x, y)
            if isinstance(toy, Target):
                open_gate(world, world.level.gate_nearest(toy.cell))
            return True
    return False


def tread(unicorn: Unicorn, world: World) -> None:
    if Ground.BISCUIT in world.level.grounds and unicorn.y % 1 == 0 and unicorn.mode is not Mode.FLYING:
        for column in space.tiles_between(unicorn.x - HALF, unicorn.x + HALF):
            cell = column, int(unicorn.y)
            if world.level.ground(*cell) == Ground.BISCUIT and cell not in world.trodden:
                world.trodden = world.trodden | {cell: world.clock}


def let_time_pass(world: World, unicorns: list[Unicorn]) -> None:
    """Nothing comes back where a unicorn is."""
    for cell, since in world.trodden.items():
        age = world.clock - since
        if age == tuning.CRUMBLE_TICKS:
            world.take_away(frozenset({cell}))
            world.tell(Happening.CRUMBLED, cell[0] + 0.5, cell[1] + 0.5)
        elif age >= tuning.CRUMBLE_TICKS + tuning.CRUMBLED_TICKS and _is_free(frozenset({cell}), unicorns):
            world.bring_back(frozenset({cell}))
            world.trodden = {other: tick for other, tick in world.trodden.items() if other != cell}
    for toy, until in world.stuck.items():
        if world.clock >= until and (isinstance(toy, Gear) or _close_gate(world, toy, unicorns)):
            world.stuck = {other: tick for other, tick in world.stuck.items() if other != toy}
        elif isinstance(toy, Gear):
            world.stood_still = world.stood_still | {toy: world.stood_still.get(toy, 0) + 1}


def _close_gate(world: World, target: Target, unicorns: list[Unicorn]) -> bool:
    """False if it has to wait. Another target may go on holding it open."""
    gate = world.level.gate_nearest(target.cell)
    others = (toy for toy in world.stuck if isinstance(toy, Target) and toy != target)
    if any(world.level.gate_nearest(other.cell) == gate for other in others) or not gate:
        return True
    if not _is_free(gate, unicorns):
        return False
    world.bring_back(gate)
    world.tell(Happening.GATE_MOVED, *_middle_of(gate))
    return True


def _is_free(cells: frozenset[Cell], unicorns: list[Unicorn]) -> bool:
    return not any(
        (column, row) in cells
        for unicorn in unicorns
        for column in space.tiles_between(unicorn.x - HALF, unicorn.x + HALF)
        for row in space.tiles_between(unicorn.y - tuning.HEIGHT, unicorn.y)
    )


def _middle_of(cells: frozenset[Cell]) -> Point:
    (left, top), (right, bottom) = min(cells), max(cells)
    return (left + right + 1) / 2, (top + bottom + 1) / 2
