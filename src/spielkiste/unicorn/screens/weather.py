"""What drifts through the air of a level. Where each flake is follows from the clock alone."""

import math
from functools import lru_cache
from typing import NamedTuple

from spielkiste.geometry import Point
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.flock import draw_flock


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
    left, top, width, height = area.left, area.top, area.width, area.height
    drift_x = origin[0] + weather.vx * clock
    drift_y = origin[1] + weather.vy * clock
    swing = clock / 45
    flakes = []
    for picture, start_x, start_y, depth, lag in _flakes(name, width, height):
        x = start_x + drift_x * depth + weather.sway * math.sin(swing + lag)
        y = start_y + drift_y * depth
        flakes.append((picture, left + x % width, top + y % height))
    draw_flock(canvas, flakes)


@lru_cache(maxsize=1)
def _flakes(name: str, width: float, height: float) -> list[tuple[str, float, float, float, float]]:
    """Each with its picture, where it starts, its share of the speed, and how its swaying lags."""
    flakes: list[tuple[str, float, float, float, float]] = []
    for flake in range(WEATHERS[name].flakes):
        depth = 0.6 + 0.1 * (flake % 4)  # those further back move more slowly
        start = flake * _STEP_ACROSS * width, flake * _STEP_DOWN * height
        flakes.append((f"weather-{name}-{flake % 3}", *start, depth, flake * 2))
    return flakes
