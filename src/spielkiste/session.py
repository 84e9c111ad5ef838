"""One run of the command: its language, and its window if it opens one."""

import sys

from spielkiste.commands import Opening
from spielkiste.locale import languages, set_language, system_language
from spielkiste.storage.settings import open_settings


class Session:
    def __init__(self) -> None:
        self.window_size: tuple[int, int] | None = None
        self._troubles: list[str] = []

    def read_settings(self, language: str | None = None) -> None:
        """Sets the language: the one that is asked for, or else the player's, or else the system's."""
        set_language(language or system_language())
        chosen = open_settings(self._troubles.append).value.language
        if language is None and chosen is not None and chosen in languages():
            set_language(chosen)
        for trouble in self._troubles:
            print(trouble, file=sys.stderr)

    def open_window(self, opening: Opening | None = None) -> None:
        from spielkiste.launcher.start import run  # only now, so that the commands that print need no pygame

        run(opening, self.window_size, self._troubles)
