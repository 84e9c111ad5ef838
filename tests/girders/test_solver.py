import pytest

from benchmarks.planted import planted_level
from spielkiste.girders.play.solver.solver import Solver
from spielkiste.girders.rules.moves import Build, Clear
from spielkiste.girders.rules.timeline import Timeline
from tests.girders.sketch import has_slack, level


def solved(puzzle):
    solver = Solver(puzzle)
    solver.work_for(120)
    return solver


@pytest.mark.parametrize(
    ("rows", "builds", "clears"),
    [
        ("M______D WS____SW WWXXXXWW", 1, 0),
        ("M______________D WS____SWS_____SW WWXXXXWWWXXXXXWW", 2, 1),
        ("_____S__ ________ D__M___X WWWWWSWW", 1, 0),
        ("MR_________KWW WS_______SWWWW Wd_______XXXXX", 1, 1),
        ("M_______________W WWWWWWW_________B WWWWWWWWWWWWWWW_W WWWWWWWWWWWWWWWDW", 0, 0),
        ("_MW_______ __W_______ __________ WWWWWWWWW_ MD________", 0, 0),
    ],
    ids=["bridge", "reuse", "wall", "key and resources", "cannon", "two Minis"],
)
def test_the_solver_wins_with_slack_and_no_needless_move(rows, builds, clears):
    puzzle = level(rows)
    moves = solved(puzzle).moves
    line = Timeline(puzzle, moves)
    assert (line.run_out().all_saved, line.refused, has_slack(puzzle, moves)) == (True, {}, True)
    assert [sum(isinstance(move, kind) for _, move in moves) for kind in (Build, Clear)] == [builds, clears]


@pytest.mark.parametrize("seed", [0, 1, 2, 3])
def test_planted_levels_are_solved(seed):
    puzzle, _planted = planted_level(seed)
    assert Timeline(puzzle, solved(puzzle).moves).run_out().all_saved


@pytest.mark.parametrize(
    ("rows", "failure"),
    [
        ("M__", "impossible: there is no door"),
        ("M_d", "impossible: every door is locked, and there is no key"),
        ("MWD", "impossible: the Mini at 0,0 is walled in"),
        ("MXD", "none found"),
        ("MSD", "none found"),
    ],
)
def test_impossible_is_said_only_with_a_proof(rows, failure):
    solver = solved(level(rows))
    assert (solver.moves, solver.finished, solver.failure) == (None, True, failure)


def test_the_command_prints_moves_that_replay_or_exits_1(spielkiste, tmp_path):
    (tmp_path / "moves").write_text(spielkiste("girders", "solve", "use-it-twice").stdout)
    assert spielkiste("girders", "replay", "use-it-twice", "moves", "--json").json["saved"] == 1
    done = spielkiste("girders", "solve", "use-it-twice", "--seconds", 0)
    assert (done.returncode, done.stdout, done.stderr) == (1, "", "use-it-twice: none found\n")


def test_a_level_that_wins_itself_needs_no_moves():
    assert solved(level("M _ D")).moves == []
