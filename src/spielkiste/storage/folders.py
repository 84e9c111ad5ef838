"""Where the player's files live: the platform's user folders, or all under SPIELKISTE_HOME."""

import os
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

NAME = "spielkiste"
SETTINGS_FILE = "settings.json"
# All that a backup holds. Whatever else lies in our folders is left alone.
STORED = (
    SETTINGS_FILE,
    "player.json",
    "trophies.json",
    "record-notes.json",
    "players",
    "girders",
    "kniffel",
    "unicorn",
)
RESTORE_MARK = ".restored"  # see `restores`
RESTORE_JOURNAL = ".exchange"  # this folder exists while a restore is exchanging the files
STORE_PYTHON = "PythonSoftwareFoundation.Python."  # begins the package name of the Microsoft Store's Python


def data_folder() -> Path:
    return _folder(platformdirs.user_data_path)


def settings_folder() -> Path:
    return _folder(platformdirs.user_config_path)


def place_of(stored: str) -> Path:
    """Where a file or folder lies on this computer, given its path in a backup."""
    if stored == SETTINGS_FILE:
        return settings_folder() / stored
    return data_folder() / stored


def newest_first(folders: list[Path], ending: str) -> list[Path]:
    """The files in those folders whose names have that ending, case aside. A folder need not exist."""
    found = []
    for folder in folders:
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                if entry.name.lower().endswith(ending.lower()) and entry.is_file():
                    found.append((-entry.stat().st_mtime, entry.name, folder))  # negated, so the newest sorts first
    return [folder / name for _time, name, folder in sorted(found)]


def _folder(platform_folder: Callable[..., Path]) -> Path:
    if home := os.environ.get("SPIELKISTE_HOME"):
        return Path(home).expanduser().absolute()
    usual = platform_folder(NAME, appauthor=False)
    if sys.platform == "win32":
        return windows_folder(usual, Path.home(), is_store_python=STORE_PYTHON in sys.base_prefix)
    return usual


@cache
def windows_folder(usual: Path, profile: Path, is_store_python: bool) -> Path:
    """The folder to use on Windows: the usual one, or one in Saved Games.

    The Microsoft Store's Python has a private AppData, which no other program sees and which is removed with it.
    So once that Python is involved, the files move to Saved Games, where every way of installing the app finds them.
    """
    shared = profile / "Saved Games" / NAME
    if os.path.isdir(shared):
        return shared
    private = sorted(usual.parent.glob(f"Packages/{STORE_PYTHON}*/LocalCache/Local/{NAME}"), key=os.path.getmtime)
    if not is_store_python and (os.path.isdir(usual) or not private):
        return usual
    draft = shared.with_name(f"{NAME}.{os.getpid()}.part")
    try:
        draft.mkdir(parents=True, exist_ok=True)
        for source in filter(os.path.isdir, [*private, usual]):
            shutil.copytree(source, draft, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".lock", "Cache"))
        draft.rename(shared)
    except OSError:
        shutil.rmtree(draft, ignore_errors=True)
    return shared if os.path.isdir(shared) else usual
