"""A boss's state in one phase."""

from dataclasses import dataclass
from enum import Enum, auto

from spielkiste.unicorn.rules.level import Yard

LAST_PHASE = 3
YARD_MARGIN = 16  # so far beyond its yard, the fight goes on


class Act(Enum):
    ASLEEP = auto()
    ROAMING = auto()
    WARNING = auto()
    ATTACKING = auto()
    WEAK = auto()
    BEATEN = auto()


@dataclass(eq=False)
class Boss:
    yard: Yard
    x: float  # the foot
    y: float
    facing: int = 1
    act: Act = Act.ASLEEP
    ticks: int = 0  # in this act
    tally: int = 0  # since it was last weak: of its attacks, or of the gum that it has run into
    stride: float = 0  # how far it went in the last tick

    def begin(self, act: Act) -> None:
        self.act, self.ticks = act, 0

    def face(self, x: float) -> None:
        self.facing = 1 if x > self.x else -1

    def drive(self, distance: float) -> bool:
        """False at the end of its yard."""
        x = max(self.yard.left, min(self.yard.right, self.x + distance))
        self.x, self.stride = x, x - self.x
        return self.yard.left < x < self.yard.right
