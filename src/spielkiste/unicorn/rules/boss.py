"""A boss's state in one phase."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.hazard import Hazard
from spielkiste.unicorn.rules.level import Level, Thing, Yard
from spielkiste.unicorn.rules.terrain import Point
from spielkiste.unicorn.rules.unicorn import Unicorn

LAST_PHASE = 3
LOCKS = 2  # so many attacks a boss makes before it can be weak
YARD_MARGIN = 16  # the fight goes on while the unicorn is within this distance of the yard
SIGHT = 16  # it attacks from no further off, so that both fit on the screen
SHELTER = 3  # so near to the start or a checkpoint, a unicorn is out of the fight


class Act(Enum):
    ASLEEP = auto()
    ROAMING = auto()
    WARNING = auto()
    ATTACKING = auto()
    GLOATING = auto()  # it has hurt somebody, and does no harm for a while
    WEAK = auto()
    BEATEN = auto()


class Arena(NamedTuple):
    """A yard and its margins, as far as the last checkpoint before it and the gate behind it."""

    left: float
    right: float
    shelters: tuple[Point, ...]

    def holds(self, x: float, y: float) -> bool:
        if not self.left < x < self.right:
            return False
        return not any(abs(x - at_x) < SHELTER and abs(y - at_y) < SHELTER for at_x, at_y in self.shelters)


@lru_cache(maxsize=4)
def arenas_of(level: Level) -> dict[Yard, Arena]:
    respawns = [(column + 0.5, row + 1.0) for column, row in level.cells(Thing.START) + level.cells(Thing.CHECKPOINT)]
    arenas = {}
    for yard in level.yards:
        gate = level.gate_nearest((yard.right, yard.start[1]))
        left = max([yard.left - YARD_MARGIN, *(x for x, _y in respawns if x < yard.left)])
        right = min([yard.right + YARD_MARGIN, *(column for column, _row in gate if column > yard.right)])
        shelters = tuple((x, y) for x, y in respawns if left - SHELTER < x < right + SHELTER)
        arenas[yard] = Arena(left, right, shelters)
    return arenas


@dataclass(eq=False)
class Boss:
    yard: Yard
    arena: Arena
    x: float  # the foot
    y: float
    facing: int = 1
    act: Act = Act.ASLEEP
    ticks: int = 0  # in this act
    age: int = 0  # ticks for which it has been awake
    groggy: int = 0  # counts down; until then its touch does no harm
    stride: float = 0  # how far it went in the last tick
    clearance: float = 0  # across to the nearest unicorn
    attack: str = ""  # the present or the last one, by its name in the table of attacks
    attacks: int = 0  # how many it has made; each opens a lock, while it has any
    turn: int = 0  # says which of two unicorns it aims at
    tally: int = 0  # the attacks that count toward its next weakness
    blobs_hit: int = 0  # since it was last weak
    bound_for: float | None = None  # where its charge will end
    hazards: tuple[Hazard, ...] = ()
    invites_the_horn: bool = False  # a dash now would break its wall

    def begin(self, act: Act) -> None:
        self.act = act
        self.ticks = 0
        if act is not Act.ATTACKING:
            self.hazards = ()
            self.bound_for = None
            self.invites_the_horn = False

    def face(self, x: float) -> None:
        self.facing = 1 if x > self.x else -1

    def sees(self, unicorn: Unicorn) -> bool:
        return abs(unicorn.x - self.x) < SIGHT and abs(unicorn.y - self.y) < SIGHT

    def drive(self, distance: float) -> bool:
        """Moves it within its yard. False if it has come to an end of the yard."""
        x = max(self.yard.left, min(self.yard.right, self.x + distance))
        self.stride = x - self.x
        self.x = x
        return self.yard.left < x < self.yard.right

    def approach(self, unicorn: Unicorn, speed: float, distance: float) -> None:
        """It stops at that distance from the nearest unicorn, and so runs nobody over without a warning."""
        self.face(unicorn.x)
        if self.clearance > distance:
            self.drive(self.facing * speed * tuning.TICK)
