"""Girders' puzzles: python -m benchmarks.girders_puzzles months | series | speed CHECKOUT"""

import datetime
import random
import statistics
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from spielkiste.girders.play.puzzles.generator import proven_draft
from spielkiste.girders.play.puzzles.grades import Difficulty
from spielkiste.girders.play.puzzles.proof import wins_without
from spielkiste.girders.play.puzzles.proven import Proven
from spielkiste.girders.play.puzzles.puzzle import PuzzleId
from spielkiste.girders.play.solver.limits import NO_LIMITS
from spielkiste.girders.play.solver.polish import Polisher, girders_in, with_one_late
from spielkiste.girders.play.solver.rehearsal import Moves
from spielkiste.girders.play.solver.search import Search
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.girder import Girder, girder_between
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.moves import Build
from spielkiste.girders.rules.tiles import Tile
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.work import Work

FIRST_DAY = datetime.date(2027, 1, 1)
DAYS = 365
FOUR_WEEKS = 28
NUMBERS = range(1, 101)
CROWD = 3
THINGS = (Tile.FIRE, Tile.CANNON, Tile.TRAMPOLINE, Tile.KEY, Tile.STAR, Tile.RESOURCE)
LONGER_STEPS = 50_000
# Reads a number and a difficulty, makes that puzzle as the command does, and answers with the CPU time.
MAKER = """
import contextlib, io, sys, time
from spielkiste.girders.cli import command
for line in sys.stdin:
    number, difficulty = line.split()
    start = time.process_time()
    with contextlib.redirect_stdout(io.StringIO()):
        command.main(["generate", "--seed", number, "--difficulty", difficulty], standalone_mode=False)
    print(time.process_time() - start, flush=True)
"""

Day = list[Proven]  # its medium and its hard puzzle


def months() -> None:
    """The worst of all runs of four weeks in a year."""
    dates = [FIRST_DAY + datetime.timedelta(days) for days in range(DAYS)]
    year = [[_made(PuzzleId(date, Difficulty.MEDIUM)), _made(PuzzleId(date, Difficulty.HARD))] for date in dates]
    counts = [_counted(year[first : first + FOUR_WEEKS]) for first in range(DAYS - FOUR_WEEKS + 1)]
    for what in counts[0]:
        print(f"{what}: {min(count[what] for count in counts)} to {max(count[what] for count in counts)}")
    repeats = [
        today
        for today, tomorrow in pairwise(year)
        if any(set(one.ideas) & set(other.ideas) for one, other in zip(today, tomorrow, strict=True))
    ]
    print(f"Days on which a difficulty has an idea of the day before: {len(repeats)}")


def _counted(days: list[Day]) -> dict[str, int]:
    named = Counter(idea for day in days for idea in {puzzle.ideas[0] for puzzle in day})
    with_second = Counter(idea for day in days for idea in {idea for puzzle in day for idea in puzzle.ideas})
    counts = {
        "Ideas": len(named),
        "Days of the commonest idea": max(named.values()),
        "The same, with the second ideas of hard puzzles": max(with_second.values()),
        "Days with a crowd": len([day for day in days if any(_has(puzzle, Tile.MINI, CROWD) for puzzle in day)]),
        "Heights": len({puzzle.level.height for day in days for puzzle in day}),
    }
    for thing in THINGS:
        counts[f"Days with a {thing.name.lower()}"] = len([day for day in days if any(_has(p, thing) for p in day)])
    return counts


def _has(puzzle: Proven, tile: Tile, at_least: int = 1) -> bool:
    return len(puzzle.level.cells(tile)) >= at_least


def series() -> None:
    """The first hundred of each difficulty, and what the solver finds in them with more steps and no haste."""
    openings = Counter()
    for difficulty in Difficulty:
        shapes, girders = Counter(), Counter()
        with_another_way = with_a_way_round = with_fewer = 0
        for number in NUMBERS:
            puzzle_id = PuzzleId(number, difficulty)
            dice = random.Random(f"{number}/{difficulty}")
            draft, solution = Work(proven_draft(dice, puzzle_id.day, difficulty)).result()
            for moves in (solution, *with_one_late(solution)):
                assert Timeline(draft.level, moves).run_out().all_saved
            openings[tuple(_girders_of(solution)[:3])] += 1
            shapes[draft.shape] += 1
            girders[girders_in(solution)] += 1
            ways = list(_ways(draft.level))
            with_another_way += any(way != set(_girders_of(solution)) for way in ways)
            with_fewer += any(len(way) < girders_in(solution) for way in ways)
            searches = [wins_without(draft, idea, LONGER_STEPS, limits=NO_LIMITS) for idea in draft.ideas]
            with_a_way_round += any(Work(search).result() for search in searches)
        print(f"{difficulty}: {dict(shapes)}; girders {dict(sorted(girders.items()))}")
        print(f"  another way: {with_another_way}; fewer girders: {with_fewer}; without an idea: {with_a_way_round}")
    print(f"{len(openings)} different openings of three builds in {openings.total()} puzzles")


def _ways(level: Level) -> Iterator[set[Girder]]:
    """The girders of the first wins, without the needless ones."""
    search = Search(Game(level))
    wins = 0
    for plan in search.plans():
        if plan:
            polisher = Polisher(search.start, plan)
            Work(polisher.drop_needless()).result()
            yield set(_girders_of(polisher.moves))
            wins += 1
        if search.steps > LONGER_STEPS or wins == 20:
            return


def _girders_of(moves: Moves) -> list[Girder]:
    return [girder_between(move.one, move.other) for _tick, move in moves if isinstance(move, Build)]


def _made(puzzle_id: PuzzleId) -> Proven:
    return Work(puzzle_id.generated()).result()


def speed(checkout: str) -> None:
    """This checkout and the other, in which `python3 run.py setup` has been run, take turns puzzle by puzzle."""
    makers = [_maker(Path(__file__).parents[1]), _maker(Path(checkout))]
    for difficulty in Difficulty:
        times = [[_seconds(maker, number, difficulty) for maker in makers] for number in NUMBERS]
        ours, theirs = zip(*times, strict=True)
        for name, measure in (("median", statistics.median), ("at worst", max)):
            print(f"{difficulty}, {name}: {measure(ours):.2f} s, {measure(ours) / measure(theirs):.2f}×")
    for maker in makers:
        maker.communicate()


def _maker(checkout: Path) -> subprocess.Popen[str]:
    python = checkout / ".venv/bin/python"
    return subprocess.Popen([python, "-c", MAKER], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def _seconds(maker: subprocess.Popen[str], number: int, difficulty: Difficulty) -> float:
    print(number, difficulty, file=maker.stdin, flush=True)
    return float(maker.stdout.readline())


if __name__ == "__main__":
    part, *arguments = sys.argv[1:]
    {"months": months, "series": series, "speed": speed}[part](*arguments)
