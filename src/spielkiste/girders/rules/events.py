"""What the rules tell the screen, so that it can answer with picture and sound."""

from enum import Enum, auto
from typing import NamedTuple

from spielkiste.girders.rules.girder import Girder


class Happening(Enum):
    WOKE = auto()
    BUILT = auto()
    CLEARED = auto()
    TURNED = auto()
    LANDED = auto()
    BOUNCED = auto()
    COIN = auto()
    RESOURCE = auto()
    STAR = auto()
    KEY = auto()
    UNLOCKED = auto()
    SAVED = auto()
    MINI_LOST = auto()
    FIRE_LOST = auto()
    FIRED = auto()
    BULLET_BURST = auto()


class Event(NamedTuple):
    what: Happening
    x: int
    y: int
    points: int = 0
    girder: Girder | None = None
