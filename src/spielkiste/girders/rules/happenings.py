"""The kinds of event."""

from enum import Enum, auto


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
