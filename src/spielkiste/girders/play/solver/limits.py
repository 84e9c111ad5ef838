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
    waits_for_a_reason: bool = False  # to wake a Mini while another walks; it finds less, and that sooner


NO_LIMITS = Limits()
