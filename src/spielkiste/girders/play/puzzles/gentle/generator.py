"""Lays out a landscape, proves it by playing it, and adds coins and clouds. Nothing is searched for."""

import random
from collections.abc import Generator

from spielkiste.girders.play.puzzles.drawing import WAY, Drawing, height_of, moved, width_of
from spielkiste.girders.play.puzzles.gentle import layouts, sky
from spielkiste.girders.play.puzzles.gentle.layouts import Layout, Wish
from spielkiste.girders.play.puzzles.gentle.piece import builds_in
from spielkiste.girders.play.puzzles.gentle.proof import proven_path
from spielkiste.girders.play.puzzles.proven import Proven
from spielkiste.girders.rules.level import Cell, Level
from spielkiste.girders.rules.moves import Build, Move, TimedMove, Wake
from spielkiste.girders.rules.tiles import DOORS, Tile

WIDTHS = range(12, layouts.MOST_WIDTH + 1)
LEAST_HEIGHT = 8
MOST_HEIGHT = 10
COINS = (3, 4, 5)
SHAPES_IN_SKY = (1, 1, 2)
TRIES_FOR_SHAPE = 6
FAILURES_UNTIL_PLAINER = 40

# The puzzles take these in turn, so that no two in a row are alike.
LAYOUTS: tuple[Layout, ...] = (
    layouts.pond,
    layouts.walk_back,
    layouts.deck,
    layouts.slide,
    layouts.errand,
    layouts.meeting,
    layouts.walk,
    layouts.storeys,
    layouts.pond,
    layouts.slide,
    layouts.walk_back,
    layouts.deck,
    layouts.meeting,
    layouts.walk,
    layouts.storeys,
)
# From which number on, and the counts of girders and of Minis from which one is drawn.
GROWTH = (
    (1, (1,), (1,)),
    (6, (1, 2), (1, 1, 2)),
    (14, (1, 2, 2, 3), (1, 1, 2)),
    (27, (1, 2, 2, 3, 3), (1, 1, 1, 2, 2, 3)),
)


def gentle_puzzle(number: int) -> Generator[None, None, Proven]:
    """The same on every machine. Its solution builds everything, and then wakes the Minis."""
    dice = random.Random(f"{number}/gentle")
    layout = LAYOUTS[(number - 1) % len(LAYOUTS)]
    wish = _wish_for(dice, number)
    failures = 0
    while True:
        drawing = layout(dice, wish)
        if _fits(drawing):
            drawing = _with_sky(dice, drawing)
            level = _level_of(drawing)
            builds = builds_in(drawing)
            wakes = _wakes_in(level)
            if path := (yield from proven_path(level, builds, wakes)):
                drawing |= dict.fromkeys(_places_for_coins(dice, level, path), Tile.COIN)
                moves: list[Move] = [*_in_walking_order(builds, path), *wakes]
                return Proven(_level_of(drawing), [TimedMove(0, move) for move in moves])
        yield
        failures += 1
        if failures % FAILURES_UNTIL_PLAINER == 0:
            wish = Wish(max(1, wish.girders - 1), max(1, wish.minis - 1))


def _wish_for(dice: random.Random, number: int) -> Wish:
    _first, girders, minis = max(stage for stage in GROWTH if stage[0] <= number)
    return Wish(dice.choice(girders), dice.choice(minis))


def _fits(drawing: Drawing) -> bool:
    return width_of(drawing) in WIDTHS and height_of(drawing) <= MOST_HEIGHT


def _with_sky(dice: random.Random, drawing: Drawing) -> Drawing:
    """Adds rows of sky, and puts shapes where they touch nothing and are in nobody's way."""
    height = height_of(drawing)
    rows_of_sky = max(1, LEAST_HEIGHT - height) if height < MOST_HEIGHT else 0
    drawing = moved(drawing, 0, rows_of_sky)
    width = width_of(drawing)
    for shape in dice.sample(sky.SHAPES, dice.choice(SHAPES_IN_SKY)):
        for _try in range(TRIES_FOR_SHAPE):
            placed = moved(shape, dice.randint(1, width - width_of(shape) - 1), dice.randint(1, 2))
            if all(_is_open_sky(drawing, cell) for cell in placed):
                drawing |= placed
                break
    return drawing


def _is_open_sky(drawing: Drawing, cell: Cell) -> bool:
    column, row = cell
    around = [(column + across, row + down) for across in range(-2, 3) for down in range(-1, 3)]
    return cell not in drawing and all(drawing.get(near, WAY) in (WAY, Tile.EMPTY) for near in around)


def _level_of(drawing: Drawing) -> Level:
    grid = [[str(Tile.EMPTY)] * width_of(drawing) for _row in range(height_of(drawing))]
    has_key = Tile.KEY in drawing.values()
    for (column, row), letter in drawing.items():
        if letter.isdigit():
            grid[row][column] = Tile.SOCKET
        elif letter == Tile.DOOR and has_key:
            grid[row][column] = Tile.LOCKED_DOOR
        elif letter != WAY:
            grid[row][column] = letter
    return Level(tuple("".join(row) for row in grid))


def _wakes_in(level: Level) -> list[Wake]:
    """The Mini that is nearest to a socket comes first, since a sleeper would be in the way of those behind it."""

    def distance_to_socket(home: Cell) -> tuple[int, int]:
        """The height counts first, so that another storey does not."""
        floor = home[1] + 1
        return min((abs(row - floor), abs(column - home[0])) for column, row in level.sockets)

    return [Wake(home) for home in sorted(level.cells(Tile.MINI), key=distance_to_socket)]


def _in_walking_order(builds: list[Build], path: list[Cell]) -> list[Build]:
    """So that the hand leads from the Mini to the door."""

    def when_reached(socket: Cell) -> int:
        column, row = socket
        distances = [abs(x - column) + abs(y - (row - 1)) for x, y in path]
        return distances.index(min(distances))

    turned = [Build(*sorted((build.one, build.other), key=when_reached)) for build in builds]
    return sorted(turned, key=lambda build: when_reached(build.one))


def _places_for_coins(dice: random.Random, level: Level, path: list[Cell]) -> list[Cell]:
    """Those above a girder or in a jump come first."""

    def is_on_the_floor(cell: Cell) -> bool:
        column, row = cell
        return (column, row + 1) in level.tiles

    taken = level.cells(Tile.MINI, Tile.KEY, *DOORS)
    free = [cell for cell in path if cell not in level.tiles]
    dice.shuffle(free)
    places: list[Cell] = []
    for cell in sorted(free, key=is_on_the_floor):
        if all(_are_apart(cell, other) for other in [*taken, *places]):
            places.append(cell)
    return places[: dice.choice(COINS)]


def _are_apart(one: Cell, other: Cell) -> bool:
    return abs(one[0] - other[0]) > 1 or abs(one[1] - other[1]) > 1
