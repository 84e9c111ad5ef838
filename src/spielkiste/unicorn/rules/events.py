"""What the rules tell the screen, so that it can answer with picture and sound."""

from enum import Enum, auto
from typing import NamedTuple


class Happening(Enum):
    JUMPED = auto()
    LANDED = auto()  # amount: the speed
    BOUNCED = auto()
    CHARGING = auto()
    SPAT = auto()
    SPLAT = auto()
    GLUED = auto()
    GUM_CLEARED = auto()
    CHEWING = auto()
    LIFTED = auto()
    POPPED = auto()
    DASHED = auto()
    SPEARED = auto()
    HURT = auto()
    DIED = auto()
    PLUNGED = auto()
    RESPAWNED = auto()
    COIN = auto()
    BONBON = auto()
    BLUE_GUM = auto()
    RAINBOW_GUM = auto()
    LIFE = auto()
    CHECKPOINT = auto()
    GOAL = auto()
    SPOTTED = auto()
    FLASHED = auto()  # amount: how near, from 0 to 1
    AIMING = auto()
    FIRED = auto()
    SHOT_BURST = auto()


class Event(NamedTuple):
    what: Happening
    x: float
    y: float
    amount: float = 0
