"""The app in a real window."""

import subprocess
import sys
import time

from PIL import Image

from spielkiste.locale import set_language
from tools.driver import Driver
from tools.virtual_screen import wait_for

SIZE = (800, 450)
SCALE = SIZE[0] / 1280
THUMBNAIL = (32, 18)
OPTIONS = ("--lang", "de", "--size", "800x450")


class Desktop:
    """An understudy goes through the same screens without a window. It knows where things are, and how they look."""

    def __init__(self, screen, folder, monkeypatch):
        self.screen, self.app = screen, None
        monkeypatch.setenv("SPIELKISTE_HOME", str(folder.with_name(f"{folder.name}-understudy")))
        monkeypatch.chdir(folder)
        set_language("de")
        self.understudy = Driver(SIZE)

    def close(self):
        self.understudy.close()
        if self.app:
            self.app.kill()
            self.app.wait()

    def open(self, *arguments):
        environment = self.screen.environment | {"SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        self.app = subprocess.Popen([sys.executable, "-m", "spielkiste", *OPTIONS, *arguments], env=environment)
        self.screen.focus_window("--pid", self.app.pid)

    def click_at(self, x, y):
        self.screen.click(x * SCALE, y * SCALE)
        self.understudy.click_at((x, y))

    def click(self, *names):
        for name in names:
            self.wait_for_the_screen()
            self.click_at(*self.understudy.widget(name).rect.centre)

    def keys(self, *keys):
        """SDL and X have the same names for these."""
        self.wait_for_the_screen()
        self.screen.keys(*keys)
        self.understudy.keys(*keys)

    def wait_for_the_screen(self):
        for _frame in range(30):
            self.understudy.wait(1)
        expected = _thumbnail(self.understudy.picture())

        def looks_the_same():
            seen = _thumbnail(Image.frombytes("RGB", SIZE, self.screen.pixels()))
            return sum(abs(a - b) for a, b in zip(seen, expected, strict=True)) < 5 * len(seen)

        wait_for(looks_the_same)
        time.sleep(0.5)  # or the next press could pass for the second half of a double one


def _thumbnail(picture):
    return picture.resize(THUMBNAIL, Image.Resampling.BOX).tobytes()
