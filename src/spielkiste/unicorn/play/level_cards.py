"""What is shown of one of “My levels”, and what is sent of it."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from spielkiste.pages import Page, page_of
from spielkiste.storage.errors import FileError
from spielkiste.storage.family import Member
from spielkiste.unicorn.play.campaign import WorldStage, shipped
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.codes import Parcel
from spielkiste.unicorn.play.level_files import levels_folder
from spielkiste.unicorn.play.made import MadeStage
from spielkiste.unicorn.play.makers import Makers, read_makers
from spielkiste.unicorn.play.my_levels import read_stage
from spielkiste.unicorn.play.progress import Record
from spielkiste.unicorn.play.tiled.labels import Label
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.level import Level

PER_PAGE = 6
ORIGINALS_PER_PAGE = 8


class Card(NamedTuple):
    stage: MadeStage
    times: list[tuple[Member, Record]]  # the best first


class Damaged(NamedTuple):
    path: Path
    error: FileError


class Original(NamedTuple):
    """A level of the game, to be copied."""

    stage: WorldStage
    level: Level


def card_of(stage: MadeStage, career: Career) -> Card:
    return Card(stage, career.family_times(stage))


def read_page(career: Career, number: int) -> Page[Card | Damaged]:
    career.catch_up()
    read = partial(_read_card, career, read_makers(career.family.report))
    return page_of(levels_folder().files(), number, PER_PAGE, read)


def _read_card(career: Career, makers: Makers, path: Path) -> Card | Damaged:
    try:
        return card_of(read_stage(path, makers, career.family), career)
    except FileError as error:
        return Damaged(path, error)


def read_originals(number: int) -> Page[Original]:
    stages = {stage.path: stage for stage in shipped()}
    return page_of(list(stages), number, ORIGINALS_PER_PAGE, lambda path: Original(stages[path], read_map(path).level))


def parcel_of(stage: MadeStage, career: Career) -> Parcel:
    """With its maker's run. A player who goes by a number sends no name."""
    if member := stage.maker.member:
        return Parcel(stage.level, Label(stage.title, member.own_name), career.best_run(stage, stage.level, member))
    run = stage.challenge.recording if stage.challenge else None
    return Parcel(stage.level, Label(stage.title, stage.maker.name), run)
