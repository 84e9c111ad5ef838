"""How quickly puzzles are made, and what they need: python -m benchmarks.girders_puzzles [SEEDS OF EACH DIFFICULTY]"""

import statistics
import sys
import time
from collections import Counter

from spielkiste.girders.play.puzzles.generator import Difficulty, generated
from spielkiste.girders.play.solver.polish import girders_in, with_one_late
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.work import Work


def main(seeds: str = "100") -> None:
    levels = set()
    for difficulty in Difficulty:
        times, girders = [], Counter()
        for seed in range(int(seeds)):
            start = time.process_time()
            level, solution = Work(generated(str(seed), difficulty)).result()
            times.append(time.process_time() - start)
            assert all(Timeline(level, moves).run_out().all_saved for moves in (solution, *with_one_late(solution)))
            levels.add(level)
            girders[girders_in(solution)] += 1
        needed = ", ".join(f"{count} × {number}" for number, count in sorted(girders.items()))
        print(f"{difficulty}: median {statistics.median(times):.2f} s, at most {max(times):.1f} s; girders: {needed}")
    print(f"{len(levels)} different levels of {len(Difficulty) * int(seeds)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
