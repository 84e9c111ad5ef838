"""How many levels the solver wins, and how soon: python -m benchmarks.girders_solver [planted|campaign]"""

import math
import statistics
import sys
import time

from benchmarks.planted import planted_level
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.play.solver.solver import Solver
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.timeline import Timeline


def seconds_to_win(level: Level, limit: float) -> float:
    """Of CPU time."""
    start = time.process_time()
    solver = Solver(level)
    while not (solver.moves or solver.finished) and time.process_time() - start < limit:
        solver.work_for(0.005)
    seconds = time.process_time() - start
    return seconds if solver.moves and Timeline(level, solver.moves).run_out().all_saved else math.inf


def main(which: str = "campaign") -> None:
    if which == "planted":
        levels, limit = {f"seed {seed}": planted_level(seed)[0] for seed in range(200)}, 10
    else:
        levels, limit = {stage.name: stage.level for stage in shipped_packs().stages[:40]}, 60
    times = {name: seconds_to_win(level, limit) for name, level in levels.items()}
    won = [seconds for seconds in times.values() if seconds < math.inf]
    print(f"{len(won)} of {len(levels)} within {limit} s")
    print(f"First plan after {statistics.median(times.values()):.2f} s in the median, {max(won):.1f} s at most")
    print("Not won:", [name for name, seconds in times.items() if seconds == math.inf])


if __name__ == "__main__":
    main(*sys.argv[1:])
