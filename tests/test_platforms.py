"""What went wrong on Windows or macOS. Those tests that need Windows run under Wine, from `tests/wine`."""

import runpy
import shutil
import subprocess
import sys
import threading
import time
from types import SimpleNamespace

import pygame
import pytest

from spielkiste import cli, platforms, windowed
from spielkiste.device.desktop.desktop import Desktop
from spielkiste.device.events import FileDropped
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.shell.sound.audio import SHELL_SOUNDS
from spielkiste.storage.errors import FileError
from spielkiste.storage.family import Family
from spielkiste.storage.folders import windows_folder
from spielkiste.storage.licences import licences
from spielkiste.storage.safe import write_file
from tools.programs import ROOT

windows_only = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows; tests/wine runs it under Wine")
PRIVATE = "Packages/PythonSoftwareFoundation.Python.3.11_x/LocalCache/Local/spielkiste"


def test_brackets_in_a_file_name_are_no_pattern(spielkiste, tmp_path):
    (tmp_path / "Level [1].txt").write_text("MD")
    (tmp_path / "Level 1.txt").write_text("M_D")
    assert spielkiste("girders", "check", "Level [1].txt", "--json").json["rows"] == ["MD"]


def test_pipes_carry_any_name_and_the_minus_sign(spielkiste, tmp_path):
    assert "Привет to play" in spielkiste("kniffel", "play", "--terminal", typed="1\n1\nПривет\n1\n").stdout
    (tmp_path / "scores.txt").write_text("−20,0/4", encoding="utf-8")
    assert "Zeile 1: „−20,0/4“" in spielkiste("--lang", "de", "girders", "scores", "scores.txt").stderr


def test_a_folder_in_place_of_a_file_is_called_a_folder(spielkiste, tmp_path):
    assert "this is a folder, not a file" in spielkiste("girders", "check", tmp_path).stderr
    with pytest.raises(FileError, match="this is a folder"):
        write_file(tmp_path, b"")


def test_saving_waits_for_a_virus_scanner_to_let_go(home):
    write_file(home / "scores", b"old")
    threading.Timer(0.3, (home / "scores").open().close).start()
    write_file(home / "scores", b"new")
    assert (home / "scores").read_bytes() == b"new"


def test_on_windows_enter_during_a_computers_turn_is_swallowed(monkeypatch):
    keys = list("x\rnext")
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(kbhit=lambda: bool(keys), getwch=lambda: keys.pop(0)))
    monkeypatch.setattr(platforms, "sys", SimpleNamespace(platform="win32"))
    platforms.wait_for_enter(60)
    assert keys == list("next")


def test_on_windows_the_language_is_that_of_the_display(monkeypatch):
    kernel32 = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0C07)
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setattr(platforms, "sys", SimpleNamespace(platform="win32"))
    assert platforms.display_language() == "de_AT"


def progress_in(folder, text):
    folder.mkdir(parents=True)
    (folder / "settings.json").write_text(text)
    return folder


@pytest.mark.parametrize("is_store_python", [True, False])
def test_what_the_stores_python_kept_to_itself_moves_to_where_every_install_finds_it(tmp_path, is_store_python):
    usual, shared = tmp_path / "Local/spielkiste", tmp_path / "Saved Games/spielkiste"
    private = progress_in(tmp_path / "Local" / PRIVATE, "mine")
    assert windows_folder(usual, tmp_path, is_store_python) == shared
    assert windows_folder(usual, tmp_path, not is_store_python) == shared
    assert [(folder / "settings.json").read_text() for folder in (shared, private)] == ["mine", "mine"]


def test_without_the_stores_python_progress_stays_in_appdata(tmp_path):
    usual = progress_in(tmp_path / "Local/spielkiste", "mine")
    assert (windows_folder(usual, tmp_path, False), (tmp_path / "Saved Games").exists()) == (usual, False)


@windows_only
def test_the_music_goes_on_while_a_dragged_window_holds_up_python(driver):
    import ctypes

    driver.app.audio.play_tune(SHELL_SOUNDS, "music-launcher")
    driver.app.audio.play("press")
    before = pygame.mixer.music.get_pos()
    ctypes.PyDLL("kernel32").Sleep(3000)  # PyDLL keeps the GIL
    time.sleep(0.05)
    assert pygame.mixer.music.get_pos() - before > 1000  # a stall would stop it where the effect ends


def test_the_screen_saver_may_start_on_a_still_screen_and_not_in_play(driver, monkeypatch):
    allowed = []
    monkeypatch.setattr(pygame.display, "set_allow_screensaver", allowed.append)
    for frame in range(60):
        driver.app.frame(frame / 60)
    assert (allowed[0], allowed[-1]) == (False, True)


def test_a_letter_with_the_command_key_is_not_for_the_game(driver):
    driver.click("kniffel", "start", "start", "roll")
    driver.wait(100)
    driver.keys("H", command=True)
    assert SavedGames(Family(pytest.fail)).last.games[-1].coached == ()
    driver.keys("H")
    assert SavedGames(Family(pytest.fail)).last.games[-1].coached == (0,)


def test_an_argument_that_macos_hands_over_as_a_dropped_file_is_ignored(driver):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file="girders"))
    desktop = Desktop((800, 450))
    reported = list(desktop.take_events())
    desktop.close()
    pygame.event.post(pygame.Event(pygame.DROPFILE, file="later"))
    reported += driver.desktop.take_events()
    assert [event.path.name for event in reported if isinstance(event, FileDropped)] == ["later"]


@pytest.mark.parametrize(
    ("failure", "shown"), [(SystemExit("a.txt: missing"), "a.txt: missing"), (ImportError("no SDL"), "no SDL")]
)
def test_without_a_console_an_error_at_start_shows_in_a_box(monkeypatch, failure, shown):
    def fail():
        raise failure

    boxes = []
    monkeypatch.setattr(cli, "main", fail)
    monkeypatch.setattr(windowed, "show_error_box", boxes.append)
    monkeypatch.setattr(windowed, "sys", SimpleNamespace(stderr=None, exit=sys.exit))
    with pytest.raises(SystemExit, match="1"):
        windowed.main()
    assert [shown in box for box in boxes] == [True]


def test_every_library_has_its_licence_and_the_apps_own_comes_first():
    texts = {licence.part: licence.text for licence in licences()}
    assert next(iter(texts.values())).startswith("MIT License")
    assert "LESSER GENERAL PUBLIC LICENSE" in texts["pygame-ce"]
    assert "SIL OPEN FONT LICENSE" in texts["fontpkg-nunito"].upper()
    assert ("mdurl" in texts, "pytest" in texts) == (True, False)


def test_a_venv_that_another_python_made_is_made_anew(tmp_path, monkeypatch):
    def create(command):
        created.append(sys.base_prefix)
        script["PYTHON"].parent.mkdir(parents=True, exist_ok=True)
        script["PYTHON"].touch()

    created, script = [], runpy.run_path(str(shutil.copy(ROOT / "run.py", tmp_path)))
    monkeypatch.setattr(subprocess, "call", create)
    for python in ("old", "old", "new"):
        monkeypatch.setattr(sys, "base_prefix", python)
        script["create_venv"]()
    assert created == ["old", "new"]
