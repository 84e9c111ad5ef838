"""A stretch of landscape, drawn for a Mini that walks from left to right.

A drawing has the letters of `Tile`, and these:

    .    open sky, which scenery may fill; an empty tile is air that a Mini needs
    >    where the Mini comes in or goes out; with two, the left one is the way in
    1-3  a socket; the two with the same digit are the ends of a girder
"""

from typing import NamedTuple

from spielkiste.girders.play.puzzles.drawing import WAY, Drawing, drawn
from spielkiste.girders.rules.girder import girder_between
from spielkiste.girders.rules.level import Cell
from spielkiste.girders.rules.moves import Build


class Piece(NamedTuple):
    drawing: Drawing
    row_in: int
    row_out: int
    girders: int
    cost: int  # of all its girders


def piece(text: str) -> Piece:
    drawing = drawn(text)
    ways = sorted(cell for cell, letter in drawing.items() if letter == WAY)
    _column, row_in = ways[0]
    _column, row_out = ways[-1]
    builds = builds_in(drawing)
    cost = sum(girder_between(build.one, build.other).cost for build in builds)
    return Piece(drawing, row_in, row_out, len(builds), cost)


def builds_in(drawing: Drawing) -> list[Build]:
    ends: dict[str, list[Cell]] = {}
    for cell, letter in sorted(drawing.items()):
        if letter.isdigit():
            ends.setdefault(letter, []).append(cell)
    return [Build(one, other) for one, other in ends.values()]
