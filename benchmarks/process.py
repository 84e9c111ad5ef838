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
# Leaves at the first frame that is shown, or with "launcher" at the first that is not the progress bar.
OURS = """
import os, sys
from spielkiste import cli
from spielkiste.shell import app, window
owner, method = (app.App, "draw") if sys.argv.pop() == "launcher" else (window.Window, "show")
original = getattr(owner, method)
setattr(owner, method, lambda *arguments, **named: (original(*arguments, **named), os._exit(0)))
sys.argv += ["--size", "1280x720"]
cli.main()
"""
TOUR = """
import itertools
from spielkiste.kniffel.players import Player
from spielkiste.girders.campaign import campaign as girders
from spielkiste.unicorn.campaign import campaign as unicorn
from tools.driver import Driver

def megabytes(field):
    return next(int(line.split()[1]) for line in open("/proc/self/status") if line.startswith(field)) / 1024

driver = Driver((1920, 1080))
for lap, one, other in zip(range(45), itertools.cycle(girders()[::8]), itertools.cycle(unicorn()[::4])):
    for game, stage in (("girders", one), ("kniffel", None), ("unicorn", other)):
        driver.click(game)
        menu = driver.scene
        menu.play(stage) if stage else menu.sit_down(menu.club.start([Player("A")], "d8"))
        driver.wait(30)
        driver.app.return_to(driver.app.scenes[0])
        driver.wait(30)
    if lap in (14, 44):
        print(megabytes("VmRSS"))
print(megabytes("VmHWM"))
"""


def _cpu(code: str, *arguments: str, **environment: str) -> float:
    child = subprocess.Popen([sys.executable, "-c", code, *arguments], env=os.environ | environment)
    _pid, status, usage = os.wait4(child.pid, 0)
    if status:
        raise RuntimeError(f"a measured process failed with {status}")
    return usage.ru_utime + usage.ru_stime


def _cold(until: str) -> float:
    with tempfile.TemporaryDirectory() as home:
        return _cpu(OURS, until, SPIELKISTE_HOME=home)


def report_start() -> None:
    _cpu(OURS, "launcher")
    tries = [(_cpu(BARE), _cpu(OURS, "launcher"), _cold("any"), _cold("launcher")) for _try in range(5)]
    bare, warm, bar, cold = map(min, zip(*tries, strict=True))
    print(f"To the launcher with a warm cache: {warm / bare:.2f}× a bare window ({1000 * bare:.0f} ms)")
    print(f"With a cold cache: {bar / bare:.2f}× to the progress bar, {cold / bare:.1f}× to the launcher")


def report_memory() -> None:
    """Linux only."""
    printed = subprocess.run([sys.executable, "-c", TOUR], stdout=subprocess.PIPE, text=True, check=True).stdout
    before, after, peak = map(float, printed.split())
    print(
        f"Memory at 1080p: {peak:.0f} MB at most; {before:.0f} MB, then {after:.0f} MB after 270 more changes of scene"
    )
