"""What is measured on a process of its own: the wait for a screen, and memory."""

import os
import subprocess
import sys
import tempfile
from unittest import mock

from benchmarks.screens import OPENINGS
from benchmarks.watching import COMMAND, watch
from tools.virtual_screen import VirtualScreen

TRIES = 3

BARE = """
import time, pygame
pygame.init()
window = pygame.Window(size=(1920, 1080), resizable=True, allow_high_dpi=True)
window.get_surface().fill("black")
window.flip()
print(time.process_time())
"""
# The CPU time until a screen has shown three frames, and again from a resize by one pixel, which changes the scale.
SCREEN = """
import os, sys, time
import spielkiste.cli
from benchmarks.screens import OPENINGS
from spielkiste.launcher.start import run
from spielkiste.shell.app import App
from spielkiste.shell.start import Start

draw, scales, times = App.draw, [], []

def draw_and_note(app, between):
    draw(app, between)
    scales.append(app.canvas.scale)
    if scales.count(scales[-1]) == 3:
        times.append(time.process_time())
        app.device.window.resize((1919, 1080))
    if len(times) == 2:
        print(times[0], times[1] - times[0], flush=True)
        os._exit(0)

App.draw = draw_and_note
run(OPENINGS[sys.argv[1]], Start((1920, 1080)), [])
"""
TOUR = """
import ctypes
from benchmarks.screens import OPENINGS
from tools.driver import Driver

def megabytes(field):
    return next(int(line.split()[1]) for line in open("/proc/self/status") if line.startswith(field)) / 1024

driver = Driver((1920, 1080))
for lap in range(10):
    for opening in OPENINGS.values():
        opening(driver.app)
        driver.wait(30)
        driver.app.return_to(driver.app.scenes[0])
        driver.wait(30)
    ctypes.CDLL(None).malloc_trim(0)  # the allocator may sit on 30 MB of freed surfaces, which would pass for growth
    print(megabytes("VmRSS"))
print(megabytes("VmHWM"))
"""


def printed_by(code: str, *arguments: str) -> list[float]:
    """With empty user folders."""
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"SPIELKISTE_HOME": home}
        done = subprocess.run(
            [sys.executable, "-c", code, *arguments], env=environment, stdout=subprocess.PIPE, check=True
        )
    return [float(word) for word in done.stdout.split()]


def report_launcher() -> None:
    """The wait for the first frame, under Xvfb. The two take turns, and the quickest start of each counts."""
    bare, launcher = [], []
    real_window = {"SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
    with (
        tempfile.TemporaryDirectory() as home,
        VirtualScreen("1920x1080") as screen,
        mock.patch.dict(os.environ, screen.environment | real_window),
    ):
        for _try in range(5 * TRIES):
            bare += watch(BARE, [], 1, home)
            launcher += watch(COMMAND, ["--size", "1920x1080"], 1, home)
    for title, clock in (("By the clock", "clock_seconds"), ("In CPU time", "process_seconds")):
        least_bare, least = (min(getattr(shown, clock) for shown in starts) for starts in (bare, launcher))
        print(
            f"{title}, the launcher appears after {least / least_bare:.2f}× a bare window's {1000 * least_bare:.0f} ms"
        )


def report_start() -> None:
    bare = min(printed_by(BARE)[0] for _try in range(5 * TRIES))
    print(f"A bare window: {1000 * bare:.0f} ms")
    for name in OPENINGS:
        start, resize = map(min, zip(*(printed_by(SCREEN, name) for _try in range(TRIES)), strict=True))
        print(f"{name}: {start / bare:.1f}× from the start, {resize / bare:.1f}× after a resize", flush=True)


def report_memory() -> None:
    """Linux with glibc only."""
    _first, second, *_others, last, peak = printed_by(TOUR)
    print(
        f"Memory at 1080p: {peak:.0f} MB at most; {second:.0f} MB after two laps of all screens, {last:.0f} after ten"
    )
