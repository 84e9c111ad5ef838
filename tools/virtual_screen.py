"""A screen under Xvfb, with a real pointer and keyboard."""

import os
import subprocess
import time
from collections.abc import Callable

from tools.programs import require, run

PROGRAMS = {"Xvfb": "xvfb", "xdotool": "xdotool", "setxkbmap": "x11-xkb-utils", "import": "imagemagick"}
PATIENCE = 60  # seconds


def wait_for(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"still waiting for {condition}")
        time.sleep(0.1)


class VirtualScreen:
    """Use it in a `with`."""

    def __init__(self, size: str = "1280x720") -> None:
        self._size = size

    def __enter__(self) -> "VirtualScreen":
        require(PROGRAMS)
        options = ["-displayfd", "1", "-screen", "0", f"{self._size}x24", "-nolisten", "tcp", "-noreset"]
        self._server = subprocess.Popen(["Xvfb", *options], stdout=subprocess.PIPE, text=True)
        self.display = ":" + self._server.stdout.readline().strip()
        self.environment = os.environ | {"DISPLAY": self.display, "LC_ALL": "C.UTF-8"}
        self.window = ""
        self.run("setxkbmap", "de")  # or typed umlauts get lost
        self.run("xdotool", "mousemove", 0, 0)  # off any window, in which it would take the focus
        return self

    def __exit__(self, *_error: object) -> None:
        self._server.terminate()
        self._server.communicate()

    def run(self, *command: object) -> bytes:
        return run(*command, environment=self.environment, seconds=PATIENCE).stdout

    def focus_window(self, *marks: object) -> None:
        """Waits for one, by `xdotool search`'s options."""
        self.window = self.run("xdotool", "search", "--sync", "--onlyvisible", *marks).split()[-1].decode()
        self.run("xdotool", "windowfocus", "--sync", self.window)

    def click(self, x: float, y: float) -> None:
        self.run("xdotool", "mousemove", "--window", self.window, round(x), round(y), "sleep", 0.1, "click", 1)

    def keys(self, *keys: str) -> None:
        self.run("xdotool", "key", "--delay", 120, *keys)

    def pixels(self) -> bytes:
        """The window's, as RGB."""
        return self.run("import", "-silent", "-window", self.window, "-depth", 8, "rgb:-")
