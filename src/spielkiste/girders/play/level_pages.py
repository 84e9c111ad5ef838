"""“My levels”, a page at a time. Only the files of one page are read, however many there are."""

from pathlib import Path
from typing import NamedTuple

from spielkiste.girders.play.cards import Card, read_card
from spielkiste.girders.play.career import Career
from spielkiste.girders.play.level_notes import LevelNotes, read_notes
from spielkiste.girders.play.my_levels import my_level_files, my_stage
from spielkiste.storage.errors import FileError, Report
from spielkiste.storage.names import title_in

PER_PAGE = 8


class OwnLevel(NamedTuple):
    file: Path
    card: Card | FileError  # the error, if the file cannot be read

    @property
    def title(self) -> str:
        return title_in(self.file.stem)


class Page(NamedTuple):
    number: int  # from 0
    levels: list[OwnLevel]
    all_files: list[Path]  # of every page, the newest first

    @property
    def has_newer(self) -> bool:
        return self.number > 0

    @property
    def has_older(self) -> bool:
        return len(self.all_files) > (self.number + 1) * PER_PAGE


def read_page(career: Career, report: Report, number: int = 0) -> Page:
    """Lists the folder anew. If there is no page of that number, it returns the last one."""
    files = my_level_files()
    last_page = max(len(files) - 1, 0) // PER_PAGE
    return _page_of(career, read_notes(report), files, min(number, last_page))


def turn_page(career: Career, report: Report, page: Page, step: int) -> Page:
    """A step of 1 leads to older levels, and -1 to newer ones."""
    return _page_of(career, read_notes(report), page.all_files, page.number + step)


def _page_of(career: Career, notes: LevelNotes, files: list[Path], number: int) -> Page:
    first = number * PER_PAGE
    levels = [_read_own_level(career, notes, file) for file in files[first : first + PER_PAGE]]
    return Page(number, levels, files)


def _read_own_level(career: Career, notes: LevelNotes, file: Path) -> OwnLevel:
    try:
        stage = my_stage(file, notes)
    except FileError as error:
        return OwnLevel(file, error)
    return OwnLevel(file, read_card(career, stage))
