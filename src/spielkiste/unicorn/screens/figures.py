"""Draws the unicorn in the pose that its state calls for. Positions are the foot, on the canvas."""

import math

from spielkiste.shell.canvas import Canvas, Point
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.unicorn import Mode, Unicorn

UNICORN_FOOT = (0.5, 120 / 128)
BLOW_TICKS = 16  # the end of chewing
SPIT_TICKS = 12
REAR_FRAMES = 8


def pose_of(unicorn: Unicorn, clock: float) -> tuple[str, float, bool]:
    """The animation, the frame, and whether it loops."""
    ticks = unicorn.mode_ticks
    match unicorn.mode:
        case Mode.DYING:
            return "die", ticks / 6, False
        case Mode.CHARGING:
            return "rear", REAR_FRAMES * ticks / tuning.CHARGE_TICKS, False
        case Mode.CHEWING if ticks < tuning.CHEW_TICKS - BLOW_TICKS:
            return "chew", ticks / 3, True
        case Mode.CHEWING:
            return "blow", (ticks - tuning.CHEW_TICKS + BLOW_TICKS) / 4, False
        case Mode.FLYING:
            return "float", clock / 6, True
        case Mode.DASHING:
            return "dash", clock / 2, True
        case Mode.AIR if unicorn.knocked:
            return "hurt", clock / 5, True
        case Mode.AIR:
            return ("jump", ticks / 5, False) if unicorn.vy < 0 else ("fall", clock / 5, True)
    if (since_spit := tuning.PINK_COOLDOWN - unicorn.pink_cooldown) < SPIT_TICKS:
        return "spit", since_spit / 4, False
    # By distance, so that the hooves keep pace with the ground.
    return ("gallop", unicorn.x * unicorn.facing * 4 % 1000, True) if unicorn.vx else ("idle", clock / 8, True)


def draw_unicorn(
    canvas: Canvas,
    unicorn: Unicorn,
    foot: Point,
    clock: float,
    *,
    alpha: float = 1,
    squash: float = 0,
    cheering: bool = False,
) -> None:
    pose, frame, loops = ("cheer", clock / 5, True) if cheering else pose_of(unicorn, clock)
    picture = canvas.art.frame(f"unicorn-{'pink' if cheering else unicorn.mane}-{pose}", frame, loops)
    if unicorn.mode is Mode.FLYING and not cheering:
        left = tuning.FLIGHT_TICKS - unicorn.mode_ticks
        wobble = (0.09 * math.sin(clock / 2.2)) if left < tuning.FLIGHT_WARNING else 0.025 * math.sin(clock / 9)
        size = min(1, 0.4 + unicorn.mode_ticks / 12)
        stretch = size * (1 + wobble), size * (1 - wobble)
        canvas.picture("bubble", foot[0] + 30 * unicorn.facing, foot[1] - 62 - 42 * size, stretch=stretch, alpha=alpha)
    stretch = 1 + 0.18 * squash, 1 - 0.22 * squash
    canvas.picture(picture, *foot, UNICORN_FOOT, flip=unicorn.facing < 0, alpha=alpha, stretch=stretch)
