import os

os.environ |= {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "LANGUAGE": "en",
    "SPIELKISTE_HOST": "127.0.0.1",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
}

import gc
import json
import subprocess
import sys
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

import tools.programs
from spielkiste.device.desktop import graphics
from spielkiste.device.desktop.lettering import DesktopLettering
from spielkiste.locale import _, set_language
from spielkiste.shell.drawing import text
from tools.virtual_screen import PROGRAMS, VirtualScreen

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def quick_screens():
    """Hundreds of tests open the same screens, so each picture is decoded once for all of them."""
    decoded = cache(graphics.scaled_surface)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(graphics, "scaled_surface", lambda picture, scale: decoded(picture, scale).copy())
        text.use_lettering(DesktopLettering())
        gc.freeze()  # the app collects whenever a screen closes, and need not look through pytest's objects
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own, with letters that have tripped other games."""
    folder = tmp_path / "Jörgs Spiele"
    monkeypatch.setenv("SPIELKISTE_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")  # the command changes it
    set_language("en")
    text.set_large(False)
    yield folder
    # The command and the window catch every error, so that a player sees no traceback. Its log tells of it.
    assert [log.read_text(encoding="utf-8") for log in tmp_path.glob("**/logs/crash-*.log")] == []


@pytest.fixture
def start():
    """Starts the app, anew each time, and returns its driver."""
    from tools.driver import Driver

    running = []

    def start(size=(800, 450), kind=Driver, **options):
        while running:
            running.pop().close()
        running.append(kind(size, **options))
        return running[0]

    yield start
    for driver in running:
        driver.close()


@pytest.fixture
def driver(start):
    return start()


@pytest.fixture(scope="session")
def require():
    """Skips the test where a program is missing, but never in CI."""

    def require(programs):
        try:
            tools.programs.require(programs)
        except tools.programs.MissingProgramError as error:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))

    return require


@pytest.fixture
def desktop(tmp_path, monkeypatch, require):
    from tests.desktop import Desktop

    require(PROGRAMS)
    with VirtualScreen() as screen:
        desktop = Desktop(screen, tmp_path, monkeypatch)
        yield desktop
        desktop.close()


@pytest.fixture
def spielkiste(tmp_path):
    """Runs the real command in an empty folder."""

    def run(*arguments, typed=None, **environment):
        done = subprocess.run(
            [sys.executable, "-m", "spielkiste", *map(str, arguments)],
            input=typed,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            timeout=120,
            env={name: value for name, value in (os.environ | environment).items() if value is not None},
        )
        assert "Traceback" not in done.stderr
        assert _("Sorry, something went wrong: {error}").partition("{")[0] not in done.stderr  # no log could be written
        done.json = json.loads(done.stdout) if "--json" in arguments and done.returncode == 0 else None
        return done

    return run


@pytest.fixture
def own_map(tmp_path):
    """A short stroll to the goal, past one coin."""
    from tests.unicorn.test_maps import STROLL, csv, gids, tmx

    (tmp_path / "stroll.tmx").write_text(tmx(csv(gids(STROLL)), objects=""))
    return tmp_path / "stroll.tmx"
