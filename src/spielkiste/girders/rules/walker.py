"""Minis and fires."""

from dataclasses import dataclass
from enum import StrEnum

from spielkiste.girders.rules.girder import Girder
from spielkiste.girders.rules.level import Cell, bottom_centre
from spielkiste.girders.rules.tiles import Tile
from spielkiste.girders.rules.tuning import FIRE_SPEED, MINI_SPEED


class State(StrEnum):
    ASLEEP = "asleep"
    WALKING = "walking"
    SAVED = "saved"
    LOST = "lost"


class Kind(StrEnum):
    MINI = "mini"
    FIRE = "fire"


@dataclass(slots=True, eq=False)
class Walker:
    home: Cell  # where it started; a move names a Mini by this cell
    kind: Kind
    state: State
    x: int  # the foot: the middle of the bottom edge
    y: int
    facing: int  # 1 is right, -1 left
    speed: int
    fall_speed: int = 0  # negative while rising
    airborne: bool = False
    sliding: bool = False  # down a steep girder
    ramp: Girder | None = None
    trampoline: Cell | None = None  # the one that last threw it, until its foot has left that tile
    has_star: bool = False
    has_key: bool = False
    in_play: bool = True  # neither saved nor lost. A field and no property, since every tick asks it of everybody.

    @classmethod
    def starting_at(cls, home: Cell, tile: Tile) -> "Walker":
        x, y = bottom_centre(home)
        if tile is Tile.FIRE:
            return cls(home, Kind.FIRE, State.WALKING, x, y, facing=-1, speed=FIRE_SPEED)
        return cls(home, Kind.MINI, State.ASLEEP, x, y, facing=1, speed=MINI_SPEED)

    def leave(self, state: State) -> None:
        """Takes it out of play, as saved or lost."""
        self.state = state
        self.in_play = False

    def copy(self) -> "Walker":
        # Spelled out, because the solver copies millions and `dataclasses.replace` is five times slower.
        return Walker(
            self.home, self.kind, self.state, self.x, self.y, self.facing, self.speed, self.fall_speed,
            self.airborne, self.sliding, self.ramp, self.trampoline, self.has_star, self.has_key, self.in_play,
        )  # fmt: skip
