"""Draws the unicorn and the enemies in the pose that their state calls for. Positions are the foot, on the canvas."""

import math

from spielkiste.shell.canvas import Canvas, Point
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.enemy import Enemy
from spielkiste.unicorn.rules.unicorn import Mode, Unicorn
from spielkiste.unicorn.screens.look import TILE

UNICORN_FOOT = (0.5, 120 / 128)
ENEMY_FOOT = (0.5, 92 / 96)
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


def draw_enemy(canvas: Canvas, enemy: Enemy, foot: Point, clock: float, target: Point) -> None:
    """`target` is the middle of the unicorn."""
    x, y = foot
    clock += 13 * enemy.rank
    kind = "hunter" if enemy.is_hunter else f"paparazzo{enemy.rank % 3}"
    canvas.picture(_enemy_frame(canvas, kind, enemy, clock), x, y, ENEMY_FOOT, flip=enemy.facing < 0)
    if enemy.is_hunter:
        _draw_gun(canvas, enemy, (x, y - tuning.GUN_HEIGHT * TILE), target)
    if enemy.glued:
        canvas.picture("glue", x, y + 2, (0.5, 1), stretch=(1, min(1, 0.4 + enemy.glued / 100)))
    elif 0 < enemy.watching < 40:
        canvas.picture("alert", x, y - 98 - 8 * math.sin(min(enemy.watching / 4, math.pi)))


def _enemy_frame(canvas: Canvas, kind: str, enemy: Enemy, clock: float) -> str:
    if enemy.glued:
        return canvas.art.frame(f"{kind}-glued", clock / 7)
    if enemy.stride:
        return canvas.art.frame(f"{kind}-{'run' if enemy.watching else 'walk'}", clock / 3)
    if enemy.is_hunter:
        return canvas.art.frame(f"hunter-{'aim' if enemy.aiming else 'idle'}", clock / 10)
    return canvas.art.frame(f"{kind}-snap", (tuning.FLASH_TICKS - enemy.cooldown) / 5, loop=False)


def _draw_gun(canvas: Canvas, enemy: Enemy, pivot: Point, target: Point) -> None:
    rise = math.degrees(math.atan2(target[1] - pivot[1], abs(target[0] - pivot[0])))
    raised = min(1, enemy.aiming / 10)
    recoil = max(0, enemy.cooldown - tuning.SHOT_COOLDOWN + 14)
    angle = rise - recoil * 1.5 if recoil else -40 + (rise + 40) * raised
    if enemy.aiming:
        share = enemy.aiming / tuning.AIM_TICKS
        reach = pivot[0] + (target[0] - pivot[0]) * share, pivot[1] + (target[1] - pivot[1]) * share
        canvas.dots(pivot, reach, "#ffffff", 4, 20)
        canvas.dots(pivot, reach, "#e8243c", 2.8, 20)
    canvas.picture("hunter-gun", *pivot, flip=enemy.facing < 0, angle=angle * enemy.facing)
