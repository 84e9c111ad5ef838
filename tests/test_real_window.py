"""Journeys through a real window, with a real pointer and keyboard."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from tests.unicorn.test_maps import csv, gids, tmx

TOOLS = ("Xvfb", "xdotool", "setxkbmap", "import")
SCALE = 800 / 1280


@pytest.fixture
def desktop(tmp_path):
    if not all(map(shutil.which, TOOLS)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"a real window needs {', '.join(TOOLS)}")
    screen = ["-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(["Xvfb", "-displayfd", "1", *screen], stdout=subprocess.PIPE, text=True) as server:
        desktop = Desktop(":" + server.stdout.readline().strip(), tmp_path)
        yield desktop
        if desktop.app:
            desktop.app.kill()
            desktop.app.wait()
        server.terminate()


class Desktop:
    def __init__(self, display, folder):
        self.environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "LC_ALL": "C.UTF-8"}
        self.environment["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
        self.folder, self.app = folder, None
        self.run("setxkbmap", "de")

    def run(self, *command):
        return subprocess.run(
            list(map(str, command)), env=self.environment, capture_output=True, check=True, timeout=60
        ).stdout

    def open(self, *arguments):
        command = [sys.executable, "-m", "spielkiste", "--lang", "de", "--size", "800x450", *arguments]
        self.app = subprocess.Popen(command, env=self.environment, cwd=self.folder)
        self.window = (
            self.run("xdotool", "search", "--sync", "--onlyvisible", "--pid", self.app.pid).split()[0].decode()
        )
        self.run("xdotool", "windowfocus", "--sync", self.window)

    def click(self, x, y):
        self.run(
            "xdotool",
            "mousemove",
            "--window",
            self.window,
            round(x * SCALE),
            round(y * SCALE),
            "sleep",
            0.1,
            "click",
            1,
        )

    def keys(self, *keys):
        self.run("xdotool", "key", "--delay", 120, *keys)

    def wait_for_cream(self, x, y):
        """Until a panel or a button is drawn there."""
        crop = f"1x1+{round(x * SCALE)}+{round(y * SCALE)}"
        wait_for(
            lambda: (
                min(self.run("import", "-silent", "-window", self.window, "-crop", crop, "-depth", 8, "rgb:-")) > 170
            )
        )


def wait_for(condition):
    deadline = time.monotonic() + 40
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def test_a_newcomer_solves_a_level_of_their_own_and_saves_the_score(desktop, home, tmp_path):
    (tmp_path / "Brücke.txt").write_text("M______D\nWS____SW\nWWXXXXWW\n")
    desktop.open()
    desktop.wait_for_cream(410, 664)
    desktop.click(280, 300)
    desktop.wait_for_cream(110, 660)
    desktop.click(270, 343)
    desktop.wait_for_cream(340, 672)
    desktop.click(480, 672)
    desktop.wait_for_cream(186, 400)
    desktop.keys("End", "Return")
    desktop.wait_for_cream(110, 660)
    desktop.keys("Return")
    desktop.wait_for_cream(1232, 16)
    for x, y in [(515, 366), (765, 366), (465, 316)]:
        desktop.click(x, y)
    desktop.wait_for_cream(230, 400)
    desktop.click(840, 538)
    scores = home / "girders/highscores/BrückeHighscore.txt"
    wait_for(scores.exists)
    assert scores.read_text().endswith(",1/1\n")
    desktop.click(910, 606)
    assert desktop.app.wait(30) == 0


def test_a_name_with_an_umlaut_is_typed_on_a_german_keyboard_and_the_dice_roll(desktop, home):
    desktop.open("kniffel")
    desktop.wait_for_cream(110, 660)
    desktop.click(270, 308)
    desktop.wait_for_cream(1120, 400)
    desktop.click(400, 190)
    desktop.run("xdotool", "type", "--delay", 80, "Jörg Y")
    desktop.click(480, 650)
    desktop.wait_for_cream(1200, 572)
    desktop.keys("space")
    save = home / "kniffel/game.json"
    wait_for(lambda: save.exists() and "roll " in save.read_text(encoding="utf-8"))
    assert '"name":"Jörg Y"' in save.read_text(encoding="utf-8")


def test_a_held_key_carries_the_unicorn_to_the_goal(desktop, home, tmp_path):
    (tmp_path / "stroll.tmx").write_text(tmx(csv(gids("........ ........ .U.o..G. ########")), objects=""))
    desktop.open("unicorn", "play", "stroll.tmx")
    desktop.wait_for_cream(1226, 30)
    desktop.run("xdotool", "keydown", "Right")
    wait_for((home / "unicorn/progress.json").exists)
    assert '"sweets":1' in (home / "unicorn/progress.json").read_text()
