"""What drifts through the air of a level. Where each flake is follows from the clock alone."""

import math
from typing import NamedTuple

from spielkiste.geometry import Point
from spielkiste.shell.drawing.canvas import Canvas


class Weather(NamedTuple):
    flakes: int
    vx: float  # logical pixels a tick
    vy: float
    sway: float


WEATHERS = {
    "petals": Weather(20, -0.9, 0.7, 22),
    "sugar": Weather(30, -0.2, 0.8, 12),
    "rain": Weather(34, -1.6, 7, 0),
    "fireflies": Weather(18, 0.15, -0.1, 34),
    "fizz": Weather(20, 0, -0.8, 10),
    "leaves": Weather(14, -0.7, 0.9, 36),
}
# Irrational steps spread the flakes evenly, but with no pattern to be seen.
_STEP_ACROSS, _STEP_DOWN = 0.7549, 0.5698


def draw_weather(canvas: Canvas, name: str, origin: Point, clock: float) -> None:
    weather = WEATHERS[name]
    area = canvas.bounds.grown(64, 64)
    for flake in range(weather.flakes):
        depth = 0.6 + 0.1 * (flake % 4)  # those further back move more slowly
        sway = weather.sway * math.sin(clock / 45 + flake * 2)
        x = flake * _STEP_ACROSS * area.width + (origin[0] + weather.vx * clock) * depth + sway
        y = flake * _STEP_DOWN * area.height + (origin[1] + weather.vy * clock) * depth
        canvas.picture(f"weather-{name}-{flake % 3}", area.left + x % area.width, area.top + y % area.height)
