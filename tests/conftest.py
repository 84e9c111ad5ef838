import os

os.environ |= {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "LANGUAGE": "en",
    "SPIELKISTE_HOST": "127.0.0.1",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "OPENBLAS_NUM_THREADS": "1",  # NumPy's idle threads spin, on cores that other tests need
}

import json
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

import tools.programs
from spielkiste.device.desktop.lettering import DesktopLettering
from spielkiste.locale import _, set_language
from spielkiste.shell.drawing import text
from tests import shortcuts
from tools.virtual_screen import PROGRAMS, VirtualScreen

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def quick_tests():
    with pytest.MonkeyPatch.context() as patch:
        shortcuts.share_pictures(patch)
        shortcuts.share_shapes_and_text(patch)
        shortcuts.share_sounds(patch)
        shortcuts.never_wait_for_the_disk(patch)
        shortcuts.collect_garbage_less_often()
        text.use_lettering(DesktopLettering())
        shortcuts.set_lasting_objects_aside()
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
def without_locks(monkeypatch):
    """For a test that saves thousands of times, and has no second copy of the app."""
    monkeypatch.setattr("spielkiste.storage.safe.SHARES_ITS_FILES", False)


@pytest.fixture
def start():
    """Starts the app, anew each time, and returns its driver."""
    from tools.driver import Driver

    shortcuts.set_lasting_objects_aside()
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
