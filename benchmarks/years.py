"""The launcher and the menus after ten years, against after one evening; and a large backup."""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.stored_years import TEN_YEARS, store_days
from tools.driver import Driver

TRIES = 7
BACKUP_SIZE = 500_000_000

# Each is the clicks that lead there from the launcher. Only the last one is timed.
WAYS = {
    "closing Options": ("Options", "back"),
    "back from a game": ("girders", "launcher"),
    "another player": ("player 2",),
    "the players": ("players",),
    "the toys": ("toys",),
    "Girders' menu": ("girders",),
    "Girders' level map": ("girders", "levels"),
    "Girders' own levels": ("girders", "levels", "mine"),
    "Girders' calendar": ("girders", "puzzles"),
    "Girders' high scores": ("girders", "scores"),
    "Kniffel's menu": ("kniffel",),
    "Kniffel's set-up": ("kniffel", "start"),
    "Kniffel's high scores": ("kniffel", "scores"),
    "Kniffel's statistics": ("kniffel", "scores", "statistics"),
    "Unicorn's menu": ("unicorn",),
    "Unicorn's map": ("unicorn", "start"),
    "Unicorn's album": ("unicorn", "start", "album"),
    "Unicorn's high scores": ("unicorn", "scores"),
}

START = """
import time
from tools.driver import Driver
driver = Driver()
driver.wait(1)
assert not driver.scene.animating
print(time.process_time())
"""
COMMAND = """
import atexit
from spielkiste.cli import main
atexit.register(lambda: print(next(line for line in open("/proc/self/status") if "VmHWM" in line).split()[1]))
main()
"""


def _in_home(home: Path, action: Callable[..., float], *arguments: object) -> float:
    os.environ["SPIELKISTE_HOME"] = str(home)
    return action(*arguments)


def _seconds_to_start() -> float:
    return float(subprocess.check_output([sys.executable, "-c", START]))


def _seconds_for(clicks: tuple[str, ...]) -> float:
    """From the last click until three frames have been drawn, in an app that has just been started."""
    driver = Driver()
    driver.click("player 1", *clicks[:-1])
    driver.wait(30)
    started = time.process_time()
    driver.click(clicks[-1])
    driver.wait(1)
    driver.wait(1)
    seconds = time.process_time() - started
    driver.close()
    return seconds


def report_menus() -> None:
    with tempfile.TemporaryDirectory() as folder:
        homes = {days: Path(folder, str(days)) for days in (1, TEN_YEARS)}
        for days, home in homes.items():
            _in_home(home, store_days, days)
        measures = {"the launcher, from the start": (_seconds_to_start,)}
        measures |= {name: (_seconds_for, clicks) for name, clicks in WAYS.items()}
        for name, measure in measures.items():
            tries = [[_in_home(home, *measure) for home in homes.values()] for _try in range(TRIES)]
            evening, years = map(min, zip(*tries, strict=True))
            print(f"{name}: {years / evening:.2f}× ({1000 * years:.0f} ms against {1000 * evening:.0f})", flush=True)


def report_backup() -> None:
    """Linux only. Ten years are filled up to the size with further photos, which do not pack."""
    with tempfile.TemporaryDirectory() as folder:
        home, backup = Path(folder, "home"), Path(folder, "backup.zip")
        _in_home(home, store_days, TEN_YEARS)
        for number in range(BACKUP_SIZE // 100_000):
            (home / f"unicorn/album/{number}.jpg").write_bytes(random.randbytes(100_000))
        files = [file.stat().st_size for file in home.rglob("*") if file.is_file()]
        print(f"{len(files)} files of {sum(files) / 1e6:.0f} MB")
        for command in ("backup", "restore"):
            started = time.monotonic()
            printed = subprocess.check_output([sys.executable, "-c", COMMAND, command, backup])
            seconds, megabytes = time.monotonic() - started, int(printed.split()[-1]) * 1024 / 1e6
            print(f"{command}, {backup.stat().st_size / 1e6:.0f} MB: {megabytes:.0f} MB of memory, {seconds:.0f} s")
