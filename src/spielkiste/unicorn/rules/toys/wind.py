"""Wind carries bubbles and flying gum."""

from dataclasses import dataclass

from spielkiste.unicorn.rules.terrain import Point
from spielkiste.unicorn.rules.toy import RectangleToy

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


@dataclass(frozen=True)
class Wind(RectangleToy):
    speed: float
    direction: str

    @property
    def velocity(self) -> Point:
        across, down = DIRECTIONS[self.direction]
        return across * self.speed, down * self.speed

    def for_stamp(self) -> tuple[object, ...]:
        return self.area, *self.velocity


def drift(wind: Wind, x: float, y: float) -> Point | None:
    return wind.velocity if wind.area.holds(x, y) else None
