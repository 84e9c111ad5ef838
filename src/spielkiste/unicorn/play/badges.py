"""The three badges of a level, and the hats and manes that they unlock."""

from dataclasses import replace
from enum import StrEnum
from typing import Literal, NamedTuple

from spielkiste.locale import later
from spielkiste.unicorn.play.campaign import Stage, WorldStage
from spielkiste.unicorn.play.progress import Outfit, Progress
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.tuning import SECOND


class Badge(StrEnum):
    ALL_SWEETS = "all-sweets"
    PAR_TIME = "par-time"
    NO_HIT = "no-hit"


class Garment(NamedTuple):
    kind: Literal["hat", "mane"]
    name: str
    title: str
    badges: int  # how many unlock it


GARMENTS = (
    Garment("hat", "party", later("Party hat"), 1),
    Garment("mane", "flowers", later("Flower mane"), 3),
    Garment("hat", "straw", later("Straw hat"), 6),
    Garment("hat", "pirate", later("Pirate hat"), 10),
    Garment("mane", "stars", later("Starry mane"), 15),
    Garment("hat", "propeller", later("Propeller cap"), 22),
    Garment("hat", "wizard", later("Wizard's hat"), 30),
    Garment("mane", "flames", later("Fiery mane"), 42),
    Garment("hat", "crown", later("Crown"), 60),
)


def earned_by(game: Game, stage: Stage) -> list[Badge]:
    """The badges of a finished run. Only shipped levels have badges, and only for a player alone."""
    if not isinstance(stage, WorldStage) or not game.is_solo:
        return []
    earned = {
        Badge.ALL_SWEETS: game.sweets_found >= game.level.sweets,
        Badge.PAR_TIME: game.tick <= stage.par_seconds * SECOND,
        Badge.NO_HIT: not (game.leader.hits_taken or game.deaths or game.assisted),
    }
    return [badge for badge in Badge if earned[badge]]


def count_badges(progress: Progress) -> int:
    return sum(len(record.badges) for record in progress.finished.values())


def worn(outfit: Outfit) -> list[Garment]:
    """The mane comes before the hat, which is drawn over it."""
    manes = [garment for garment in GARMENTS if garment.kind == "mane" and garment.name == outfit.mane]
    hats = [garment for garment in GARMENTS if garment.kind == "hat" and garment.name == outfit.hat]
    return manes + hats


def with_garment(outfit: Outfit, garment: Garment, is_worn: bool = True) -> Outfit:
    """The outfit after putting that garment on, or taking it off."""
    name = garment.name if is_worn else ""
    return replace(outfit, hat=name) if garment.kind == "hat" else replace(outfit, mane=name)
