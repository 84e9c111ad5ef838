"""What the rules tell the screen, so that it can answer with picture and sound."""

from enum import Enum, auto
from typing import NamedTuple

from spielkiste.unicorn.rules.toy import Toy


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
    GIFT = auto()
    CHECKPOINT = auto()
    GOAL = auto()
    SECRET_EXIT = auto()
    SPOTTED = auto()
    FLASHED = auto()  # amount: how near, from 0 to 1
    AIMING = auto()
    FIRED = auto()
    SHOT_BURST = auto()
    JOINED = auto()
    LEFT = auto()
    CARRIED = auto()
    SET_DOWN = auto()
    LEAPFROG = auto()
    WAFER_BROKE = auto()
    GATE_MOVED = auto()
    RAFT = auto()
    CRUMBLED = auto()
    TOY_ACTED = auto()
    BLOCKED = auto()
    DRONE_DOWN = auto()
    BOSS_APPEARS = auto()
    BOSS_WARNS = auto()  # name: the attack
    BOSS_ATTACKS = auto()  # likewise
    HAZARD_BEGAN = auto()  # name: its stuff
    HAZARD_ENDED = auto()  # likewise
    BOSS_UNLOCKED = auto()
    BOSS_WEAK = auto()
    BOSS_HIT = auto()
    BOSS_BEATEN = auto()


class Event(NamedTuple):
    what: Happening
    x: float
    y: float
    amount: float = 0
    seat: int | None = None  # whose unicorn or gum did it, or had it done to it; None if nobody's
    toy: Toy | None = None  # the one that acted
    name: str = ""
