"""The ways to put pieces together. Each gives a drawing that is meant to be winnable, but may be too large."""

import random
from collections.abc import Callable, Sequence
from itertools import combinations
from typing import NamedTuple

from spielkiste.girders.play.puzzles.drawing import Drawing, height_of, mirrored, moved, width_of
from spielkiste.girders.play.puzzles.gentle import landscape, obstacles
from spielkiste.girders.play.puzzles.gentle.piece import Piece
from spielkiste.girders.rules.tiles import Tile
from spielkiste.girders.rules.tuning import START_RESOURCES

MOST_WIDTH = 20
CHANCE_OF_KEY = 0.2  # for a Mini that is alone; of several, one without the key could block the way
CHANCE_OF_SIGHT = 0.7
CHANCE_TO_MIRROR = 0.5
SHAFT_WIDTH = 2

_TWO_WAY = (*obstacles.PONDS, *obstacles.JETTIES, *obstacles.RAMPS)  # once built, they can be walked in both directions
_OBSTACLES = (*_TWO_WAY, *obstacles.HILLS)
_SIGHTS = (*landscape.STEPS_DOWN, *landscape.TRAMPOLINES, *landscape.ARCHES)


class Wish(NamedTuple):
    """A layout comes as near to it as it can."""

    girders: int
    minis: int


Layout = Callable[[random.Random, Wish], Drawing]


def walk(dice: random.Random, wish: Wish) -> Drawing:
    """Over ramps, jetties and hills, from left to right."""
    choices = _OBSTACLES if wish.minis < 3 else _TWO_WAY  # behind a hill, a crowd has no room to let a ramp be built
    return _from_the_ground(dice, wish, _affordable(dice, choices, wish.girders))


def walk_back(dice: random.Random, wish: Wish) -> Drawing:
    return mirrored(walk(dice, wish))


def pond(dice: random.Random, wish: Wish) -> Drawing:
    """Its bridge is so dear that a walk seldom has one."""
    drawing = _from_the_ground(dice, wish, [dice.choice(obstacles.PONDS)])
    return mirrored(drawing) if dice.random() < CHANCE_TO_MIRROR else drawing


def deck(dice: random.Random, wish: Wish) -> Drawing:
    """Along a floor with gaps, above a lane."""
    starts = obstacles.LONG_DECKS if wish.girders == 3 else obstacles.DECKS
    return _from_high_up(dice, wish, starts)


def slide(dice: random.Random, wish: Wish) -> Drawing:
    return _from_high_up(dice, wish, obstacles.SLIDES)


def meeting(dice: random.Random, wish: Wish) -> Drawing:
    """From both sides to a door in the middle."""
    left, right = _affordable(dice, _OBSTACLES, 2)
    beds = [landscape.BED] * max(1, wish.minis - 1)
    home = dice.choice(landscape.PAVILIONS)
    return _on_ground(_joined([*beds, left, home, _turned(right), _turned(landscape.BED)]))


def errand(dice: random.Random, wish: Wish) -> Drawing:
    """To the key, and back to the locked door behind the Mini."""
    home = _turned(dice.choice(landscape.HOMES))
    middle = _affordable(dice, _TWO_WAY, min(wish.girders, 2))
    pieces = [home, landscape.BED, *middle, landscape.KEY]
    pieces += map(_turned, _one_that_fits(dice, landscape.BACK_WALLS, pieces))
    return _on_ground(_joined(pieces))


def storeys(dice: random.Random, wish: Wish) -> Drawing:
    """Along the upper storey, down a shaft, and back along the lower one."""
    if wish.girders > 1:
        first, second = _affordable(dice, _OBSTACLES, 2)
    else:
        first = dice.choice(_OBSTACLES)
        second = dice.choice(landscape.TRAMPOLINES)
    above = [*[landscape.BED] * wish.minis, first, landscape.GROUND]
    below = [*[landscape.GROUND] * (SHAFT_WIDTH + 1), second, landscape.GROUND, landscape.DOORSTEP]
    width = max(_length(above) + SHAFT_WIDTH, _length(below)) + dice.randint(1, 3)
    while _length(above) < width - SHAFT_WIDTH:
        above.insert(dice.choice([0, wish.minis, len(above)]), landscape.GROUND)
    while _length(below) < width:
        below.insert(dice.choice([0, -1]), landscape.GROUND)
    upper = _on_ground(_joined(above))
    lower = mirrored(_on_ground(_joined(below)))
    drawing = upper | moved(_marked(lower, len(above)), 0, height_of(upper))
    return mirrored(drawing) if dice.random() < CHANCE_TO_MIRROR else drawing


def _from_the_ground(dice: random.Random, wish: Wish, middle: list[Piece]) -> Drawing:
    beds = [landscape.BED] * wish.minis
    pieces = _to_a_home(dice, [*beds, *middle], wish, first_free=len(beds))
    back_wall = _one_that_fits(dice, landscape.BACK_WALLS, pieces)
    return _on_ground(_joined([*back_wall, *pieces]))


def _from_high_up(dice: random.Random, wish: Wish, starts: Sequence[Piece]) -> Drawing:
    start = dice.choice([start for start in starts if start.girders <= wish.girders])
    pieces = [_with_minis(start, wish.minis)]
    if start.girders < wish.girders:
        pieces += _affordable(dice, _OBSTACLES, 1, START_RESOURCES - start.cost)
    drawing = _on_ground(_joined(_to_a_home(dice, pieces, wish, first_free=1)))
    # A Mini sets off to the right. Several would jostle on the trampolines behind them.
    if wish.minis == 1 and dice.random() < CHANCE_TO_MIRROR:
        return mirrored(drawing)
    return drawing


def _to_a_home(dice: random.Random, start: list[Piece], wish: Wish, first_free: int) -> list[Piece]:
    """Adds the door, and as there is room a key and a sight. That comes no earlier than `first_free`."""
    end = []
    if wish.minis == 1 and dice.random() < CHANCE_OF_KEY:
        end = [landscape.KEY, landscape.GROUND]
    end += _one_that_fits(dice, landscape.HOMES, [*start, *end]) or [landscape.DOORSTEP]
    sights = _one_that_fits(dice, _SIGHTS, [*start, *end]) if dice.random() < CHANCE_OF_SIGHT else []
    place = dice.randint(first_free, len(start))
    return [*start[:place], *sights, *start[place:], *end]


def _affordable(
    dice: random.Random, choices: Sequence[Piece], count: int, resources: int = START_RESOURCES
) -> list[Piece]:
    """So many different pieces whose girders can all stand at once. Empty if there are none."""
    sets = [pieces for pieces in combinations(choices, count) if sum(each.cost for each in pieces) <= resources]
    return dice.sample(dice.choice(sets), count) if sets else []


def _one_that_fits(dice: random.Random, choices: Sequence[Piece], others: Sequence[Piece]) -> list[Piece]:
    """A list of one, or an empty one if the others leave no room."""
    room = MOST_WIDTH - _length(others)
    fitting = [piece for piece in choices if width_of(piece.drawing) <= room]
    return [dice.choice(fitting)] if fitting else []


def _joined(pieces: Sequence[Piece]) -> Drawing:
    """Each begins at the height at which the one before it ends."""
    drawing: Drawing = {}
    column, row = 0, 0
    for number, piece in enumerate(pieces):
        drawing |= moved(_marked(piece.drawing, number), column, row - piece.row_in)
        column += width_of(piece.drawing)
        row += piece.row_out - piece.row_in
    top = min(row for _column, row in drawing)
    return moved(drawing, 0, -top)


def _marked(drawing: Drawing, number: int) -> Drawing:
    """Puts the number after each socket's digit, so that the girders of two pieces stay apart."""
    return drawing | {cell: f"{letter}{number}" for cell, letter in drawing.items() if letter.isdigit()}


def _on_ground(drawing: Drawing) -> Drawing:
    """With walls from the foot of each column down to the lowest row."""
    filled = dict(drawing)
    height = height_of(drawing)
    for column in range(width_of(drawing)):
        for row in reversed(range(height)):
            if (column, row) in drawing:
                break
            filled[column, row] = Tile.WALL
    return filled


def _turned(piece: Piece) -> Piece:
    return piece._replace(drawing=mirrored(piece.drawing), row_in=piece.row_out, row_out=piece.row_in)


def _with_minis(piece: Piece, most: int) -> Piece:
    beds = sorted(cell for cell, letter in piece.drawing.items() if letter == Tile.MINI)
    return piece._replace(drawing=piece.drawing | dict.fromkeys(beds[:-most], Tile.EMPTY))


def _length(pieces: Sequence[Piece]) -> int:
    return sum(width_of(piece.drawing) for piece in pieces)
