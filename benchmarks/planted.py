"""Seeded one-Mini levels that are known to be solvable, because the door is put where random play led.

The generator knows nothing of the solver: it builds and clears near the Mini at random times.
"""

import random

from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.level import Cell, Level
from spielkiste.girders.rules.moves import Build, Clear, Refusal, TimedMove, Wake
from spielkiste.girders.rules.tiles import Tile
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.girders.rules.tuning import TILE
from spielkiste.girders.rules.walker import Kind

MOST_MOVES = 6


def planted_level(seed: int) -> tuple[Level, list[TimedMove]]:
    """The planted moves are all needed by that plan, and there are at least 1 + seed % 5 builds and clears."""
    dice = random.Random(seed)
    while True:
        found = _plant(dice, _terrain(dice), 1 + seed % 5)
        if found and len(found[1]) - 1 >= 1 + seed % 5:
            return found


def _terrain(dice: random.Random) -> Level:
    width, height = dice.randint(12, 16), dice.randint(6, 8)
    grid = [[dice.choice("X_" if row == height - 1 else "_") for _ in range(width)] for row in range(height)]
    ledges = []
    for _ledge in range(6):
        row, left = dice.randint(1, height - 1), dice.randrange(width - 1)
        cells = [(column, row) for column in range(left, min(width, left + dice.randint(1, 4)))]
        for index, (column, _row) in enumerate(cells):
            grid[row][column] = "S" if index in (0, len(cells) - 1) else "W"
        ledges += cells
    free = [(column, row - 1) for column, row in dict.fromkeys(ledges) if grid[row - 1][column] == "_"]
    extras = [letter for letter in "RRTXFB" if dice.random() < 0.25]
    for letter, (column, row) in zip(["M", *extras], dice.sample(free, len(free)), strict=False):
        grid[row][column] = letter
    return Level(tuple("".join(row) for row in grid))


def _plant(dice: random.Random, terrain: Level, at_least: int) -> tuple[Level, list[TimedMove]] | None:
    moves = [TimedMove(0, Wake(terrain.cells(Tile.MINI)[0]))]
    moments, trail = _run_on(Timeline(terrain, moves).game)
    known, door, failures = set(trail), None, 0
    while failures < 14 and len(moves) <= MOST_MOVES:
        game = dice.choice(moments).copy()
        added = _random_moves(dice, game)
        failures += 1 if added else 0.1
        if added and len(moves + added) <= MOST_MOVES + 1:
            new_moments, trail = _run_on(game)
            fresh = [cell for cell in trail if cell not in known and cell not in terrain.tiles]
            if len(fresh) >= 3:
                moves, moments, door, failures = moves + added, new_moments, fresh[-1], 0
                known |= set(trail)
    if door is None or len(moves) <= at_least:
        return None
    rows = [list(row) for row in terrain.rows]
    rows[door[1]][door[0]] = Tile.DOOR
    level = Level(tuple("".join(row) for row in rows))
    for timed in moves[:0:-1]:
        if _wins(level, fewer := [other for other in moves if other != timed]):
            moves = fewer
    return (level, moves) if _wins(level, moves) else None


def _random_moves(dice: random.Random, game: Game) -> list[TimedMove]:
    """Builds from a socket near the Mini, clearing first if resources are short."""
    mini = next(walker for walker in game.walkers if walker.kind is Kind.MINI)
    sockets = sorted(game.level.sockets, key=lambda cell: abs(cell[0] - mini.x / TILE) + abs(cell[1] - mini.y / TILE))
    build, made = Build(dice.choice(sockets[:2]), dice.choice(sockets)), []
    if game.terrain.girders and game.refusal(build) is Refusal.TOO_DEAR:
        made.append(Clear(dice.choice(dice.choice(game.terrain.girders).ends)))
        game.play(made[0])
    if game.refusal(build):
        return []
    game.play(build)
    return [TimedMove(game.tick, move) for move in (*made, build)]


def _run_on(game: Game) -> tuple[list[Game], list[Cell]]:
    """Copies of the game over the next seconds, and the cells that the Mini passes."""
    mini = next(walker for walker in game.walkers if walker.kind is Kind.MINI)
    moments, trail = [], {}
    for tick in range(220):
        if game.over:
            break
        if tick % 6 == 0:
            moments.append(game.copy())
            trail[mini.x // TILE, (mini.y - TILE // 3) // TILE] = None
        game.step()
    return moments, list(trail)


def _wins(level: Level, moves: list[TimedMove]) -> bool:
    return Timeline(level, moves).run_out(moves[-1].tick + 900).all_saved
