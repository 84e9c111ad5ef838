"""Solves rule sets and writes the tables that ship: python -m tools.kniffel_tables [RULES...]"""

import sys
import zipfile

import numpy as np

from spielkiste.kniffel.play.coach.solver import Solver
from spielkiste.kniffel.play.coach.states import live_sums
from spielkiste.kniffel.play.coach.table import UNITS_PER_POINT, table_file
from spielkiste.kniffel.rules.rule_sets import RULE_SETS, RuleSet


def write_table(rules: RuleSet) -> None:
    solver = Solver(rules)
    states = sum(solver.solve())
    units = np.rint(solver.values * UNITS_PER_POINT).astype(np.uint16)
    with zipfile.ZipFile(table_file(rules), "w") as archive:
        for upper in range(1 << rules.sides):
            block = units[upper :: 1 << rules.sides, live_sums(rules, upper)]
            steps = np.diff(block, axis=1, prepend=np.uint16(0)).T
            planes = (steps & 255).astype(np.uint8).tobytes() + (steps >> 8).astype(np.uint8).tobytes()
            archive.writestr(zipfile.ZipInfo(str(upper)), planes, zipfile.ZIP_LZMA)
    print(f"{rules.name}: {states} states, mean {solver.mean:.4f}, {table_file(rules).stat().st_size} bytes")


if __name__ == "__main__":
    for name in sys.argv[1:] or RULE_SETS:
        write_table(RULE_SETS[name])
