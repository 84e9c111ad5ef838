"""A short pass on Windows' Python: python run.py test tests/wine"""

import re
import shutil

import pytest

from tests.desktop import OPTIONS
from tools import pythons, wine
from tools.programs import ROOT
from tools.virtual_screen import wait_for
from tools.wine import Wine, windows_path

pytestmark = pytest.mark.timeout(600)

CLONE = ("run.py", "pyproject.toml", "constraints.txt", "README.md", "LICENSE")
QUIT_OFTEN = """
import pygame
for _time in range(50):
    pygame.display.init()
    pygame.joystick.init()
    pygame.event.pump()
    pygame.quit()
print("still alive")
"""


@pytest.fixture(scope="session")
def python(require, tmp_path_factory):
    require(wine.PROGRAMS | pythons.MICROMAMBA)
    folder = tmp_path_factory.mktemp("windows")
    return pythons.windows_python(folder / "python", pythons.build_wheel(folder), "test")


@pytest.fixture
def prefix(python):
    return python.parents[1] / "wine"


def test_storage_and_the_commands_through_pipes(python, prefix):
    tests = ["storage", "test_stored_formats.py", "test_platforms.py"]
    with Wine(prefix) as windows:
        done = windows.run(python, "-m", "pytest", "-q", *(f"tests/{name}" for name in tests))
    assert int(re.search(rb"(\d+) passed", done.stdout)[1]) > 40


def test_a_journey_through_a_window(python, prefix, desktop, home):
    settings = {"SPIELKISTE_HOME": windows_path(home), "SDL_AUDIODRIVER": "dummy", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
    with Wine(prefix, desktop.screen.display) as windows:
        game = windows.start(python, "-m", "spielkiste", *OPTIONS, environment=settings)
        desktop.screen.focus_window("--class", "python.exe")
        desktop.click("kniffel", "start", "name 1")
        desktop.screen.run("xdotool", "type", "--delay", 80, "Jörg Y")
        desktop.click("start")
        desktop.keys("space")
        wait_for(lambda: any(b"roll " in save.read_bytes() for save in home.glob("kniffel/game.json")))
        windows.run("taskkill", "/im", "python.exe")
        game.communicate(timeout=60)
    assert (game.returncode, '"name":"Jörg Y"' in (home / "kniffel/game.json").read_text(encoding="utf-8")) == (0, True)


def test_sdl_quits_without_a_crash(python, prefix, desktop):
    """With Wine 8's XInput, one of these quits crashes while the machine is busy."""
    with Wine(prefix, desktop.screen.display) as windows:
        done = windows.run(python, "-c", QUIT_OFTEN)
    assert done.stdout.splitlines()[-1] == b"still alive"


def test_a_clone_starts_under_a_folder_with_an_umlaut(python, prefix, tmp_path):
    clone, wheels = tmp_path / "Grüne Wiese", tmp_path / "wheels"
    shutil.copytree(ROOT / "src", clone / "src")
    for name in CLONE:
        shutil.copy(ROOT / name, clone)
    needed = f"{next(python.parents[1].glob('*.whl'))}", "colorama", "hatchling", "editables"
    pythons.pip("download", "--dest", wheels, *pythons.FOR_WINDOWS, "-c", "constraints.txt", *needed)
    offline = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": windows_path(wheels), "PIP_NO_COMPILE": "0"}
    with Wine(prefix) as windows:
        by_script = windows.run(python, "run.py", "--version", folder=clone, environment=offline)
        by_command = windows.run(clone / ".venv/Scripts/spielkiste.exe", "--version")
    assert [done.stdout.startswith(b"spielkiste 1.") for done in (by_script, by_command)] == [True, True]
