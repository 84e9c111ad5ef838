"""What a boss throws, rolls or pours. Its whole way is fixed at the warning, so that the screen can mark it."""

from enum import StrEnum
from typing import NamedTuple

from spielkiste.unicorn.rules.terrain import Area, Point


class Stuff(StrEnum):
    PUDDING = "pudding"
    SPLASH = "splash"
    TYRE = "tyre"
    PHOTO = "photo"
    BALL = "ball"
    JAM = "jam"
    BOMB = "bomb"
    GAP = "gap"  # the place between the bombs
    WALL = "wall"
    FAN = "fan"
    WIND = "wind"
    MINES = "mines"


class Hazard(NamedTuple):
    """One leg of a thing's way. Nothing in the level stops it."""

    stuff: Stuff
    start: Point  # of its foot
    end: Point
    begins: int  # by the world's clock
    ends: int
    width: float = 0
    height: float = 0
    rise: float = 0  # of its arc, above the straight line
    hurts: bool = True
    push: float = 0  # the speed at which it blows a unicorn to the right
    is_brittle: bool = False  # the horn breaks it

    def is_out(self, clock: float) -> bool:
        return self.begins <= clock < self.ends

    def foot(self, clock: float) -> Point:
        share = (clock - self.begins) / (self.ends - self.begins)
        x = self.start[0] + (self.end[0] - self.start[0]) * share
        y = self.start[1] + (self.end[1] - self.start[1]) * share
        return x, y - 4 * self.rise * share * (1 - share)

    def area(self, clock: float) -> Area:
        x, y = self.foot(clock)
        return Area(x - self.width / 2, y - self.height, x + self.width / 2, y)
