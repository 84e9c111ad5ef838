"""A real window under Xvfb, with a real pointer and keyboard."""

import os
import shutil
import subprocess
import sys
import time

import pygame
import pytest

from spielkiste.locale import set_language
from tools.driver import Driver

TOOLS = ("Xvfb", "xdotool", "setxkbmap", "import")
SIZE = (800, 450)
SCALE = SIZE[0] / 1280
THUMBNAIL = (32, 18)


def require(programs, packages):
    """Skips the test where one is missing, but never in CI."""
    if not all(map(shutil.which, programs)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"install {packages}")


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


class Desktop:
    """An understudy goes through the same screens without a window. It knows where things are, and how they look."""

    def __init__(self, folder, monkeypatch):
        require(TOOLS, "xvfb, xdotool, x11-xkb-utils and imagemagick")
        screen = ["-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
        self._server = subprocess.Popen(["Xvfb", "-displayfd", "1", *screen], stdout=subprocess.PIPE, text=True)
        self.environment = os.environ | {"DISPLAY": ":" + self._server.stdout.readline().strip(), "LC_ALL": "C.UTF-8"}
        self.environment |= {"SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        self.app = None
        self.run("setxkbmap", "de")
        self.run("xdotool", "mousemove", 0, 0)  # off the window, where it would take the focus
        monkeypatch.setenv("SPIELKISTE_HOME", str(folder.with_name(f"{folder.name}-understudy")))
        monkeypatch.chdir(folder)
        set_language("de")
        self.understudy = Driver(SIZE)

    def close(self):
        self.understudy.close()
        for process in filter(None, (self.app, self._server)):
            process.terminate()
            process.communicate()

    def run(self, *command):
        words = list(map(str, command))
        return subprocess.run(words, env=self.environment, capture_output=True, check=True, timeout=60).stdout

    def open(self, *arguments):
        command = [sys.executable, "-m", "spielkiste", "--lang", "de", "--size", "800x450", *arguments]
        self.app = subprocess.Popen(command, env=self.environment)
        self.find_window("--pid", self.app.pid)

    def find_window(self, *marks):
        self.window = self.run("xdotool", "search", "--sync", "--onlyvisible", *marks).split()[0].decode()
        self.run("xdotool", "windowfocus", "--sync", self.window)

    def click_at(self, x, y):
        place = round(x * SCALE), round(y * SCALE)
        self.run("xdotool", "mousemove", "--window", self.window, *place, "sleep", 0.1, "click", 1)

    def click(self, *names):
        for name in names:
            self.wait_for_the_screen()
            self.click_at(*self.understudy.widget(name).rect.center)
            self.understudy.click(name)

    def keys(self, *keys):
        """SDL and X have the same names for these."""
        self.wait_for_the_screen()
        self.run("xdotool", "key", "--delay", 120, *keys)
        self.understudy.keys(*keys)

    def wait_for_the_screen(self):
        for _frame in range(30):
            self.understudy.wait(1)
        expected = _thumbnail(self.understudy.app.window.surface)

        def looks_the_same():
            pixels = self.run("import", "-silent", "-window", self.window, "-depth", 8, "rgb:-")
            seen = _thumbnail(pygame.image.frombytes(pixels, SIZE, "RGB"))
            return sum(abs(a - b) for a, b in zip(seen, expected, strict=True)) < 5 * len(seen)

        wait_for(looks_the_same)
        time.sleep(0.5)  # or the next press could pass for the second half of a double one


def _thumbnail(surface):
    return pygame.image.tobytes(pygame.transform.smoothscale(surface, THUMBNAIL), "RGB")
