"""What the level map shows of a player's career: a card for each level, one chapter at a time."""

from typing import NamedTuple

from spielkiste.girders.play.career import Career
from spielkiste.girders.play.family_records import FamilyRecord
from spielkiste.girders.play.packs import Pack, PackStage
from spielkiste.girders.play.progress import Record
from spielkiste.girders.play.stages import RatedStage, Stage

STARS_PER_LEVEL = 3


class Card(NamedTuple):
    """A level, and what has been achieved in it."""

    stage: RatedStage
    number: int | None  # its place in the campaign, from 1; None for a level of the family's own
    record: Record | None
    family_record: FamilyRecord | None
    has_best_run: bool


class Chapter(NamedTuple):
    """The cards of one pack, and a summary of the whole campaign."""

    pack: Pack
    cards: list[Card]
    solved_by_pack: dict[Pack, int]  # every pack, in the order of play
    stars: int
    most_stars: int
    next_stage: Stage


def read_card(career: Career, stage: RatedStage) -> Card:
    number = career.packs.stages.index(stage) + 1 if isinstance(stage, PackStage) else None
    return Card(stage, number, career.record_of(stage), career.family_record(stage), career.has_best_run(stage))


def read_open_chapter(career: Career) -> Chapter:
    return Chapter(
        pack=career.open_pack,
        cards=[read_card(career, stage) for stage in career.open_pack.stages],
        solved_by_pack={pack: _count_solved(career, pack) for pack in career.packs.packs},
        stars=career.stars,
        most_stars=STARS_PER_LEVEL * len(career.packs.stages),
        next_stage=career.next_stage,
    )


def _count_solved(career: Career, pack: Pack) -> int:
    return len([stage for stage in pack.stages if career.record_of(stage)])
