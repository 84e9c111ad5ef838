"""The shapes of puzzles. Each fills the blanks round a layout with rock and air in its own way."""

import random
from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from spielkiste.girders.play.puzzles.drawing import Drawing
from spielkiste.girders.play.puzzles.layout import Turn, shafts, stairs
from spielkiste.girders.play.puzzles.scene import PIT
from spielkiste.girders.rules.level import Cell
from spielkiste.girders.rules.tiles import Tile

ROCK = (Tile.WALL, Tile.SOCKET, Tile.CANNON, "s")
SPIKES = (Tile.SPIKES, PIT)
WINDOW = ((1, 0), (0, 1), (1, 1), (2, 1), (0, 2), (1, 2), (2, 2))
SLIT = ((0, 0), (0, 1))


class Frame(NamedTuple):
    """A layout in its level."""

    drawing: Drawing
    width: int
    height: int

    @property
    def cells(self) -> list[Cell]:
        return list(product(range(self.width), range(self.height)))

    def rows_in(self, column: int) -> list[int]:
        """Those that are drawn, from the top."""
        return [row for row in range(self.height) if (column, row) in self.drawing]


class Margins(NamedTuple):
    """For each side, the numbers of tiles from which one is drawn."""

    sides: tuple[int, ...]
    above: tuple[int, ...]
    below: tuple[int, ...]


class Shape(NamedTuple):
    name: str
    eagerness: int  # how often it is tried first, which makes up for a shape that few routes fit
    turn: Turn | None
    turns: tuple[int, ...]
    margins: Margins
    filled: Callable[[random.Random, Frame], Drawing]
    girders: int = 0  # that its turns take


def _hall(dice: random.Random, frame: Frame) -> Drawing:
    """One room under a row of arches."""
    scenery = _open_above(frame)
    bay = dice.randint(5, 7)
    shift = dice.randrange(bay)
    for column in range(frame.width):
        from_pillar = min((column + shift) % bay, bay - (column + shift) % bay)
        hangs = max(1, 3 - from_pillar)
        is_a_side = not frame.rows_in(column)
        for row in range(frame.height if is_a_side else hangs):
            scenery[column, row] = Tile.WALL
    return _with_hollows(dice, frame, scenery, WINDOW)


def _islands(dice: random.Random, frame: Frame) -> Drawing:
    """Rocks that float over a sea of spikes, and come to a point below."""
    scenery: Drawing = dict.fromkeys(frame.cells, Tile.EMPTY)
    drawing = {cell: letter for cell, letter in frame.drawing.items() if not _is_bottomless(frame, cell)}
    for row in range(1, frame.height - 2):
        for column in range(frame.width):
            above = [_letter((column + side, row - 1), drawing, scenery) for side in (-1, 0, 1)]
            carries_spikes = above[1] in SPIKES
            if carries_spikes or all(letter in ROCK for letter in above):
                scenery[column, row] = Tile.WALL
    scenery |= {(column, frame.height - 1): Tile.SPIKES for column in range(frame.width)}
    return scenery | drawing


def _is_bottomless(frame: Frame, cell: Cell) -> bool:
    """A pit keeps its spikes if a Mini could fall from it onto a later part of the way."""
    column, row = cell
    return frame.drawing[cell] == PIT and frame.rows_in(column)[-1] == row


def _well(dice: random.Random, frame: Frame) -> Drawing:
    """Caves below a meadow, down which the way winds."""
    scenery = _caves(dice, frame)
    surface = min(row for (_column, row), letter in frame.drawing.items() if letter == Tile.MINI)
    for column in range(frame.width):
        drawn_rows = frame.rows_in(column)
        for row in range(min([surface + 1, *drawn_rows])):
            scenery[column, row] = Tile.EMPTY
    return _with_hollows(dice, frame, scenery, WINDOW)


def _tower(dice: random.Random, frame: Frame) -> Drawing:
    """Rooms in a keep with battlements, and the sky on both sides."""
    scenery = _caves(dice, frame)
    columns = [column for column, _row in frame.drawing]
    left = min(columns) - 1
    right = max(columns) + 1
    battlements = min(row for _column, row in frame.drawing) - 2
    for column, row in frame.cells:
        is_outside = row < battlements or (not left <= column <= right and row < frame.height - 1)
        is_a_gap = row == battlements and min(column - left, right - column) % 3 == 2
        if is_outside or is_a_gap:
            scenery[column, row] = Tile.EMPTY
        elif row < battlements + 2:
            scenery[column, row] = Tile.WALL
    return _with_hollows(dice, frame, scenery, SLIT)


def _open_above(frame: Frame) -> Drawing:
    """Air above all that is drawn, and rock below and within it."""
    scenery: Drawing = {}
    for column in range(frame.width):
        top = min(frame.rows_in(column), default=0)
        for row in range(frame.height):
            scenery[column, row] = Tile.EMPTY if row < top else Tile.WALL
    return scenery


def _caves(dice: random.Random, frame: Frame) -> Drawing:
    """Rock, with an uneven ceiling above the air that is drawn."""
    scenery: Drawing = dict.fromkeys(frame.cells, Tile.WALL)
    headroom = 1
    for column in range(frame.width):
        if column % 2 == 0:
            headroom = dice.choice([height for height in (1, 2) if height != headroom] + [1])
        for row in frame.rows_in(column):
            if frame.drawing[column, row] not in ROCK:
                for above in range(row - 1, max(0, row - headroom) - 1, -1):
                    would_break_through = frame.drawing.get((column, above - 1), Tile.WALL) not in ROCK
                    if (column, above) in frame.drawing or would_break_through:
                        break
                    scenery[column, above] = Tile.EMPTY
    return scenery


def _with_hollows(dice: random.Random, frame: Frame, scenery: Drawing, hollow: tuple[Cell, ...]) -> Drawing:
    """Breaks up large masses of rock. Returns the scenery with the drawing on it."""
    whole = scenery | frame.drawing
    around = {(x + across, y + down) for x, y in hollow for across in (-1, 0, 1) for down in (-1, 0, 1)}
    for column, row in dice.sample(frame.cells, len(frame.cells)):
        inside = [(column + x, row + y) for x, y in hollow]
        is_in_rock = all(whole.get((column + x, row + y)) == Tile.WALL for x, y in around)
        if is_in_rock and frame.drawing.keys().isdisjoint(inside):
            whole |= dict.fromkeys(inside, Tile.EMPTY)
    return whole


def _letter(cell: Cell, drawing: Drawing, scenery: Drawing) -> str:
    return drawing.get(cell) or scenery.get(cell, Tile.EMPTY)


SHAPES = (
    Shape("hall", 2, None, (0,), Margins((0, 1, 2, 3), (2, 3, 4), (0, 1)), _hall),
    Shape("islands", 2, None, (0,), Margins((0, 1, 2, 3), (1, 2, 3), (2, 3)), _islands),
    Shape("islands", 1, shafts, (1,), Margins((0, 1, 2, 3), (0, 1), (1, 2)), _islands),
    Shape("well", 1, shafts, (1, 1, 2), Margins((0, 1, 2, 3), (0, 1, 2), (0, 1)), _well),
    Shape("tower", 4, stairs, (1,), Margins((2, 3, 4), (3, 4), (0, 1)), _tower, girders=2),
)
