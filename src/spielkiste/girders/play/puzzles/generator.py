"""Drafts puzzles round a day's ideas until one is proven."""

import random
from collections.abc import Generator

from spielkiste.girders.play.puzzles.draft import Draft, drafted
from spielkiste.girders.play.puzzles.grades import GRADES, Difficulty
from spielkiste.girders.play.puzzles.proof import proven_solution
from spielkiste.girders.play.puzzles.proven import Proven
from spielkiste.girders.play.puzzles.spares import with_spare_sockets
from spielkiste.girders.play.puzzles.week import ideas_to_try
from spielkiste.girders.play.solver.encounters import carriers
from spielkiste.girders.play.solver.polish import girders_in
from spielkiste.girders.play.solver.rehearsal import Moves
from spielkiste.girders.rules.level import Cell, Level
from spielkiste.girders.rules.tiles import Tile
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.girders.rules.tuning import TILE
from spielkiste.girders.rules.walker import Kind

MOST_COINS = 3


def generated(seed: str, day: int, difficulty: Difficulty) -> Generator[None, None, Proven]:
    """The same on every machine. It pauses after each small piece of work."""
    dice = random.Random(f"{seed}/{difficulty}")
    draft, solution = yield from proven_draft(dice, day, difficulty)
    level = yield from _with_coins(dice, draft.level, solution)
    return Proven(level, solution, tuple(idea.id for idea in draft.ideas))


def proven_draft(dice: random.Random, day: int, difficulty: Difficulty) -> Generator[None, None, tuple[Draft, Moves]]:
    choices = ideas_to_try(day, difficulty)
    failures = 0
    while True:
        grade = GRADES[difficulty].after(failures)
        ideas = choices[failures % len(choices)]
        draft = yield from drafted(dice, ideas, grade)
        if draft:
            draft = with_spare_sockets(dice, draft, grade.spare_sockets, within_ideas=failures == 0)
            solution = yield from proven_solution(draft, grade)
            if solution and girders_in(solution) >= grade.least_girders:
                return draft, solution
        failures += 1


def _with_coins(dice: random.Random, level: Level, solution: Moves) -> Generator[None, None, Level]:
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
    return level.with_tiles(dict.fromkeys(dice.sample(free, count), Tile.COIN))
