"""Builds houses until the solver has proved one winnable, and graded it as wanted."""

import random
from collections.abc import Generator
from enum import StrEnum
from typing import NamedTuple

from spielkiste.girders.play.puzzles.house import Order, built_house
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

SOLVING_STEPS, SHORTCUT_STEPS = 12_000, 5000
WAKING_TICKS = 1800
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


class Proven(NamedTuple):
    level: Level
    solution: list[TimedMove]


def generated(seed: str, difficulty: Difficulty) -> Generator[None, None, Proven]:
    """The same on every machine. It pauses after each small piece of work."""
    dice = random.Random(f"{seed}/{difficulty}")
    order, failures = ORDERS[difficulty], 0
    while True:
        level = built_house(dice, order)
        solution = yield from _graded_solution(level, difficulty)
        if solution:
            return Proven((yield from _with_coins(dice, level, solution)), solution)
        failures += 1
        if failures == FAILURES_UNTIL_PLAINER:  # so that nobody has to wait long
            order = order._replace(storeys=order.storeys[:1], cannon=0, second_mini=0)


def _graded_solution(level: Level, difficulty: Difficulty) -> Generator[None, None, list[TimedMove] | None]:
    start, wanted = Game(level), GIRDERS_NEEDED[difficulty]
    shortest, plan = None, (yield from first_plan(start, SOLVING_STEPS))
    while plan:
        yield from plan.drop_needless()
        if plan.girders < wanted.start:
            return None
        shortest, plan = plan, (yield from first_plan(start, SHORTCUT_STEPS, most_girders=plan.girders - 1))
    if shortest is None or shortest.girders not in wanted:
        return None
    yield from shortest.work()
    if not shortest.has_slack or shortest.girders not in wanted:
        return None
    if difficulty is Difficulty.HARD and len(start.walkers) == 1:
        all_at_once = [TimedMove(0, move) for _tick, move in shortest.moves if not isinstance(move, Clear)]
        if (yield from _wins_soon(level, all_at_once)):
            return None
    waking = [TimedMove(0, Wake(home)) for home in level.cells(Tile.MINI)]
    return None if (yield from _wins_soon(level, waking)) else shortest.moves


def _wins_soon(level: Level, moves: list[TimedMove]) -> Generator[None, None, bool]:
    line = Timeline(level, moves)
    while not (line.game.over or line.game.lost) and line.game.tick < WAKING_TICKS:
        line.step()
        yield
    return line.game.all_saved


def _with_coins(dice: random.Random, level: Level, solution: list[TimedMove]) -> Generator[None, None, Level]:
    """On the solution's way, high up where there is a girder under them, and in no cannon's line."""
    line, in_the_line = Timeline(level, solution), {row for _column, row in level.cannons}
    places: dict[Cell, None] = {}
    while not line.game.over:
        line.step()
        yield
        for mini in line.game.walkers:
            if mini.kind is Kind.MINI and mini.x % TILE == TILE // 2 and carriers(mini, line.game.terrain):
                places[mini.x // TILE, (mini.y - TILE // 2) // TILE] = None
    free = [cell for cell in places if cell not in level.tiles and cell[1] not in in_the_line]
    grid = [list(row) for row in level.rows]
    for column, row in dice.sample(free, min(len(free), dice.randint(1, MOST_COINS))):
        grid[row][column] = Tile.COIN
    return Level(tuple(map("".join, grid)))
