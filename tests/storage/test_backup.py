import hashlib
import json
import shutil
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest

from spielkiste.session import Session
from spielkiste.storage import backup, exchange
from spielkiste.storage.errors import FileError
from spielkiste.storage.settings import open_settings

FIXTURES = Path(__file__).parents[1] / "fixtures"


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and file.name != ".lock")
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def archive(path, files, version=1, checksums=None):
    checksums = checksums or {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as packed:
        if version:
            packed.writestr(backup.MANIFEST, json.dumps({"version": version, "files": checksums}))
        for name, content in files.items():
            packed.writestr(name, content)


@pytest.fixture(autouse=True)
def stored(home):
    shutil.copytree(FIXTURES / "format-1", home)


def test_everything_moves_to_a_new_computer_and_what_was_there_is_kept(home, tmp_path, spielkiste):
    spielkiste("players", "add", "Mia")
    assert spielkiste("backup", "Umzug.zip").returncode == 0
    new = tmp_path / "new"
    spielkiste("players", "add", "Ole", SPIELKISTE_HOME=str(new))
    before = contents(new)
    assert spielkiste("restore", "Umzug.zip", SPIELKISTE_HOME=str(new)).returncode == 0
    assert contents(new) == contents(home) | {f"before-restore-1/{name}": content for name, content in before.items()}


def test_settings_go_to_their_own_folder_where_there_is_one(tmp_path, monkeypatch):
    backup.write_backup(tmp_path / "b.zip")
    monkeypatch.setattr("spielkiste.storage.folders._folder", lambda which: tmp_path / which.__name__)
    backup.restore_backup(tmp_path / "b.zip")
    assert list(contents(tmp_path / "user_config_path")) == ["settings.json"]
    assert open_settings(pytest.fail).value.music == 35


def cut_short(path):
    backup.write_backup(path)
    path.write_bytes(path.read_bytes()[:-200])


OUTSIDE = ["../x", "girders/../../x", "/etc/x", "C:/x", "girders\\..\\..\\x", "logs/x"]
REFUSED = {
    "text": (lambda path: path.write_text("hello"), "not a backup"),
    "foreign": (lambda path: archive(path, {"a.jpg": b""}, version=None), "not a backup"),
    "cut short": (cut_short, "damaged"),
    "changed": (lambda path: archive(path, {"settings.json": b"{}"}, checksums={"settings.json": "0"}), "damaged"),
    "incomplete": (lambda path: archive(path, {}, checksums={"settings.json": "0"}), "damaged"),
    "newer": (lambda path: archive(path, {}, version=2), "newer version"),
    "newer inside": (lambda path: archive(path, {"kniffel/game.json": b'{"version": 2}'}), "newer version"),
    "oversized": (lambda path: archive(path, {"girders/x": bytes(backup.SIZE_LIMIT + 1)}), "at most 100 MB"),
    "file and folder": (lambda path: archive(path, {"girders": b"", "girders/x": b""}), "file stands where a folder"),
} | {name: (lambda path, name=name: archive(path, {name: b""}), "outside") for name in OUTSIDE}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_bad_archive_is_refused_before_anything_is_touched(home, tmp_path, kind):
    make, cause = REFUSED[kind]
    make(tmp_path / "bad.zip")
    before = contents(tmp_path)
    with pytest.raises(FileError, match=cause):
        backup.restore_backup(tmp_path / "bad.zip")
    assert contents(tmp_path) == before


def test_a_backup_replaces_an_older_one_but_no_other_file(tmp_path):
    assert backup.write_backup(tmp_path / "b.zip") == backup.write_backup(tmp_path / "b.zip") == 10
    (tmp_path / "photos.zip").write_text("dear")
    with pytest.raises(FileError, match="left untouched"):
        backup.write_backup(tmp_path / "photos.zip")


@pytest.mark.parametrize("step", range(12))
def test_an_exchange_that_stops_at_any_step_is_finished_at_the_next_start(home, monkeypatch, step):
    before, steps = contents(home), iter(range(step))
    new = {"settings.json": b'{"version": 1}', "girders/a": b"a", "players/00000000/b": b"b"}

    def stop_there(action):
        if next(steps, None) is None:
            raise KeyboardInterrupt
        return action()

    with monkeypatch.context() as patch, suppress(KeyboardInterrupt):
        patch.setattr(exchange, "patiently", stop_there)
        exchange.exchange_all(new)
    Session().begin()
    assert contents(home) == (
        new | {f"before-restore-1/{name}": old for name, old in before.items()} if step else before
    )
