"""How many levels the solver wins in time: python -m benchmarks.girders_solver [planted|campaign] [COUNT]"""

import statistics
import sys
import time

from benchmarks.planted import planted_level
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.play.solver.solver import Solver
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.timeline import Timeline


def measure(title: str, levels: dict[str, Level], limit: float) -> None:
    """The limit is in CPU seconds, so that other work on the machine does not count."""
    times, slack = [], 0
    for name, level in levels.items():
        start, solver, found = time.process_time(), Solver(level), None
        while not solver.finished and time.process_time() - start < limit - 0.05:
            solver.work_for(0.02)
            found = found or (solver.moves and time.process_time() - start)
        if solver.moves and Timeline(level, solver.moves).run_out().all_saved:
            times.append(found)
            slack += solver.has_slack
        else:
            print(f"  not solved: {name}", flush=True)
    print(f"{title}: {len(times)} of {len(levels)} within {limit} s, {slack} of them with slack;", end=" ")
    print(f"first plan after {statistics.median(times):.2f} s in the median, {max(times):.1f} s at most")


def main(which: str = "both", count: str = "200") -> None:
    if which != "campaign":
        measure("Planted levels", {f"seed {seed}": planted_level(seed)[0] for seed in range(int(count))}, 10)
    if which != "planted":
        measure("Campaign", {stage.name: stage.level for stage in shipped_packs().stages}, 60)


if __name__ == "__main__":
    main(*sys.argv[1:])
