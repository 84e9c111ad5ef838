"""The fire, a flame on two feet. It faces right, and its origin is on the ground between them."""

from tools.art.animation import loop, wave
from tools.art.girders.frames import animation, sheet, step
from tools.art.svg import placed, use

FLAME_SHAPES = 4


def pictures() -> dict[str, str]:
    return animation("fire-walk", map(_walking, loop(8)), sheet("fire"))


def _walking(phase: float) -> str:
    bounce = wave(2 * phase)
    flame = use(f"flame-{int(2 * phase * FLAME_SHAPES) % FLAME_SHAPES}")
    body = placed(flame + use("fire-face"), 0, -6.5, 3 * wave(phase), 1 - 0.03 * bounce, 1 + 0.04 * bounce)
    feet = "".join(placed(use("fire-foot"), *step(phase + lag, reach=7, lift=3)) for lag in (0.5, 0))
    return placed(use("heat"), 0, -24) + feet + body + _ember(phase, -14) + _ember((phase + 0.5) % 1, 16)


def _ember(age: float, x: float) -> str:
    """It shrinks away as it rises, so the loop has no jump."""
    size = 1.1 - age
    return placed(use("ember"), x - 4 * age, -38 - 10 * age, 0, size, size)
