"""Wraps a level to be sent, and opens what a command or a player names."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from spielkiste.girders.play import runs
from spielkiste.girders.play.codes import Parcel, decoded, is_code
from spielkiste.girders.play.draft import stored_name
from spielkiste.girders.play.level_notes import read_notes
from spielkiste.girders.play.looks import known_look
from spielkiste.girders.play.my_levels import is_numbered_receipt
from spielkiste.girders.play.origins import FROM_ELSEWHERE, Challenge, NotedStage, Origin, origin_of
from spielkiste.girders.play.packs import Packs, PackStage, shipped_packs
from spielkiste.girders.play.progress import open_progress
from spielkiste.girders.play.round import Round
from spielkiste.girders.play.stages import RatedStage, Stage
from spielkiste.girders.play.tags import Tag
from spielkiste.girders.rules.tiles import Tile
from spielkiste.storage.errors import FileError, Report
from spielkiste.storage.family import Family
from spielkiste.storage.names import file_name_for
from spielkiste.storage.text import read_text


class Opened(NamedTuple):
    stage: Stage
    warnings: list[str]
    tag: Tag | None = None  # of a signed code


def open_level(name: str | Path, packs: Packs, report: Report) -> Opened:
    """As `Packs.open`, with the look and the origin that a code brings or a file has been given. Raises FileError."""
    stage, warnings = packs.open(name)
    if isinstance(stage, PackStage):
        return Opened(stage, warnings)
    if os.path.isfile(name):
        notes = read_notes(report)
        look = notes.look_of(stored_name(Path(os.path.abspath(name))))
        return Opened(NotedStage(stage.name, stage.level, look, origin=notes.origin_of(stage.level)), warnings)
    parcel = decoded(str(name))
    return Opened(unwrapped(parcel, stage.name), warnings, parcel.tag)


def unwrapped(parcel: Parcel, name: str) -> Stage:
    """Nothing is stored. `name` is for a level that brings no title."""
    level, tag = parcel
    if tag is None:
        return Stage(name, level)
    return NotedStage(file_name_for(tag.title) or name, level, known_look(tag.look), origin=tag.origin)


def parcel_in(file: Path) -> Parcel | None:
    """For a file into which somebody has saved a code. None for any other. Raises FileError."""
    text = read_text(file)
    return decoded(text) if is_code(text + "\n") else None  # with the line's end, it is no file's name


def tag_for(stage: Stage, family: Family) -> Tag:
    """The current player signs the family's own levels. Their best score goes along, unless a higher one is known."""
    signature = family.current.own_name
    origin = read_notes(family.report).origin_of(stage.level).joined_with(origin_of(stage))
    has_no_title = is_numbered_receipt(stage.name)
    if has_no_title or any(shipped.level == stage.level for shipped in shipped_packs().stages):
        origin = origin.joined_with(FROM_ELSEWHERE)
    for score in _scores_in(stage, family):
        origin = origin.joined_with(Origin(challenge=Challenge(score, signature)))
    return Tag(
        title="" if has_no_title else stage.title,
        author=signature if origin.maker is None else origin.maker,
        look=stage.look,
        score=origin.challenge.score if origin.challenge else None,
        scorer=origin.challenge.holder if origin.challenge else "",
    )


def beaten_challenge(round_: Round) -> Challenge | None:
    """The level's score to beat, if this round has beaten it."""
    challenge = origin_of(round_.stage).challenge
    counts = round_.game.all_saved and not round_.hinted
    return challenge if challenge and counts and round_.game.score > challenge.score else None


def _scores_in(stage: Stage, family: Family) -> list[int]:
    """The current player's, with all Minis saved and no hint. A level that gives no stars leaves only its best run."""
    scores = []
    if isinstance(stage, RatedStage):
        record = open_progress(family.current, family.report).value.record_of(stage)
        if record and not record.hinted:
            scores.append(record.score)
    with suppress(FileError):
        merit = runs.merit_noted_in(read_text(runs.run_file(family.current, stage)))
        if merit and merit.without_hint and merit.saved == len(stage.level.cells(Tile.MINI)):
            scores.append(merit.score)
    return scores
