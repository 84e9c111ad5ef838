"""What differs between Windows, macOS and Linux, apart from the window and the data folder."""

import io
import locale
import os
import select
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

FORBIDS_SOME_FILE_NAMES = sys.platform == "win32"
SHARES_ITS_FILES = sys.platform != "emscripten"  # in a browser each tab has its own, and the tabs take turns
PATIENCE_SECONDS = 2
PAUSE_SECONDS = 0.02
_ERROR_ICON = 0x10


def display_language() -> str:
    """Such as de_DE, or nothing. Windows and macOS start programs without the locale variables."""
    if sys.platform == "win32":
        import ctypes

        # Not `getlocale`, which gives the format of dates and numbers.
        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        import plistlib

        try:
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return str(plistlib.loads(preferences.read_bytes())["AppleLanguages"][0])
        except (OSError, ValueError, LookupError):
            return ""
    return ""


def prepare_streams() -> None:
    """On Windows a pipe would be in a code page that has no minus sign, and few of the players' names."""
    for stream, encoding in ((sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8"), (sys.stderr, "utf-8")):
        if isinstance(stream, io.TextIOWrapper):
            if sys.platform == "win32" and not stream.isatty() and "PYTHONIOENCODING" not in os.environ:
                stream.reconfigure(encoding=encoding)
            stream.reconfigure(errors="replace")  # a name in another script must not stop an old terminal


def patiently(use_file: Callable[[], T]) -> T:
    """Windows denies a file to all others for as long as a virus scanner or a second copy has it open."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return use_file()
        except PermissionError:
            if sys.platform != "win32" or time.monotonic() > deadline:
                raise
        time.sleep(PAUSE_SECONDS)


def rename_file(file: Path, renamed: Path) -> None:
    """Windows' paths are equal if only their case differs, and Wine then renames nothing unless it takes two steps."""
    if file == renamed and file.name != renamed.name:
        halfway = file.with_name(f"{os.getpid()} renaming{file.suffix}")
        patiently(partial(file.rename, halfway))
        file = halfway
    patiently(partial(file.rename, renamed))


def wait_for_enter(seconds: float) -> None:
    """At a terminal. It swallows the line, which would otherwise answer the next question."""
    if sys.platform == "win32":
        import msvcrt

        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            if not msvcrt.kbhit():
                time.sleep(PAUSE_SECONDS)
            elif msvcrt.getwch() == "\r":
                return
    elif select.select([sys.stdin], [], [], seconds)[0]:
        input()


def drives() -> list[Path]:
    """Only Windows has them."""
    if sys.platform != "win32":
        return []
    roots = [Path(f"{letter}:/") for letter in "CDEFGHIJKLMNOPQRSTUVWXYZ"]
    return [root for root in roots if os.path.isdir(root)]


def show_error_box(message: str) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, "Spielkiste", _ERROR_ICON)
