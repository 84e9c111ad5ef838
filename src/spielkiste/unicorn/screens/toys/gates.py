"""The clock of a timed gate. While it runs it is always in sight."""

import math
from functools import lru_cache
from typing import NamedTuple

from spielkiste.geometry import Point, Rect, clamp
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import HEADING, TITLE
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.terrain import Cell
from spielkiste.unicorn.rules.toys.target import Target
from spielkiste.unicorn.rules.world import World
from spielkiste.unicorn.screens.look import PLUM, TILE
from spielkiste.unicorn.screens.pad_layout import PadLayout
from spielkiste.unicorn.screens.props import on_canvas
from spielkiste.unicorn.screens.toys.view import View

RADIUS = 44
ARROW_REACH = 58  # from the middle of the clock to that of its arrow
MARGIN = 76  # that a clock and its arrow need round its middle
WORDS_HEIGHT = 104
DIALS_HEIGHT = 150  # with a companion's plate
HURRY_SECONDS = 3
ABOVE_THE_FOOT = 3  # tiles; a clock hangs clear of a unicorn that runs through


class Clock(NamedTuple):
    at: Point  # on the canvas
    seconds: int
    share: float  # of its time that is left
    toward: float | None  # the way to its gate in degrees, unless it hangs on it


@lru_cache(maxsize=2)
def gates_by_target(level: Level) -> dict[Target, frozenset[Cell]]:
    """Empty if the level has no gate."""
    gates = {toy: level.gate_of(toy) for toy in level.toys if isinstance(toy, Target)}
    return {target: gate for target, gate in gates.items() if gate}


@lru_cache(maxsize=64)
def _outline_of(gate: frozenset[Cell]) -> Rect:
    """In tiles."""
    columns = [column for column, _row in gate]
    rows = [row for _column, row in gate]
    return Rect.between(min(columns), min(rows), max(columns) + 1, max(rows) + 1)


def place_on(gate: frozenset[Cell]) -> Point:
    """Where it shows what opens it."""
    outline = _outline_of(gate)
    return outline.centre_x, max(outline.top + 0.5, outline.bottom - ABOVE_THE_FOOT)


def draw_resting_clock(canvas: Canvas, target: Target, view: View) -> None:
    """On its gate while that is closed, with the seconds that a hit will give."""
    gate = gates_by_target(view.world.level).get(target)
    if gate and view.seen.holds(*place_on(gate)) and not gate <= view.world.gone:
        x, y = on_canvas(view.origin, *place_on(gate))
        canvas.picture("toy-clock-resting", x, y)
        canvas.text(str(math.ceil(target.seconds)), x, y, HEADING.coloured(PLUM), MIDDLE, width=44)


def room_for_clocks(bounds: Rect, below_the_top: float, pad: PadLayout | None) -> Rect:
    """Below the top plates and a sign's words, and above the dials and the buttons for thumbs."""
    bottom = bounds.bottom - DIALS_HEIGHT
    if pad:
        bottom = min(bottom, pad.cross.top, pad.arc.top)
    top = min(below_the_top + WORDS_HEIGHT, bottom - 2 * MARGIN)
    return Rect.between(bounds.left, top, bounds.right, bottom)


def running_clocks(world: World, origin: Point, room: Rect) -> list[Clock]:
    """Each hangs on its gate, or is as near to it as the `room` on the canvas lets it be."""
    clocks: list[Clock] = []
    inside = room.grown(-2 * MARGIN, -2 * MARGIN)
    for gate, target in _last_to_let_go(world).items():
        ticks = max(0, world.stuck[target] - world.clock)
        if ticks == math.inf:
            continue
        gate_x, gate_y = on_canvas(origin, *place_on(gate))
        x = clamp(gate_x, inside.left, inside.right)
        y = clamp(gate_y, inside.top, inside.bottom)
        for other in clocks:
            if math.dist(other.at, (x, y)) < 2 * RADIUS:
                x = other.at[0] + math.copysign(2 * MARGIN, room.centre_x - other.at[0])
        is_on_it = _outline_of(gate).distance_to(((x - origin[0]) / TILE, (y - origin[1]) / TILE)) < 1
        toward = None if is_on_it else math.degrees(math.atan2(gate_y - y, gate_x - x))
        seconds = ticks / tuning.SECOND
        clocks.append(Clock((x, y), math.ceil(seconds), seconds / target.seconds, toward))
    return clocks


def _last_to_let_go(world: World) -> dict[frozenset[Cell], Target]:
    """For each gate that targets hold open."""
    gates = gates_by_target(world.level)
    holding = sorted((target for target in gates if target in world.stuck), key=lambda target: world.stuck[target])
    return {gates[target]: target for target in holding}


def draw_running_clocks(canvas: Canvas, world: World, origin: Point, room: Rect) -> None:
    if not world.stuck:
        return
    for clock in running_clocks(world, origin, room):
        x, y = clock.at
        if clock.toward is not None:
            degrees = 5 * round(clock.toward / 5)  # in steps, since each turn of the picture is made and kept
            across, down = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
            canvas.picture("toy-clock-arrow", x + ARROW_REACH * across, y + ARROW_REACH * down, angle=degrees)
        canvas.picture("toy-clock-running", x, y)
        canvas.gauge(x, y, "#e8243c" if clock.seconds <= HURRY_SECONDS else "#16a860", RADIUS - 6, clock.share, 9)
        canvas.text(str(clock.seconds), x, y, TITLE.coloured(PLUM), MIDDLE, width=54)
