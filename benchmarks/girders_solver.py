"""How many levels the solver wins, and how soon: python -m benchmarks.girders_solver [planted|campaign] [CHECKOUT]

With another checkout, its solver plays the same levels in the same run.
"""

import math
import os
import statistics
import subprocess
import sys
from pathlib import Path

from benchmarks.planted import planted_level
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.rules.level import Level

# Run by itself for each level, so that it can take the solver from any checkout. It counts CPU time.
TRIAL = """
import sys, time
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.timeline import Timeline
try:
    from spielkiste.girders.play.solver.solver import Solver
except ImportError:
    from spielkiste.girders.solver.solver import Solver
level, limit = Level(tuple(sys.argv[2:])), float(sys.argv[1])
start, solver = time.process_time(), Solver(level)
while not (solver.moves or solver.finished) and time.process_time() - start < limit:
    solver.work_for(0.005)
seconds = time.process_time() - start
print(seconds if solver.moves and Timeline(level, solver.moves).run_out().all_saved else "inf")
"""


def seconds_to_win(level: Level, limit: float, checkout: Path) -> float:
    command = [sys.executable, "-c", TRIAL, str(limit), *level.rows]
    return float(subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(checkout / "src")}))


def main(which: str = "campaign", *others: str) -> None:
    if which == "planted":
        levels, limit = {f"seed {seed}": planted_level(seed)[0] for seed in range(200)}, 10
    else:
        levels, limit = {stage.name: stage.level for stage in shipped_packs().stages[:40]}, 60
    results = {checkout: {} for checkout in (Path(__file__).parents[1], *map(Path, others))}
    for name, level in levels.items():  # in turns, so that all meet the same load
        for checkout, times in results.items():
            times[name] = seconds_to_win(level, limit, checkout)
    for checkout, times in results.items():
        won = [seconds for seconds in times.values() if seconds < math.inf]
        print(f"{checkout.name}: {len(won)} of {len(levels)} within {limit} s;", end=" ")
        print(
            f"first plan after {statistics.median(times.values()):.2f} s in the median, {max(won):.1f} s at most;",
            end=" ",
        )
        print("not won:", [name for name, seconds in times.items() if seconds == math.inf], flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
