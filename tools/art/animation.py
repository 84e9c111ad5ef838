"""The timing and naming of frames that are posed in code."""

import math
from collections.abc import Iterable


def loop(frames: int) -> list[float]:
    """Evenly spaced moments from 0 up to, but without, 1: the next one would be the first again."""
    return [frame / frames for frame in range(frames)]


def wave(time: float, lag: float = 0) -> float:
    """A sine with a period of 1. Parts that lag behind the body make it look soft."""
    return math.sin(math.tau * (time - lag))


def numbered(name: str, frames: Iterable[str]) -> dict[str, str]:
    """Under the names by which `Art.frame` finds them."""
    return {f"{name}-{number}": frame for number, frame in enumerate(frames)}
