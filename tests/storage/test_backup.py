import datetime
import errno
import hashlib
import json
import os
import shutil
import tracemalloc
import unicodedata
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest

from spielkiste.girders.play.draft import Draft, levels_folder
from spielkiste.girders.play.my_levels import my_level_files
from spielkiste.girders.rules.tiles import Tile
from spielkiste.session import Session
from spielkiste.storage.backup import exchange, manifest, packing
from spielkiste.storage.backup.exchange import UnfinishedRestoreError
from spielkiste.storage.backup.restoring import restore_backup, summary_of
from spielkiste.storage.errors import FileError
from spielkiste.storage.family import Family
from spielkiste.storage.formats import BACKUP
from spielkiste.storage.settings import open_settings
from spielkiste.work import Work

FIXTURES = Path(__file__).parents[1] / "fixtures"

needs_links = pytest.mark.skipif(os.name == "nt", reason="links need special rights")


def back_up(path):
    return Work(packing.write_backup(path)).result()


def restore(path):
    return Work(restore_backup(path)).result()


def contents(folder):
    """Without our locks and marks."""
    files = (file for file in folder.rglob("*") if file.is_file() and not file.name.startswith("."))
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def archive(path, files, version=1, checksums=None, method=zipfile.ZIP_DEFLATED):
    checksums = checksums or {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    with zipfile.ZipFile(path, "w", method) as packed:
        if version:
            packed.writestr(BACKUP.name, json.dumps({"version": version, "files": checksums}))
        for name, content in files.items():
            packed.writestr(name, content)


def full_disk(*_arguments, **_options):
    raise OSError(errno.ENOSPC, "")


@pytest.fixture(autouse=True)
def stored(home):
    shutil.copytree(FIXTURES / "format-1", home)


@pytest.fixture
def move_house(tmp_path, monkeypatch):
    def move_house():
        monkeypatch.setenv("SPIELKISTE_HOME", str(tmp_path / "new"))
        return tmp_path / "new"

    return move_house


def test_everything_moves_to_a_new_computer_and_what_was_there_is_kept(home, tmp_path, spielkiste):
    spielkiste("players", "add", "Mia")
    assert spielkiste("backup", "Umzug.zip").returncode == 0
    new = tmp_path / "new"
    spielkiste("players", "add", "Ole", SPIELKISTE_HOME=str(new))
    before = contents(new)
    done = spielkiste("restore", "Umzug.zip", SPIELKISTE_HOME=str(new))
    assert done.stdout.startswith(f"Backup of {datetime.date.today()}, ")
    assert (done.stdout.splitlines()[0].endswith(": Player 1, Mia"), done.stderr) == (True, "")
    assert contents(new) == contents(home) | {f"before-restore-1/{name}": content for name, content in before.items()}


@pytest.mark.parametrize("by_name_alone", [False, True])
def test_a_restore_is_undone_by_restoring_what_it_kept(home, tmp_path, spielkiste, by_name_alone):
    back_up(tmp_path / "wrong.zip")
    Family(pytest.fail).add("Mia")
    before = contents(home)
    kept = restore(tmp_path / "wrong.zip")
    assert [member.name for member in summary_of(kept).members] == ["Player 1", "Mia"]
    assert spielkiste("restore", kept.name if by_name_alone else kept).returncode == 0
    assert {name: content for name, content in contents(home).items() if "before-restore" not in name} == before
    assert exchange.kept_folders() == [home / "before-restore-2", kept]


def test_settings_go_to_their_own_folder_even_on_another_disk(tmp_path, monkeypatch):
    def replace_on_one_disk(source, target):
        if source.name == "settings.json":
            raise OSError(errno.EXDEV, "")
        os.replace(source, target)  # noqa: PTH105

    back_up(tmp_path / "b.zip")
    monkeypatch.setattr("spielkiste.storage.folders._folder", lambda which: tmp_path / which.__name__)
    monkeypatch.setattr(Path, "replace", replace_on_one_disk)
    restore(tmp_path / "b.zip")
    assert list(contents(tmp_path / "user_config_path")) == ["settings.json"]
    assert open_settings(pytest.fail).value.music == 35


def repacked(source, target, rename, encoding=None):
    """As a desktop might. With an encoding, the names are bytes that nothing marks."""

    class Unmarked(zipfile.ZipInfo):
        def _encodeFilenameFlags(self):  # noqa: N802
            return self.filename.encode(encoding), self.flag_bits

    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            entry = (Unmarked if encoding else zipfile.ZipInfo)()
            entry.filename = rename(name)
            new.writestr(entry, old.read(name))
        for litter in ("girders/", ".DS_Store", f"__MACOSX/._{BACKUP.name}"):
            new.writestr(litter, b"")


REPACKED = {
    "in a folder": (lambda name: f"Spielkiste 2/{name}", None),
    "split umlauts": (lambda name: unicodedata.normalize("NFD", name), None),
    "backslashes": (lambda name: "Sicherung\\" + name.replace("/", "\\"), None),
    "cp850": (lambda name: f"Grüße/{name}", "cp850"),
    "cp1252": (str, "cp1252"),
    "unmarked UTF-8": (str, "utf-8"),
}


@pytest.mark.parametrize("kind", REPACKED)
def test_a_backup_that_a_desktop_has_packed_anew_restores(home, tmp_path, move_house, kind):
    back_up(tmp_path / "b.zip")
    repacked(tmp_path / "b.zip", tmp_path / "again.zip", *REPACKED[kind])
    new = move_house()
    restore(tmp_path / "again.zip")
    assert contents(new) == contents(home)


@pytest.mark.parametrize("chosen", ["unpacked", "unpacked/Spielkiste", f"unpacked/Spielkiste/{BACKUP.name}"])
def test_an_unpacked_backup_restores(home, tmp_path, move_house, chosen):
    back_up(tmp_path / "b.zip")
    shutil.unpack_archive(tmp_path / "b.zip", tmp_path / "unpacked/Spielkiste")
    levels = tmp_path / "unpacked/Spielkiste/girders/levels"
    (levels / "Brücke.txt").rename(levels / "BrÃ¼cke.txt")
    new = move_house()
    restore(tmp_path / chosen)
    assert contents(new) == contents(home)


@needs_links
def test_what_lies_behind_a_link_is_backed_up_and_undoing_brings_the_link_back(home, tmp_path):
    cloud = tmp_path / "cloud"
    levels_folder().rename(cloud)
    levels_folder().symlink_to("../../cloud")
    (cloud / "circle").symlink_to(home / "girders")
    assert back_up(tmp_path / "b.zip") == (10, [])
    kept = restore(tmp_path / "b.zip")
    assert ([file.name for file in my_level_files()], levels_folder().is_symlink()) == (["Brücke.txt"], False)
    restore(kept)
    assert levels_folder().resolve() == cloud


@needs_links
def test_a_link_that_leads_nowhere_is_named(tmp_path, spielkiste):
    shutil.rmtree(levels_folder())
    levels_folder().symlink_to(tmp_path / "unplugged")
    done = spielkiste("--lang", "en", "backup", "b.zip")
    assert (done.returncode, "“girders/levels” is a link that leads nowhere" in done.stderr) == (0, True)


def test_a_folder_that_cannot_be_read_stops_the_backup(tmp_path, monkeypatch):
    def listdir(path, real=os.listdir):
        if str(path).endswith("levels"):
            raise PermissionError(errno.EACCES, "", path)
        return real(path)

    monkeypatch.setattr(os, "listdir", listdir)
    with pytest.raises(FileError, match="levels: no backup is made, because access is denied"):
        back_up(tmp_path / "b.zip")
    assert not (tmp_path / "b.zip").exists()


def test_a_large_backup_streams_and_shows_how_far_it_is(home, tmp_path, move_house):
    with (home / "unicorn/large.jpg").open("wb") as file:
        file.truncate(110_000_000)
    tracemalloc.start()
    packed = list(packing.write_backup(tmp_path / "b.zip"))
    new = move_house()
    unpacked = list(restore_backup(tmp_path / "b.zip"))
    most_memory = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert ((new / "unicorn/large.jpg").stat().st_size, most_memory < 20_000_000) == (110_000_000, True)
    for shares in (packed, unpacked):
        assert (shares == sorted(shares), len(set(shares)) > 100, shares[-1] > 0.99) == (True, True, True)


@pytest.mark.parametrize("work", [packing.write_backup, restore_backup])
def test_work_that_is_cancelled_leaves_no_trace(tmp_path, work):
    back_up(tmp_path / "b.zip")
    before = contents(tmp_path)
    steps = work(tmp_path / "b.zip")
    while next(steps) < 0.5:
        pass
    steps.close()
    assert (contents(tmp_path), list(tmp_path.glob("**/*.part"))) == (before, [])


def test_what_a_killed_restore_has_unpacked_is_removed_at_the_next_start(home):
    (home / ".exchange-draft/new").mkdir(parents=True)
    Session().begin()
    assert not (home / ".exchange-draft").exists()


def test_what_a_killed_backup_has_written_is_removed_by_the_next(tmp_path):
    drafts = [tmp_path / name for name in (".Spielkiste-2026-01-01.zip.1.part", ".b.zip.2.part", ".film.zip.3.part")]
    for draft in drafts:
        draft.touch()
        os.utime(draft, (1e9, 1e9))
    (tmp_path / ".b.zip.4.part").touch()  # another copy is writing it
    back_up(tmp_path / "b.zip")
    assert sorted(file.name for file in tmp_path.glob(".*.part")) == [".b.zip.4.part", ".film.zip.3.part"]


def test_a_clock_before_1980_does_not_stop_a_backup(home, tmp_path, monkeypatch):
    class Stopped(datetime.datetime):
        @classmethod
        def now(cls):
            return datetime.datetime.fromisoformat("1975-01-02").replace(hour=3)

    os.utime(home / "settings.json", (200_000, 200_000))
    with monkeypatch.context() as patch:
        patch.setattr(packing, "datetime", type("Module", (), {"datetime": Stopped}))
        back_up(tmp_path / "b.zip")
    assert summary_of(tmp_path / "b.zip").heading == "Backup of 1975-01-02, 03:00"


def test_my_levels_keep_their_order(tmp_path, move_house):
    for age, name in enumerate("CAB"):
        (levels_folder() / f"{name}.txt").write_text("MD")
        os.utime(levels_folder() / f"{name}.txt", (0, 2_000_000_000 - 100 * age))
    back_up(tmp_path / "b.zip")
    move_house()
    restore(tmp_path / "b.zip")
    assert [file.stem for file in my_level_files()] == ["C", "A", "B", "Brücke"]


@pytest.mark.parametrize("folder", ["Jörgs Spiele/girders/levels", "Documents"])
def test_a_draft_is_saved_on_the_computer_that_it_has_moved_to(home, tmp_path, move_house, folder):
    draft = Draft(pytest.fail)
    draft.save(tmp_path / folder / "Turm.txt")
    draft.paint((3, 0), Tile.WALL)
    draft.commit()
    assert home.name not in (home / "girders/draft.json").read_text(encoding="utf-8")
    back_up(tmp_path / "b.zip")
    shutil.rmtree(tmp_path / "Documents", ignore_errors=True)
    new = move_house()
    restore(tmp_path / "b.zip")
    assert Draft(pytest.fail).file == new / "girders/levels/Turm.txt"


def cut_short(path):
    back_up(path)
    path.write_bytes(path.read_bytes()[:-200])


def with_two_backups(path):
    archive(path, {f"a/{BACKUP.name}": b"", f"b/{BACKUP.name}": b""}, version=None)


OUTSIDE = ["../x", "girders/../../x", "/etc/x", "C:/x", "girders\\..\\..\\x", "logs/x"]
REFUSED = {
    "missing": (lambda path: None, "no such file"),
    "text": (lambda path: path.write_text("hello"), "not a backup"),
    "foreign": (lambda path: archive(path, {"a.jpg": b""}, version=None), "not a backup"),
    "any folder": (lambda path: (path / "girders").mkdir(parents=True), "not a backup"),
    "two in one": (with_two_backups, "several backups"),
    "cut short": (cut_short, "damaged"),
    "changed": (lambda path: archive(path, {"settings.json": b"{}"}, checksums={"settings.json": "0"}), "damaged"),
    "incomplete": (lambda path: archive(path, {}, checksums={"settings.json": "0"}), "missing"),
    "bzip2": (lambda path: archive(path, {}, method=zipfile.ZIP_BZIP2), "unpack it"),
    "newer": (lambda path: archive(path, {}, version=99), "newer version"),
    "newer inside": (lambda path: archive(path, {"players/0/trophies.json": b'{"version": 99}'}), "newer version"),
    "file and folder": (lambda path: archive(path, {"girders": b"", "girders/x": b""}), "file stands where a folder"),
} | {name: (lambda path, name=name: archive(path, {name: b""}), "outside") for name in OUTSIDE}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_bad_archive_is_refused_before_anything_is_touched(home, tmp_path, kind):
    make, cause = REFUSED[kind]
    make(tmp_path / "bad.zip")
    before = contents(tmp_path)
    with pytest.raises(FileError, match=cause):
        restore(tmp_path / "bad.zip")
    assert contents(tmp_path) == before


def test_the_limit_is_named(tmp_path, monkeypatch):
    back_up(tmp_path / "b.zip")
    monkeypatch.setattr(manifest, "MOST_FILES", 9)
    for work in (back_up, restore):
        with pytest.raises(FileError, match="at most 20 GB in 9 files"):
            work(tmp_path / "b.zip")


def test_a_backup_replaces_an_older_one_but_no_other_file(tmp_path):
    assert back_up(tmp_path / "b.zip").files == back_up(tmp_path / "b.zip").files == 10
    (tmp_path / "photos.zip").write_text("dear")
    with pytest.raises(FileError, match="left untouched"):
        back_up(tmp_path / "photos.zip")


NEW = {"settings.json": b'{"version": 1}', "girders/a": b"a", "players/00000000/b": b"b"}


@pytest.mark.parametrize("step", range(12))
@pytest.mark.parametrize("mishap", [KeyboardInterrupt(), OSError(errno.ENOSPC, "")], ids=["kill", "full disk"])
def test_an_exchange_that_stops_at_any_step_says_the_truth_and_the_next_start_ends_it(
    home, tmp_path, monkeypatch, step, mishap
):
    before, steps, said = contents(home), iter(range(step)), None
    archive(tmp_path / "b.zip", NEW)

    def stop_there(action):
        if next(steps, None) is None:
            raise mishap
        return action()

    with monkeypatch.context() as patch, suppress(KeyboardInterrupt):
        patch.setattr(exchange, "patiently", stop_there)
        try:
            restore(tmp_path / "b.zip")
        except FileError as error:
            said = error
    Session().begin()
    is_restored = step > 0
    assert contents(home) == (
        NEW | {f"before-restore-1/{name}": old for name, old in before.items()} if is_restored else before
    )
    if said:
        assert isinstance(said, UnfinishedRestoreError) is is_restored
        assert ("finishes it at its next start" if is_restored else "all is as it was") in said.cause


def test_a_backup_for_which_there_is_no_room_is_refused_at_once(tmp_path, monkeypatch):
    back_up(tmp_path / "b.zip")
    monkeypatch.setattr(shutil, "disk_usage", lambda path: type("Usage", (), {"free": 100}))
    with pytest.raises(FileError, match="the disk is full; all is as it was"):
        restore(tmp_path / "b.zip")


def test_a_full_disk_leaves_the_older_backup(tmp_path, monkeypatch):
    back_up(tmp_path / "b.zip")
    before = (tmp_path / "b.zip").read_bytes()
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(FileError, match="the disk is full"):
        back_up(tmp_path / "b.zip")
    assert (tmp_path / "b.zip").read_bytes() == before
