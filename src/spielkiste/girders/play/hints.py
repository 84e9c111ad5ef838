"""What a hint is made of: a solver that does not hold up the window, and a solution's next girder."""

from collections import Counter

from spielkiste.girders.play.solver.solver import Solver
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.girder import Girder, girder_between
from spielkiste.girders.rules.moves import Build, TimedMove, Wake
from spielkiste.locale import _

SLICE_SECONDS = 0.008  # of each tick, which leaves the window the rest
GIVE_UP_SECONDS = 60


def work_a_slice(solver: Solver) -> bool:
    """Call once a tick. True when there is an answer."""
    solver.work_for(SLICE_SECONDS)
    return solver.finished or solver.seconds > GIVE_UP_SECONDS


def no_solution(solver: Solver) -> str:
    if solver.impossible:
        return _("This level cannot be won: {why}.").format(why=solver.impossible)
    return _("No solution was found. There may still be one.")


def next_girder(solution: list[TimedMove], played: list[TimedMove]) -> Girder | None:
    """The solution's first girder that the player has not built yet, or not as often."""
    built = Counter(_girders(played))
    for girder in _girders(solution):
        built[girder] -= 1
        if built[girder] < 0:
            return girder
    return None


def next_to_show(solution: list[TimedMove], game: Game) -> Build | Wake | None:
    """Of a solution that needs no timing, the first move that is still to be made, and can be."""
    for _tick, move in solution:
        if isinstance(move, Build | Wake) and game.refusal(move) is None:
            return move
    return None


def _girders(moves: list[TimedMove]) -> list[Girder]:
    return [girder_between(move.one, move.other) for _tick, move in moves if isinstance(move, Build)]
