"""Runs the real command in a process of its own, and notes the clocks whenever its window shows a frame.

It knows nothing of the app's insides, so it can measure another checkout, such as a release, in the same run.
"""

import json
import os
import subprocess
import time
from pathlib import Path
from typing import NamedTuple

THIS_CHECKOUT = Path(__file__).parents[1]

WATCHER = """
import os, time, pygame

class Window(pygame.Window):
    def flip(self):
        super().flip()
        shown.append((time.process_time(), time.thread_time(), time.time() - float(os.environ["STARTED"])))
        if len(shown) == int(os.environ["FRAMES"]):
            print([list(clocks) for clocks in shown], flush=True)
            os._exit(0)

pygame.Window, shown = Window, []
"""
COMMAND = """
from spielkiste.cli import main
main()
"""


class Shown(NamedTuple):
    process_seconds: float  # of CPU time since the start, in all threads
    thread_seconds: float  # the same without the mixer's thread
    clock_seconds: float  # since the process was started


def watch(code: str, arguments: list[str], frames: int, home: str, checkout: Path = THIS_CHECKOUT) -> list[Shown]:
    environment = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", **os.environ}
    environment |= {"SPIELKISTE_HOME": home, "FRAMES": str(frames), "PYTHONPATH": str(checkout / "src")}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
    python = checkout / ".venv/bin/python"  # its own, as a release may need other libraries
    command = [str(python), "-c", WATCHER + code, *arguments]
    environment["STARTED"] = str(time.time())
    done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True)
    return [Shown(*clocks) for clocks in json.loads(done.stdout.splitlines()[-1])]
