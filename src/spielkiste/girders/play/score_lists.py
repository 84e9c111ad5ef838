"""The high-score lists that there are to look at, and the one that is open."""

from contextlib import suppress
from pathlib import Path

from spielkiste.girders.play import highscores
from spielkiste.girders.play.packs import Packs, PackStage
from spielkiste.girders.play.signatures import makers_of
from spielkiste.girders.play.stages import Stage
from spielkiste.storage.errors import FileError
from spielkiste.storage.family import Family, Member
from spielkiste.storage.folders import newest_first
from spielkiste.storage.names import title_in


def list_of(stage: Stage, packs: Packs) -> Path:
    if isinstance(stage, PackStage):
        return highscores.highscore_file(stage.name)
    return list_of_own_level(stage.name, packs)


def list_of_own_level(name: str, packs: Packs) -> Path:
    return highscores.highscore_file(name, is_namesake=packs.named(name.casefold()) is not None)


class ScoreLists:
    def __init__(self, packs: Packs, family: Family) -> None:
        self._packs = packs
        self._family = family
        folder = highscores.highscore_folder()
        self.files = newest_first([folder, folder / highscores.NAMESAKES], highscores.SUFFIX)
        self.shown: Path | None = None
        self.entries: list[highscores.Entry] = []
        self.makers: list[Member | None] = []  # who made each entry, if that is known
        if self.files:
            with suppress(FileError):  # the message comes when the player asks for this file
                self.open(self.files[0])

    def open(self, file: Path) -> None:
        """Raises FileError."""
        self.entries = highscores.read_entries(file)
        self.shown = file
        maker_ids = makers_of(file, self.entries, self._family.report)
        self.makers = [self._family.with_id(maker_id) for maker_id in maker_ids]

    def title_of(self, file: Path) -> str:
        name = file.name.removesuffix(highscores.SUFFIX)
        stage = self._packs.named(name)
        if stage and file.parent.name != highscores.NAMESAKES:
            return stage.title
        return title_in(name)
