"""One run of the command: its language, and its window if it opens one."""

import gc
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from spielkiste.locale import set_language, system_language
from spielkiste.storage.settings import open_settings

if TYPE_CHECKING:
    from spielkiste.shell.app import App
    from spielkiste.shell.scene import Scene


class Session:
    def __init__(self) -> None:
        self.window_size: tuple[int, int] | None = None
        self._troubles: list[str] = []

    def read_settings(self, language: str | None = None) -> None:
        """Sets the language: the one that is asked for, or else the player's, or else the system's."""
        set_language(language or system_language())
        chosen = open_settings(self._troubles.append).value.language
        set_language(language or chosen or system_language())
        for trouble in self._troubles:
            print(trouble, file=sys.stderr)

    def open_window(self, scenes: Callable[["App"], list["Scene"]]) -> None:
        from spielkiste.launcher.start import run

        gc.freeze()  # all that is imported stays, so the collection after each screen need not look at it
        run(scenes, self.window_size, self._troubles)
