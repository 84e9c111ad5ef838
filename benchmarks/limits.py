"""Oversized levels and maps: how long the window or a command is held up. Each runs under a cap on memory."""

import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import pygame

from benchmarks.rules import cpu_of
from spielkiste.girders.play.solver.solver import Solver
from spielkiste.girders.play.stages import Stage
from spielkiste.girders.rules.level import Level
from spielkiste.girders.screens.routes import Routes as Girders
from spielkiste.unicorn.play.campaign import find_stage
from spielkiste.unicorn.play.tiled import limits
from spielkiste.unicorn.screens.routes import Routes as Unicorn
from spielkiste.work import SLICE_SECONDS
from tools.driver import Driver

MEMORY_CAP = 2**30  # bytes of data
TILES = "ground", "start", "goal", "coin", "checkpoint"


def crowd(letter: str, count: int) -> Level:
    """Corridors of so many Minis or fires, and a Mini whose door is out of reach."""
    cells = (f"{letter}_" * count).ljust(-(-count // 100) * 200, "_")
    corridors = [row for start in range(0, len(cells), 200) for row in (cells[start : start + 200], "WWWS" * 50)]
    return Level(("D".ljust(200, "_"), "W".ljust(200, "_"), "_" * 200, "_" * 200, *corridors, "M".ljust(200, "_")))


def full_of(letter: str) -> Level:
    return Level(("MD" + letter * 198, *[letter * 200] * 199))


def tiled_map(width: int, height: int, fill: str = "0", layers: int = 1, objects: str = "") -> str:
    """A floor with a start and a goal, under so many rows of one tile."""
    rows = [[fill] * width] * (height - 3) + [["0"] * width, ["0", "2", *["0"] * (width - 3), "3"], ["1"] * width]
    layer = f'<layer><data encoding="csv">{",".join(",".join(row) for row in rows)}</data></layer>'
    tiles = "".join(f'<tile id="{number}" type="{name}"/>' for number, name in enumerate(TILES))
    head = (
        f'<map width="{width}" height="{height}" tilewidth="1" tileheight="1"><tileset firstgid="1">{tiles}</tileset>'
    )
    return f"{head}{layer * layers}<objectgroup>{objects}</objectgroup></map>"


def _frame_times(driver: Driver, frames: int) -> list[float]:
    driver.wait(15)
    return [cpu_of(lambda: driver.wait(1), repeats=1) for _frame in range(frames)]


def _in_the_window(folder: Path) -> Iterator[tuple[str, float]]:
    driver = Driver((1920, 1080))
    for name, level in {
        "40 fires": crowd("F", 40),
        "400 Minis": crowd("M", 400),
        "4000 Minis": crowd("M", 4000),
    }.items():
        driver.open(Girders).play(Stage(name, level))
        yield f"A frame with {name}", max(_frame_times(driver, 30))
        driver.click("girders.hint", "show")
        yield f"A frame during a hint with {name}", max(_frame_times(driver, 200))
    for letter in "WSCTRX":
        driver.open(Girders).play(Stage(letter, full_of(letter)))
        driver.click_at((640, 360))
        yield f"A frame of 200 × 200 tiles of {letter}", max(_frame_times(driver, 30))
    driver.open(Girders).play(Stage("long", crowd("F", 40)))
    driver.scene.timeline.seek(10 * 60 * 60)
    driver.keys("Escape")
    yield "Rewinding from the end of ten minutes", cpu_of(lambda: driver.click("rewind"), repeats=1)
    hunters = '<object type="hunter" x="7" y="9"/>' * limits.ENEMIES_TOGETHER.most
    (folder / "hunters.tmx").write_text(tiled_map(60, 10, objects=hunters))
    driver.open(Unicorn).play(find_stage(folder / "hunters.tmx"))
    yield f"A frame with {limits.ENEMIES_TOGETHER.most} hunters in one spot", max(_frame_times(driver, 200))
    driver.close()


def _solver_slices() -> Iterator[tuple[str, float]]:
    for count in (400, 4000):
        work_a_slice = partial(Solver(crowd("M", count)).work_for, SLICE_SECONDS)
        yield f"The solver's longest slice with {count} Minis", max(cpu_of(work_a_slice, 1) for _slice in range(300))


def _commands(folder: Path) -> Iterator[tuple[str, float]]:
    def timed(content: str, *arguments: str) -> tuple[str, float]:
        (folder / "input").write_text(content)
        start = time.perf_counter()
        done = subprocess.run(
            [sys.executable, "-m", "spielkiste", *arguments], cwd=folder, capture_output=True, text=True
        )
        last_words = done.stderr.splitlines()[-1:] or ["done"]
        return f"{' '.join(arguments)}: {last_words[0]}", time.perf_counter() - start

    yield timed("\n".join(crowd("M", 4000).rows), "girders", "solve", "input", "--seconds", "1")
    yield timed(tiled_map(2000, 500, "1"), "unicorn", "map", "input", "-o", "map.png")
    yield timed(tiled_map(1000, 100, "1"), "unicorn", "map", "input", "-o", "map.png")
    refused = [
        tiled_map(2000, 500, "4", layers=8),
        tiled_map(2000, 500, "1", layers=9),
        tiled_map(2000, 500, "1", layers=8, objects='<object type="hunter" x="7" y="499"/>' * 2000),
        tiled_map(2000, 10, "5"),
        tiled_map(60, 10, objects='<object type="coin"/>' * 2001),
        tiled_map(60, 10, objects='<object type="ground" width="1e8" height="1e8"/>'),
    ]
    for content in refused:
        yield timed(content, "unicorn", "check", "input")


def report() -> None:
    """Times are also given in full-screen blits, to compare between machines."""
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
    source, target = pygame.Surface((1920, 1080)), pygame.Surface((1920, 1080))
    blit = cpu_of(lambda: target.blit(source), repeats=50)
    with tempfile.TemporaryDirectory() as scratch:
        for measures in (_in_the_window(Path(scratch)), _solver_slices(), _commands(Path(scratch))):
            for name, seconds in measures:
                print(f"{name}: {1000 * seconds:.0f} ms, {seconds / blit:.0f} blits", flush=True)
