"""The rules of Girders alone: against real time, and as a level grows."""

import time
from collections.abc import Callable

from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.girder import girder_between
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.moves import Wake
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.girders.rules.tuning import SECOND


def cpu_of(work: Callable[[], object], repeats: int = 5) -> float:
    """The least of several tries, which other work on the machine disturbs least."""
    times = []
    for _try in range(repeats):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def _cost_of_ticks(minis: int, girders: int) -> float:
    """Ten corridors, in which the Minis stand close enough to meet, among the girders."""
    rows = []
    for _corridor in range(10):
        rows += [("M__" * (minis // 10)).ljust(200, "_"), "S_" * 100, "W" * 200]
    game = Game(Level(tuple(row.replace("_", "W") if row.startswith("S") else row for row in rows)))
    game.terrain = game.terrain.with_girders(
        girder_between((2 * (n // 10), 3 * (n % 10) + 1), (2 * (n // 10) + 2, 3 * (n % 10) + 1)) for n in range(girders)
    )
    for walker in game.walkers:
        game.play(Wake(walker.home))
    return cpu_of(lambda: [twin.step() for twin in [game.copy()] for _tick in range(150)])


def report() -> None:
    speeds = []
    for stage in shipped_packs().stages:
        moves = stage.solution()
        seconds = Timeline(stage.level, moves).run_out().tick / SECOND
        speeds.append(seconds / cpu_of(lambda: Timeline(stage.level, moves).run_out(), 3))  # noqa: B023
    print(
        f"Girders' rules against real time: median {sorted(speeds)[len(speeds) // 2]:.0f}×, slowest {min(speeds):.0f}×"
    )
    base = _cost_of_ticks(40, 40)
    print(f"Ten times the walkers: {_cost_of_ticks(400, 40) / base:.1f}× the time per tick")
    print(f"Ten times the girders: {_cost_of_ticks(40, 400) / base:.1f}× the time per tick")
    line = Timeline(shipped_packs().stages[7].level)
    rewinds = []
    for tick in (59, 600 * SECOND - 1):
        line.seek(tick + 1)
        rewinds.append(cpu_of(lambda: (line.seek(tick), line.step()), 50))  # noqa: B023
    print(
        f"A step back after ten minutes: {rewinds[1] / rewinds[0]:.1f}× one after a second ({1000 * rewinds[1]:.1f} ms)"
    )
