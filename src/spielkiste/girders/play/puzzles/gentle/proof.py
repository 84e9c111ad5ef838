"""Plays a landscape out, with its girders and without."""

from collections.abc import Generator

from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.level import Cell, Level
from spielkiste.girders.rules.moves import Build, Wake
from spielkiste.girders.rules.tuning import SECOND, TILE

PATIENCE_TICKS = 20 * SECOND  # after the last wake
WAITS = (0, 8 * SECOND)  # between two wakes: the Minis walk together, or each one alone
NEAR_THE_MIDDLE = TILE // 4


def proven_path(level: Level, builds: list[Build], wakes: list[Wake]) -> Generator[None, None, list[Cell] | None]:
    """The cells that the Minis pass whatever the wait. None unless they all get home with the girders, and only so."""
    paths = []
    for wait in WAITS if len(wakes) > 1 else [0]:
        game, path = yield from _played(level, builds, wakes, wait)
        if not game.all_saved:
            return None
        paths.append(path)
    unbuilt, _path = yield from _played(level, [], wakes, wait=0)
    if unbuilt.saved:
        return None
    return [cell for cell in paths[0] if cell in paths[-1]]


def _played(
    level: Level, builds: list[Build], wakes: list[Wake], wait: int
) -> Generator[None, None, tuple[Game, list[Cell]]]:
    """The game at its end, and the cells through whose middle a Mini has come, in that order."""
    game = Game(level)
    for build in builds:
        game.play(build)
    path: dict[Cell, None] = {}
    for wake in wakes:
        game.play(wake)
        until = game.tick + (PATIENCE_TICKS if wake == wakes[-1] else wait)
        while game.tick < until and not game.over:
            game.step()
            path |= dict.fromkeys(_cells_of_minis(game))
            yield
    return game, list(path)


def _cells_of_minis(game: Game) -> list[Cell]:
    """Of those that are near the middle of a cell."""
    cells = []
    for mini in game.walkers:
        column, across = divmod(mini.x, TILE)
        row, down = divmod(mini.y - TILE // 2, TILE)
        if max(abs(across - TILE // 2), abs(down - TILE // 2)) <= NEAR_THE_MIDDLE:
            cells.append((column, row))
    return cells
