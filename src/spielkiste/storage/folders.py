"""Where the player's files live: the platform's user folders, or all under SPIELKISTE_HOME."""

import os
from collections.abc import Callable
from pathlib import Path

import platformdirs


def _folder(platform_folder: Callable[..., Path]) -> Path:
    home = os.environ.get("SPIELKISTE_HOME")
    return Path(home).expanduser().absolute() if home else platform_folder("spielkiste", appauthor=False)


def data_folder() -> Path:
    return _folder(platformdirs.user_data_path)


def settings_folder() -> Path:
    return _folder(platformdirs.user_config_path)
