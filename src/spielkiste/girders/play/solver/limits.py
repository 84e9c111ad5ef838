"""What a search may not do."""

from enum import Enum, auto
from typing import NamedTuple


class Skill(Enum):
    STEEP_GIRDERS = auto()  # walls and slides
    DROPPING = auto()  # clearing a girder while somebody is on it
    BUILDING_FOR_FIRES = auto()


class Limits(NamedTuple):
    most_girders: int | None = None  # different ones
    without: Skill | None = None
    # A hasty search finds less, and that sooner. It needs a reason to wake a second Mini, and seldom doubts progress.
    is_hasty: bool = False


NO_LIMITS = Limits()
