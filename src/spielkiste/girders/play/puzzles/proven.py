"""What a generator hands over."""

from typing import NamedTuple

from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.moves import TimedMove


class Proven(NamedTuple):
    level: Level
    solution: list[TimedMove]
    ideas: tuple[str, ...] = ()  # the ids of those that it is built round
