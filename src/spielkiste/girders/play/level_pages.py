"""“My levels”, a page at a time."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from spielkiste.girders.play.cards import Card, read_card
from spielkiste.girders.play.career import Career
from spielkiste.girders.play.level_notes import LevelNotes, read_notes
from spielkiste.girders.play.my_levels import my_level_files, my_stage
from spielkiste.pages import Page, page_of
from spielkiste.storage.errors import FileError, Report
from spielkiste.storage.names import title_in

PER_PAGE = 8


class OwnLevel(NamedTuple):
    file: Path
    card: Card | FileError  # the error, if the file cannot be read

    @property
    def title(self) -> str:
        return title_in(self.file.stem)


def read_page(career: Career, report: Report, number: int = 0) -> Page[OwnLevel]:
    """Lists the folder anew, the newest first."""
    return _page_of(career, report, my_level_files(), number)


def turn_page(career: Career, report: Report, page: Page[OwnLevel], step: int) -> Page[OwnLevel]:
    """A step of 1 leads to older levels, and -1 to newer ones."""
    return _page_of(career, report, page.all_files, page.number + step)


def _page_of(career: Career, report: Report, files: list[Path], number: int) -> Page[OwnLevel]:
    return page_of(files, number, PER_PAGE, partial(_read_own_level, career, read_notes(report)))


def _read_own_level(career: Career, notes: LevelNotes, file: Path) -> OwnLevel:
    try:
        stage = my_stage(file, notes)
    except FileError as error:
        return OwnLevel(file, error)
    return OwnLevel(file, read_card(career, stage))
