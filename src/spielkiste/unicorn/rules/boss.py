"""A boss's state in one phase."""

from dataclasses import dataclass
from enum import Enum, auto

from spielkiste.unicorn.rules.level import Yard

LAST_PHASE = 3
YARD_MARGIN = 16  # the fight goes on while the unicorn is within this distance of the yard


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
    tally: int = 0  # counts its attacks, or the gum that it has run into, since it was last weak
    stride: float = 0  # how far it went in the last tick

    def begin(self, act: Act) -> None:
        self.act = act
        self.ticks = 0

    def face(self, x: float) -> None:
        self.facing = 1 if x > self.x else -1

    def drive(self, distance: float) -> bool:
        """Moves it within its yard. False if it has come to an end of the yard."""
        x = max(self.yard.left, min(self.yard.right, self.x + distance))
        self.stride = x - self.x
        self.x = x
        return self.yard.left < x < self.yard.right
