import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from spielkiste.launcher import start as launcher
from spielkiste.shell.start import Start
from spielkiste.shell.widgets.dialogs import LastWords
from spielkiste.shell.widgets.form import Form
from spielkiste.storage.backup.exchange import finish_exchange
from spielkiste.storage.family import Family
from tools.monkey import Monkey

WRITER = Path(__file__).with_name("writer.py")
LONGEST_SAVE = 0.05 if os.name == "nt" else 0.012  # seconds, of three in a row


def writer():
    return subprocess.Popen(
        [sys.executable, WRITER], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
    )


def saved_until_the_end(process):
    lines = [line.split() for line in iter(process.stdout.readline, "ended\n")]
    assert "trouble" not in [words[0] for words in lines]
    return {words[1] for words in lines if words[0] == "saved"}


def levels_in(home):
    return set(json.loads((home / "girders/progress.json").read_text())["solved"])


def players_in(home):
    return {member.name for member in Family(pytest.fail).everyone[1:]}


def backups_in(home):
    """The one that is restored, and those that are kept aside. None may be a mixture."""
    finish_exchange()
    found = set()
    for folder in (home, *home.glob("before-restore-*")):
        files = [folder / name for name in ("settings.json", "girders/a", "kniffel/b", "players/c/d")]
        marks = {file.read_text() if file.exists() else None for file in files}
        assert len(marks) == 1, folder
        found |= marks - {None}
    return found


STORED = {"levels": levels_in, "players": players_in, "restore": backups_in}


@pytest.mark.timeout(1800)  # on Windows every kill costs a start of Python
@pytest.mark.parametrize(("job", "kills", "slowness"), [("levels", 500, 1), ("players", 60, 2), ("restore", 100, 3)])
def test_kills_during_saves_lose_nothing_that_was_saved(home, job, kills, slowness):
    dice, confirmed = random.Random(0), set()
    with writer() as process:
        for kill in range(kills):
            print(f"{job} k{kill} 3", file=process.stdin)
            child = int(process.stdout.readline().removeprefix("started"))
            time.sleep(dice.uniform(0, slowness * LONGEST_SAVE))
            os.kill(child, 9)
            confirmed |= saved_until_the_end(process)
        print(f"{job} last 1", file=process.stdin)
        confirmed |= saved_until_the_end(process)
    assert STORED[job](home) >= confirmed >= {"last-0"}


@pytest.mark.parametrize(("job", "count"), [("levels", 60), ("players", 15), ("restore", 20)])
def test_two_copies_saving_at_once_lose_nothing(home, job, count):
    with writer() as one, writer() as other:
        print(f"{job} a {count}", file=one.stdin), print(f"{job} b {count}", file=other.stdin)
        confirmed = saved_until_the_end(one) | saved_until_the_end(other)
    assert (STORED[job](home), len(confirmed)) == (confirmed, 2 * count)


def test_play_goes_on_where_nothing_can_be_saved(home, start):
    home.write_text("a file where the data folder should be")
    driver = start()
    driver.click("kniffel", "Start game", "Start game", "roll")
    assert driver.scene.match.game.dice
    assert list(driver.app.notices.showing) == ["game.json: not saved, because a file stands where a folder should be"]


def test_an_unexpected_error_is_logged_shown_and_leaves_scenes_to_save(home, start, monkeypatch):
    class Faulty(Form):
        def tick(self):
            raise ZeroDivisionError("planted")

        def leave(self):
            left.append(True)

    left, shown, app = [], [], start().app
    app.push(Faulty(app, app.scene.theme))
    monkeypatch.setattr(launcher, "create_app", lambda *arguments: app)
    monkeypatch.setattr(LastWords, "tick", lambda self: (shown.append(self.message), app.quit()))
    monkeypatch.setattr(launcher, "open_desktop", lambda size: app.device)
    monkeypatch.setattr(launcher, "shut_down", lambda: None)
    with pytest.raises(SystemExit) as stopped:
        launcher.run(None, Start(), [])
    (log,) = home.glob("logs/*.log")
    assert "ZeroDivisionError: planted" in log.read_text()
    log.unlink()
    assert (left, str(log) in shown[0], str(stopped.value)) == ([True], True, shown[0])


def test_pictures_that_cannot_be_loaded_end_the_app_with_a_message(home, driver, monkeypatch):
    monkeypatch.setattr(launcher, "open_desktop", lambda size: driver.desktop)
    monkeypatch.setattr(launcher, "shut_down", lambda: None)
    monkeypatch.setattr(driver.desktop.graphics, "load", lambda wanted, loaded: 1 / 0)
    with pytest.raises(SystemExit, match="Sorry, something went wrong"):
        launcher.run(None, Start(), [])
    (log,) = home.glob("logs/*.log")
    assert "ZeroDivisionError" in log.read_text()
    log.unlink()


def test_a_monkey_causes_no_error_and_can_leave_every_screen(start, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkey = Monkey(start(), tmp_path, seed=1)
    monkey.play(6000)
    assert len(monkey.seen) >= 12


def test_a_small_child_can_do_no_worse_than_the_monkey(start, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    family = Family(pytest.fail)
    family.change(family.current, "Mia", "fox", small=True)
    monkey = Monkey(start(), tmp_path, seed=3)
    monkey.play(3000)
    assert "SmallPlay" in monkey.seen
