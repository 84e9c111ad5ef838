"""What is measured on a process of its own: the start, and memory."""

import os
import subprocess
import sys
import tempfile

BARE = """
import os, pygame
pygame.init()
window = pygame.Window(size=(1280, 720), resizable=True, allow_high_dpi=True)
window.get_surface().fill("black")
window.flip()
os._exit(0)
"""
# Leaves once the launcher is drawn. The desktop is one on which a plain start opens a window as large as the bare one.
OURS = """
import os, pygame
from spielkiste.cli import main
from spielkiste.shell.app import App
pygame.display.get_desktop_sizes = lambda: [(1600, 900)]
draw = App.draw
App.draw = lambda app, between: (draw(app, between), os._exit(app.window.canvas.surface.size != (1280, 720)))
main()
"""
TOUR = """
import ctypes, itertools
from spielkiste.kniffel.play.players import Player
from spielkiste.girders.play.packs import campaign as girders
from spielkiste.unicorn.play.campaign import campaign as unicorn
from tools.driver import Driver

def megabytes(field):
    return next(int(line.split()[1]) for line in open("/proc/self/status") if line.startswith(field)) / 1024

driver = Driver((1920, 1080))
for lap, one, other in zip(range(56), itertools.cycle(girders()[::8]), itertools.cycle(unicorn()[::4])):
    for game, stage in (("girders", one), ("kniffel", None), ("unicorn", other)):
        driver.click(game)
        menu = driver.scene
        menu.play(stage) if stage else menu.sit_down(menu.club.start([Player("A")], "d8"))
        driver.wait(30)
        driver.app.return_to(driver.app.scenes[0])
        driver.wait(30)
    ctypes.CDLL(None).malloc_trim(0)  # the allocator may sit on 30 MB of freed surfaces, which would pass for growth
    print(megabytes("VmRSS"))
print(megabytes("VmHWM"))
"""


def _cpu(code: str, *arguments: str, **environment: str) -> float:
    child = subprocess.Popen([sys.executable, "-c", code, *arguments], env=os.environ | environment)
    _pid, status, usage = os.wait4(child.pid, 0)
    if status:
        raise RuntimeError(f"a measured process failed with {status}")
    return usage.ru_utime + usage.ru_stime


def _cold(*arguments: str) -> float:
    with tempfile.TemporaryDirectory() as home:
        return _cpu(OURS, *arguments, SPIELKISTE_HOME=home)


def report_start() -> None:
    _cpu(OURS)
    for title, arguments in (("A plain start", ()), ("A start with options", ("--size", "1280x720"))):
        tries = [(_cpu(BARE), _cpu(OURS, *arguments), _cold(*arguments)) for _try in range(15)]
        bare, warm, cold = map(min, zip(*tries, strict=True))
        print(f"{title}: {warm / bare:.2f}× a bare window ({1000 * bare:.0f} ms), {cold / bare:.2f}× with a cold cache")


def report_memory() -> None:
    """Linux with glibc only."""
    printed = subprocess.run([sys.executable, "-c", TOUR], stdout=subprocess.PIPE, text=True, check=True).stdout
    *laps, peak = map(float, printed.split())
    before, after = max(laps[1:11]), max(laps[-10:])
    print(
        f"Memory at 1080p: {peak:.0f} MB at most; {before:.0f} MB, then {after:.0f} MB after 270 more changes of scene"
    )
