"""Puts a route's scenes end to end. Where it turns, the next storey goes below or above, as close as it fits."""

import random
from collections.abc import Callable, Iterator
from itertools import combinations, pairwise, product
from typing import NamedTuple

from spielkiste.girders.play.puzzles.drawing import WAY, Drawing, drawn, mirrored, moved, width_of
from spielkiste.girders.play.puzzles.passages import HOP
from spielkiste.girders.play.puzzles.route import Route
from spielkiste.girders.play.puzzles.scene import PIT
from spielkiste.girders.rules.level import Cell
from spielkiste.girders.rules.tiles import Tile

TURN_WIDTH = 3  # at least
AIR = (Tile.EMPTY, WAY)
DEPTHS = range(2, 9)
RISES = range(3, 7)  # two ramps that the first five resources pay for climb no higher
LANDING = 2  # tiles, on which the Mini gives time to swap one ramp for the other


class Part(NamedTuple):
    """A drawing, with the cells in which it is entered and left."""

    drawing: Drawing
    way_in: Cell
    way_out: Cell


Turn = Callable[[random.Random], Iterator[Part]]  # gives ever larger ones


class Layout(NamedTuple):
    parts: list[Drawing]  # one for each stop of the route
    whole: Drawing


class _Walk(NamedTuple):
    """What is placed so far, and where the way goes on."""

    parts: list[Drawing]
    whole: Drawing
    at: Cell
    facing: int


def laid_out(dice: random.Random, route: Route, turn: Turn | None, turns: int, most_width: int) -> Layout | None:
    """None if it does not fit together."""
    parts = [_part_of(stop.scene.stretched(dice)) for stop in route.stops]
    room = most_width - (TURN_WIDTH if turn else 0)
    ways = [
        (breaks, facing)
        for breaks in combinations(range(1, len(parts)), turns)
        for facing in _first_facings(route, breaks)
        if all(_width_of(storey) <= room for storey in _storeys(parts, breaks))
    ]
    if not ways:
        return None
    breaks, facing = dice.choice(ways)
    storeys = _storeys(parts, breaks)
    walk = _walked(_Walk([], {}, (0, 0), facing), storeys[0])
    for storey in storeys[1:]:
        if walk and turn:
            walk = _turned(walk, turn(dice), storey)
    if walk is None:
        return None
    left = min(column for column, _row in walk.whole)
    top = min(row for _column, row in walk.whole)
    return Layout([moved(part, -left, -top) for part in walk.parts], moved(walk.whole, -left, -top))


def shafts(dice: random.Random) -> Iterator[Part]:
    air = "_" * dice.randint(1, 2)
    for depth in DEPTHS:
        lines = [f">{air}W", *[f"W{air}W"] * (depth - 1), f">{air}W", f"W{'W' * len(air)}W"]
        yield Part(drawn(" ".join(lines)), (0, 0), (0, depth))


def stairs(dice: random.Random) -> Iterator[Part]:
    """The highest have a trampoline before them."""
    span = dice.randint(4, 5)
    for rise in RISES[dice.randrange(len(RISES)) :]:
        yield _two_ramps(dice, span, rise)
    hop = _part_of(HOP.stretched(dice))
    for rise in RISES[-2:]:
        ramps = _two_ramps(dice, span, rise)
        across = hop.way_out[0] + 1
        down = ramps.way_in[1] - hop.way_out[1]
        drawing = moved(hop.drawing, 0, down) | moved(ramps.drawing, across, 0)
        yield Part(drawing, (0, hop.way_in[1] + down), (across, 0))


def _two_ramps(dice: random.Random, span: int, rise: int) -> Part:
    """One leads up to a landing, where a wall turns the Mini, and the other back."""
    end = span + LANDING  # the column of that wall
    landing = 1 + dice.choice([rise // 2, (rise + 1) // 2])
    drawing: Drawing = dict.fromkeys(product(range(span + 1), range(rise + 1)), Tile.EMPTY)
    drawing |= dict.fromkeys(product(range(span), [rise + 1]), Tile.WALL)
    drawing |= dict.fromkeys(product(range(span, end + 1), range(landing - 1, rise + 2)), Tile.WALL)
    drawing |= dict.fromkeys(product(range(span, end), [landing - 1]), Tile.EMPTY)
    lower_rise = rise + 1 - landing
    foot = dice.randrange(span - max(2, lower_rise))  # far enough back for a ramp
    drawing |= dict.fromkeys([(foot, rise + 1), (span, landing), (0, 1)], Tile.SOCKET)
    return Part(drawing, (0, rise), (0, 0))


def _part_of(drawing: Drawing) -> Part:
    ways = sorted(cell for cell, letter in drawing.items() if letter == WAY)
    column, row = ways[0]
    way_in = ways[0] if column == 0 else (0, row)  # a start has none
    way_out = width_of(drawing) - 1, ways[-1][1]  # nor has an end, whose row does not matter
    return Part(drawing, way_in, way_out)


def _storeys(parts: list[Part], breaks: tuple[int, ...]) -> list[list[Part]]:
    return [parts[first:end] for first, end in pairwise([0, *breaks, len(parts)])]


def _width_of(storey: list[Part]) -> int:
    return sum(part.way_out[0] + 1 for part in storey)


def _first_facings(route: Route, breaks: tuple[int, ...]) -> list[int]:
    """Minis wake and cannons fire to one side first, so an idea's scene with those is never mirrored."""
    facings = {-1, 1}
    for index, stop in enumerate(route.stops):
        if stop.idea and (stop.scene.minis or stop.scene.has_a_cannon):
            turns_before = len([at for at in breaks if at <= index])
            facings &= {-1 if turns_before % 2 else 1}
    return sorted(facings)


def _turned(walk: _Walk, turns: Iterator[Part], storey: list[Part]) -> _Walk | None:
    for turn in turns:
        if round_the_corner := _added(walk, turn, then_facing=-walk.facing):
            further = _walked(round_the_corner._replace(parts=walk.parts), storey)
            if further:
                return further
    return None


def _walked(walk: _Walk, parts: list[Part]) -> _Walk | None:
    for part in parts:
        further = _added(walk, part, then_facing=walk.facing)
        if further is None:
            return None
        walk = further
    return walk


def _added(walk: _Walk, part: Part, then_facing: int) -> _Walk | None:
    if walk.facing < 0:
        part = _mirrored(part)
    across = walk.at[0] - part.way_in[0]
    down = walk.at[1] - part.way_in[1]
    placed = moved(part.drawing, across, down)
    for cell in placed.keys() & walk.whole.keys():
        if not placed[cell] == walk.whole[cell] == Tile.WALL:
            return None
    whole = walk.whole | placed
    if any(letter == PIT and whole.get((column, row + 1)) in AIR for (column, row), letter in whole.items()):
        return None  # its spikes would hang in mid-air
    at = part.way_out[0] + across + then_facing, part.way_out[1] + down
    return _Walk([*walk.parts, placed], whole, at, then_facing)


def _mirrored(part: Part) -> Part:
    last = width_of(part.drawing) - 1
    way_in = last - part.way_in[0], part.way_in[1]
    way_out = last - part.way_out[0], part.way_out[1]
    return Part(mirrored(part.drawing), way_in, way_out)
