"""What all animations share: parts sheets, loops, and frames the size of a tile."""

import math
from collections.abc import Iterable
from pathlib import Path

from spielkiste.shell import svg

TILE = 50


def sheet(name: str) -> str:
    return svg.read_parts(Path(__file__).parent / "parts" / f"{name}.svg")


def phases(count: int) -> list[float]:
    """Even steps through a loop, from 0 to just short of 1."""
    return [index / count for index in range(count)]


def wave(phase: float) -> float:
    """A sine that repeats once per loop."""
    return math.sin(phase * math.tau)


def step(phase: float, reach: float, lift: float) -> tuple[float, float]:
    """Where a walking foot is: it slides back along the ground, then swings forward through the air."""
    return reach * wave(phase + 0.25), lift * min(0, wave(phase))


def animation(name: str, drawings: Iterable[str], parts: str) -> dict[str, str]:
    """Numbered frames, each with its drawing's origin at the bottom centre of the tile."""
    return {
        f"{name}-{index}": svg.document(TILE, TILE, svg.placed(drawing, TILE / 2, TILE), parts)
        for index, drawing in enumerate(drawings)
    }
