"""Things that move on the spot: the coin and the trampolines."""

from tools.art.animation import loop, wave
from tools.art.girders.frames import animation, sheet
from tools.art.svg import placed, use

COIN_THICKNESS = 4
COIL_HEIGHT = 5
BASE_HEIGHT = 4
MAT_THICKNESS = 7

# The height of the mat's top: at rest, pressed, overshooting, settling.
STANDING_BOUNCE = (19, 13, 29, 22)
SUNK_BOUNCE = (45, 32, 48.5, 42)


def pictures() -> dict[str, str]:
    parts = sheet("props")
    return (
        animation("coin", map(_coin, loop(8)), parts)
        | animation("trampoline", (_trampoline(height, coils=2) for height in STANDING_BOUNCE), parts)
        | animation("trampoline-sunk", (_trampoline(height, coils=6) for height in SUNK_BOUNCE), parts)
    )


def _coin(phase: float) -> str:
    """Both sides look alike, so half a turn makes a loop."""
    facing = wave(phase / 2 + 0.25)
    width = abs(facing)
    if width < 0.1:
        return placed(use("coin-side"), 0, -22)
    shift = wave(phase / 2) * COIN_THICKNESS / 2 * (1 if facing > 0 else -1)
    back = placed(use("coin-back"), -shift, sx=width)
    edge = placed(use("coin-edge"), sx=2 * abs(shift) / COIN_THICKNESS)
    return placed(back + edge + placed(use("coin-face"), shift, sx=width), 0, -22)


def _trampoline(height: float, coils: int) -> str:
    pitch = (height - MAT_THICKNESS - BASE_HEIGHT) / coils
    spring = "".join(placed(use("coil"), 0, -turn * pitch, sy=pitch / COIL_HEIGHT) for turn in range(coils))
    springs = "".join(placed(spring, x, -BASE_HEIGHT) for x in (-11, 11))
    return springs + use("mat-base") + placed(use("mat"), 0, -height)
