"""The scores that there are to look at, level by level, and the page that is open."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from spielkiste.girders.play import highscores
from spielkiste.girders.play.family_records import FamilyRecord, FamilyRecords
from spielkiste.girders.play.packs import Packs
from spielkiste.girders.play.score_lists import list_of
from spielkiste.girders.play.signatures import makers_of
from spielkiste.storage.errors import FileError
from spielkiste.storage.family import Family, Member
from spielkiste.storage.folders import newest_first
from spielkiste.storage.names import title_in


class ScorePage(NamedTuple):
    """What is known of one level's scores."""

    title: str
    file: Path  # of its saved list, which need not exist
    family_bests: list[FamilyRecord]  # these need no saving


class ScorePages:
    """The levels with a saved list come first, the newest at the top. Then come all others that have a score."""

    def __init__(self, packs: Packs, family: Family) -> None:
        self._packs = packs
        self._family = family
        self._records = FamilyRecords(family)
        folder = highscores.highscore_folder()
        self.saved_files = newest_first([folder, folder / highscores.NAMESAKES], highscores.SUFFIX)
        self.pages = [self._page_for(file) for file in self.saved_files]
        for stage in packs.stages:
            file = list_of(stage, packs)
            if file not in self.saved_files and self._records.ranking(stage):
                self.pages.append(self._page_for(file))
        self.shown: ScorePage | None = None
        self.entries: list[highscores.Entry] = []
        self.makers: list[Member | None] = []  # who made each entry, if that is known
        if self.pages:
            with suppress(FileError):  # the message comes when the player asks for this file
                self.turn_to(self.pages[0])

    def turn_to(self, page: ScorePage) -> None:
        """Raises FileError."""
        if page.file in self.saved_files:
            self.open(page.file)
        else:
            self.shown = page
            self.entries = []
            self.makers = []

    def open(self, file: Path) -> None:
        """Any list, also one from elsewhere. Raises FileError."""
        self.entries = highscores.read_entries(file)
        self.shown = self._page_for(file)
        maker_ids = makers_of(file, self.entries, self._family.report)
        self.makers = [self._family.with_id(maker_id) for maker_id in maker_ids]

    def _page_for(self, file: Path) -> ScorePage:
        name = file.name.removesuffix(highscores.SUFFIX)
        stage = self._packs.named(name)
        if stage is None or file.parent.name == highscores.NAMESAKES:
            return ScorePage(title_in(name), file, [])
        is_ours = file.parent == highscores.highscore_folder()
        return ScorePage(stage.title, file, self._records.ranking(stage) if is_ours else [])
