"""Builds houses until the solver has proved one winnable, and graded it as wanted."""

import random
from collections.abc import Generator
from enum import StrEnum

from spielkiste.girders.play.puzzles.house import Order, built_house
from spielkiste.girders.play.puzzles.proven import Proven
from spielkiste.girders.play.solver.encounters import carriers
from spielkiste.girders.play.solver.solver import first_plan
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.level import Cell, Level
from spielkiste.girders.rules.moves import Clear, TimedMove, Wake
from spielkiste.girders.rules.tiles import Tile
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.girders.rules.tuning import TILE
from spielkiste.girders.rules.walker import Kind
from spielkiste.locale import later

SOLVING_STEPS = 12_000  # the solver's budget for a first solution
SHORTCUT_STEPS = 5000  # and for each one with fewer girders
WAKING_TICKS = 1800  # how long a too simple solution is given to win
MOST_COINS = 3
FAILURES_UNTIL_PLAINER = 2


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


DIFFICULTY_NAMES = {Difficulty.EASY: later("Easy"), Difficulty.MEDIUM: later("Medium"), Difficulty.HARD: later("Hard")}
ORDERS = {
    Difficulty.EASY: Order((2,), range(12, 18), (2,), decoys=2, tricks=0, cannon=0, second_mini=0.15),
    Difficulty.MEDIUM: Order((2,), range(15, 20), (3,), decoys=2, tricks=0.4, cannon=0.12, second_mini=0.15),
    Difficulty.HARD: Order((2, 2, 3), range(19, 24), (5, 6), decoys=3, tricks=0.7, cannon=0.25, second_mini=0.2),
}
GIRDERS_NEEDED = {Difficulty.EASY: range(1, 3), Difficulty.MEDIUM: range(3, 4), Difficulty.HARD: range(4, 100)}


def generated(seed: str, difficulty: Difficulty) -> Generator[None, None, Proven]:
    """The same on every machine. It pauses after each small piece of work."""
    dice = random.Random(f"{seed}/{difficulty}")
    order = ORDERS[difficulty]
    failures = 0
    while True:
        level = built_house(dice, order)
        solution = yield from _graded_solution(level, difficulty)
        if solution:
            level = yield from _with_coins(dice, level, solution)
            return Proven(level, solution)
        failures += 1
        if failures == FAILURES_UNTIL_PLAINER:  # so that nobody has to wait long
            order = order._replace(storeys=(min(order.storeys),), cannon=0, second_mini=0)


def _graded_solution(level: Level, difficulty: Difficulty) -> Generator[None, None, list[TimedMove] | None]:
    """The solution with the fewest girders that is found. None if the level does not have that difficulty."""
    start = Game(level)
    wanted = GIRDERS_NEEDED[difficulty]
    shortest = None
    plan = yield from first_plan(start, SOLVING_STEPS)
    while plan:
        yield from plan.drop_needless()
        if plan.girders < wanted.start:
            return None
        shortest = plan
        plan = yield from first_plan(start, SHORTCUT_STEPS, most_girders=shortest.girders - 1)
    if shortest is None or shortest.girders not in wanted:
        return None
    yield from shortest.work()
    if not shortest.has_slack or shortest.girders not in wanted:
        return None
    if difficulty is Difficulty.HARD and len(start.walkers) == 1:
        all_at_once = [TimedMove(0, move) for _tick, move in shortest.moves if not isinstance(move, Clear)]
        if (yield from _wins_soon(level, all_at_once)):
            return None
    only_waking = [TimedMove(0, Wake(home)) for home in level.cells(Tile.MINI)]
    if (yield from _wins_soon(level, only_waking)):
        return None
    return shortest.moves


def _wins_soon(level: Level, moves: list[TimedMove]) -> Generator[None, None, bool]:
    line = Timeline(level, moves)
    while not (line.game.over or line.game.lost) and line.game.tick < WAKING_TICKS:
        line.step()
        yield
    return line.game.all_saved


def _with_coins(dice: random.Random, level: Level, solution: list[TimedMove]) -> Generator[None, None, Level]:
    """Adds coins where the solution leads a Mini over a girder, but not in a cannon's line of fire."""
    line = Timeline(level, solution)
    places: list[Cell] = []
    while not line.game.over:
        line.step()
        yield
        for mini in line.game.walkers:
            is_mid_tile = mini.x % TILE == TILE // 2
            if mini.kind is Kind.MINI and is_mid_tile and carriers(mini, line.game.terrain):
                cell = mini.x // TILE, (mini.y - TILE // 2) // TILE
                if cell not in places:
                    places.append(cell)
    cannon_rows = {row for _column, row in level.cannons}
    free = [(column, row) for column, row in places if (column, row) not in level.tiles and row not in cannon_rows]
    count = min(len(free), dice.randint(1, MOST_COINS))
    grid = [list(row) for row in level.rows]
    for column, row in dice.sample(free, count):
        grid[row][column] = Tile.COIN
    return Level(tuple("".join(row) for row in grid))
