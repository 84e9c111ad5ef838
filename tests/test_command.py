import subprocess
import sys

import pytest


def test_the_version_is_printed(spielkiste):
    assert spielkiste("--version").stdout.startswith("spielkiste 1.")


@pytest.mark.parametrize(
    "arguments", [["chess"], ["--size", "big"], ["--size", "10x10"], ["--lang", "xx"], ["girders", "check"]]
)
def test_wrong_usage_is_status_2(spielkiste, arguments):
    assert spielkiste(*arguments).returncode == 2


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--help", "--lang", "de"], ["Aufruf:", "Drei Spiele", "Die Größe des Fensters.", "Zeigt diese Hilfe."]),
        (["--lang=de", "kniffel", "advise", "-h"], ["Vorgabe: d6", "[0<=x<=2; nötig]"]),
        (["--lang", "de", "girders", "check"], ["Fehler: Es fehlt die Angabe 'LEVEL'"]),
        (["--lang", "de", "kniffel", "advise", "12345", "--rolls-left", "x"], ["'x' ist keine gültige ganze Zahl."]),
        (["girders", "solve", "first-bridge", "--seconds", "x"], ["'x' is not a valid number."]),
        (["--lang", "de", "chess"], ["Den Befehl 'chess' gibt es nicht"]),
    ],
)
def test_help_and_complaints_about_usage_are_translated(spielkiste, arguments, words):
    done = spielkiste(*arguments)
    assert [word for word in words if word not in " ".join((done.stdout + done.stderr).split())] == []


@pytest.mark.parametrize(
    "arguments", [["--help"], ["girders", "levels"], ["kniffel", "scores"], ["unicorn", "check", "first-gallop"]]
)
def test_commands_that_print_do_not_import_pygame(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "spielkiste", *arguments]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "click" in imports
    assert "pygame" not in imports


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_without_a_display_the_player_is_pointed_to_the_terminal(spielkiste):
    done = spielkiste(DISPLAY=None, WAYLAND_DISPLAY=None, SDL_VIDEODRIVER=None)
    assert done.returncode == 1
    assert "kniffel play --terminal" in done.stderr
