"""The unicorn's state."""

from collections.abc import Container
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from spielkiste.unicorn.rules import space, tuning
from spielkiste.unicorn.rules.level import Platform
from spielkiste.unicorn.rules.terrain import Cell, Point
from spielkiste.unicorn.rules.tuning import HEIGHT, UNICORN_WIDTH

HALF = UNICORN_WIDTH / 2


class Mode(StrEnum):
    GROUND = "ground"
    AIR = "air"
    CHARGING = "charging"
    DASHING = "dashing"
    CHEWING = "chewing"
    FLYING = "flying"
    DYING = "dying"
    CARRIED = "carried"  # in the soap bubble
    HANGING = "hanging"  # under the other's gum bubble


class Mane(StrEnum):
    PINK = "pink"
    BLUE = "blue"
    RAINBOW = "rainbow"


class Legs(NamedTuple):
    """How fast a unicorn runs and takes off. The route bot tries levels on weaker ones, to show that they are fair."""

    run_speed: float
    jump_speed: float
    pad_speed: float


USUAL_LEGS = Legs(tuning.RUN_SPEED, tuning.JUMP_SPEED, tuning.PAD_SPEED)


@dataclass
class Unicorn:
    """The body that moves through the level. A respawn makes it anew."""

    x: float  # the foot
    y: float
    legs: Legs = USUAL_LEGS
    seat: int = 0  # the place of its player in `Game.players`
    vx: float = 0
    vy: float = 0
    facing: int = 1
    mode: Mode = Mode.GROUND
    mode_ticks: int = 0
    riding: Platform | None = None
    jumping: bool = False  # in a jump of its own, whose height the button decides
    # Each of these counts down to 0.
    coyote: int = 0  # it has just run off a ledge, and may still jump
    buffered_jump: int = 0  # a jump was pressed, and will happen as soon as it can
    knocked: int = 0  # it is thrown back, and cannot steer
    safe: int = 0  # nothing hurts it
    loose: int = 0  # it has let go of the other, and does not hold on again
    rainbow: int = 0
    pink_cooldown: int = 0
    horn_cooldown: int = 0

    @property
    def foot(self) -> Point:
        return self.x, self.y

    @property
    def centre(self) -> Point:
        return self.x, self.y - HEIGHT / 2

    @property
    def mane(self) -> Mane:
        if self.rainbow:
            return Mane.RAINBOW
        return Mane.BLUE if self.mode in (Mode.CHEWING, Mode.FLYING) else Mane.PINK

    @property
    def is_in_play(self) -> bool:
        return self.mode is not Mode.DYING and self.mode is not Mode.CARRIED

    @property
    def is_standing(self) -> bool:
        return self.mode in (Mode.GROUND, Mode.CHARGING, Mode.CHEWING)

    def is_in(self, cells: Container[Cell]) -> bool:
        """Whether any part of it is."""
        columns = space.tiles_between(self.x - HALF, self.x + HALF)
        rows = space.tiles_between(self.y - HEIGHT, self.y)
        return any((column, row) in cells for column in columns for row in rows)

    def throw_up(self, speed: float) -> None:
        self.vy = -speed
        self.jumping = False
        self.coyote = 0
        if self.mode is not Mode.AIR:
            self.enter(Mode.AIR)

    def throw_back(self, direction: int) -> None:
        self.vx, self.vy = direction * tuning.KNOCK_SPEED, -tuning.KNOCK_LIFT
        self.knocked = tuning.KNOCK_TICKS
        self.jumping = False
        self.coyote = 0
        self.enter(Mode.AIR)

    def enter(self, mode: Mode) -> None:
        self.mode = mode
        self.mode_ticks = 0

    def count_down(self) -> None:
        self.mode_ticks += 1
        self.coyote = max(0, self.coyote - 1)
        self.buffered_jump = max(0, self.buffered_jump - 1)
        self.knocked = max(0, self.knocked - 1)
        self.loose = max(0, self.loose - 1)
        self.safe = max(0, self.safe - 1)
        self.rainbow = max(0, self.rainbow - 1)
        self.pink_cooldown = max(0, self.pink_cooldown - 1)
        self.horn_cooldown = max(0, self.horn_cooldown - 1)
