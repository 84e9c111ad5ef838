"""What all animations share: parts sheets, a step, and frames the size of a tile."""

from collections.abc import Iterable
from pathlib import Path

from tools.art import svg
from tools.art.animation import numbered, wave

TILE = 50


def sheet(name: str) -> str:
    return svg.read_parts(Path(__file__).parent / "parts" / f"{name}.svg")


def step(phase: float, reach: float, lift: float) -> tuple[float, float]:
    """Where a walking foot is: it slides back along the ground, then swings forward through the air."""
    return reach * wave(phase + 0.25), lift * min(0, wave(phase))


def animation(name: str, drawings: Iterable[str], parts: str) -> dict[str, str]:
    """Numbered frames, each with its drawing's origin at the bottom centre of the tile."""
    return numbered(name, (svg.document(TILE, TILE, svg.placed(each, TILE / 2, TILE), parts) for each in drawings))
