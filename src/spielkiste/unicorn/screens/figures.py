"""Draws the unicorn in the pose that its state calls for. Positions are the foot, on the canvas."""

import math
from typing import NamedTuple

import msgspec

from spielkiste.geometry import Point
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.unicorn.play.badges import Garment, worn
from spielkiste.unicorn.play.progress import Outfit
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.level import Level, Thing
from spielkiste.unicorn.rules.unicorn import Mane, Mode, Unicorn
from spielkiste.unicorn.screens.look import HEADS

UNICORN_FOOT = (0.5, 120 / 128)
BLOW_TICKS = 16  # the end of chewing
SPIT_TICKS = 12
REAR_FRAMES = 8
COATS = "unicorn", "twin"  # by seat
_HEADS = msgspec.json.decode(HEADS.read_bytes(), type=dict[str, tuple[float, float, float]])


class Costume(NamedTuple):
    seat: int = 0
    outfit: Outfit = Outfit()


PLAIN = Costume()


def pictures_for(level: Level, players: int) -> list[str]:
    """The rainbow mane has as many frames as all the rest, so it is left out where no gum gives it."""
    has_rainbow = any(Thing.RAINBOW_GUM in things for things in level.things.values())
    manes = [mane for mane in Mane if has_rainbow or mane is not Mane.RAINBOW]
    return [f"{coat}-{mane}" for coat in COATS[:players] for mane in manes]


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
        case Mode.CARRIED | Mode.HANGING:
            return "fall", clock / 9, True
        case Mode.DASHING:
            return "dash", clock / 2, True
        case Mode.AIR if unicorn.knocked:
            return "hurt", clock / 5, True
        case Mode.AIR if unicorn.vy < 0:
            return "jump", ticks / 5, False
        case Mode.AIR:
            return "fall", clock / 5, True
    since_spit = tuning.PINK_COOLDOWN - unicorn.pink_cooldown
    if since_spit < SPIT_TICKS:
        return "spit", since_spit / 4, False
    if unicorn.vx:
        # By distance, so that the hooves keep pace with the ground. The remainder keeps the number positive.
        return "gallop", unicorn.x * unicorn.facing * 4 % 1000, True
    return "idle", clock / 8, True


def draw_unicorn(
    canvas: Canvas,
    unicorn: Unicorn,
    foot: Point,
    clock: float,
    costume: Costume = PLAIN,
    *,
    alpha: float = 1,
    squash: float = 0,
    cheering: bool = False,
) -> None:
    coat = COATS[costume.seat]
    if cheering:
        picture = canvas.art.frame(f"{coat}-pink-cheer", clock / 5)
    else:
        pose, frame, loops = pose_of(unicorn, clock)
        picture = canvas.art.frame(f"{coat}-{unicorn.mane}-{pose}", frame, loops)
        if unicorn.mode is Mode.FLYING:
            _draw_gum_bubble(canvas, unicorn, foot, clock, alpha)
    stretch = 1 + 0.18 * squash, 1 - 0.22 * squash
    canvas.picture(picture, *foot, UNICORN_FOOT, flip=unicorn.facing < 0, alpha=alpha, stretch=stretch)
    draw_outfit(canvas, costume.outfit, picture, foot, unicorn.facing, alpha=alpha, stretch=stretch)
    if unicorn.mode is Mode.CARRIED:
        size = _bubble_size(unicorn)
        canvas.picture(canvas.art.frame("soap-bubble", clock / 8), foot[0], foot[1] - 46, stretch=(size, size))


def _draw_gum_bubble(canvas: Canvas, unicorn: Unicorn, foot: Point, clock: float, alpha: float) -> None:
    is_about_to_pop = tuning.FLIGHT_TICKS - unicorn.mode_ticks < tuning.FLIGHT_WARNING
    wobble = 0.09 * math.sin(clock / 2.2) if is_about_to_pop else 0.025 * math.sin(clock / 9)
    size = _bubble_size(unicorn)
    stretch = size * (1 + wobble), size * (1 - wobble)
    canvas.picture("bubble", foot[0] + 30 * unicorn.facing, foot[1] - 62 - 42 * size, stretch=stretch, alpha=alpha)


def _bubble_size(unicorn: Unicorn) -> float:
    """A new bubble swells up to 1."""
    return min(1, 0.4 + unicorn.mode_ticks / 12)


def draw_outfit(
    canvas: Canvas,
    outfit: Outfit,
    picture: str,
    foot: Point,
    facing: int = 1,
    *,
    zoom: float = 1,
    alpha: float = 1,
    stretch: Point = (1, 1),
) -> None:
    """On the unicorn of that picture."""
    for garment in worn(outfit):
        _coat, _mane, pose = picture.split("-", 2)
        across, down, angle = _HEADS[pose]
        width, height = canvas.art.size(picture)
        x = foot[0] + (across - UNICORN_FOOT[0] * width) * zoom * stretch[0] * facing
        y = foot[1] + (down - UNICORN_FOOT[1] * height) * zoom * stretch[1]
        canvas.picture(picture_of(garment), x, y, zoom=zoom, flip=facing < 0, alpha=alpha, angle=angle * facing)


def draw_marker(canvas: Canvas, costume: Costume, foot: Point, clock: float) -> None:
    above = 146 if costume.outfit.hat else 126
    canvas.picture(f"marker-{costume.seat}", foot[0], foot[1] - above + 2 * math.sin(clock / 10 + costume.seat * 3))


def picture_of(garment: Garment) -> str:
    return f"{garment.kind}-{garment.name}"
