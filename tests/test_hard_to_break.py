import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from spielkiste.launcher import start as launcher
from spielkiste.shell.widgets.form import Form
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


def stored(home):
    return set(json.loads((home / "girders/progress.json").read_text())["solved"])


@pytest.mark.timeout(1800)  # on Windows every kill costs a start of Python
def test_500_kills_during_saves_lose_nothing_that_was_saved(home):
    dice, confirmed = random.Random(0), set()
    with writer() as process:
        for kill in range(500):
            print(f"levels k{kill} 3", file=process.stdin)
            child = int(process.stdout.readline().removeprefix("started"))
            time.sleep(dice.uniform(0, LONGEST_SAVE))
            os.kill(child, 9)
            confirmed |= saved_until_the_end(process)
        print("levels last 1", file=process.stdin)
        confirmed |= saved_until_the_end(process)
    assert stored(home) >= confirmed >= {"last-0"}


def test_two_copies_saving_at_once_lose_nothing(home):
    with writer() as one, writer() as other:
        print("levels a 60", file=one.stdin), print("levels b 60", file=other.stdin)
        confirmed = saved_until_the_end(one) | saved_until_the_end(other)
    assert (stored(home), len(confirmed)) == (confirmed, 120)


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
    monkeypatch.setattr(launcher, "create_app", lambda size, opening: app)
    monkeypatch.setattr(launcher.LastWords, "tick", lambda self: (shown.append(self.message), app.quit()))
    monkeypatch.setattr("pygame.quit", lambda: None)
    with pytest.raises(SystemExit) as stopped:
        launcher.run(None, None, [])
    (log,) = home.glob("logs/*.log")
    assert "ZeroDivisionError: planted" in log.read_text()
    log.unlink()
    assert (left, str(log) in shown[0], str(stopped.value)) == ([True], True, shown[0])


def test_a_monkey_causes_no_error_and_can_leave_every_screen(start, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkey = Monkey(start(), tmp_path, seed=1)
    monkey.play(6000)
    assert len(monkey.seen) >= 12
