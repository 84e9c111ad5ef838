"""The high-score lists that there are to look at, and the one that is open."""

from contextlib import suppress
from pathlib import Path

from spielkiste.girders.play import highscores
from spielkiste.girders.play.packs import Packs
from spielkiste.storage.errors import FileError
from spielkiste.storage.names import title_in


class ScoreLists:
    def __init__(self, packs: Packs) -> None:
        self._packs = packs
        self.files: list[Path] = []  # those that the game has saved, the newest first
        self.shown: Path | None = None
        self.entries: list[highscores.Entry] = []
        with suppress(OSError):
            found = highscores.highscore_folder().rglob(f"*{highscores.SUFFIX}")
            self.files = sorted(found, key=lambda file: -file.stat().st_mtime)
        if self.files:
            with suppress(FileError):  # the message comes when the player asks for this file
                self.open(self.files[0])

    def open(self, file: Path) -> None:
        """Raises FileError."""
        self.entries, self.shown = highscores.read_entries(file), file

    def title_of(self, file: Path) -> str:
        name = file.name.removesuffix(highscores.SUFFIX)
        stage = self._packs.named(name)
        return stage.title if stage and file.parent.name != highscores.NAMESAKES else title_in(name)
