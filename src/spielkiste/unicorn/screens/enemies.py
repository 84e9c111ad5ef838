"""How each kind of enemy is drawn, and what the help says of it. Positions are the foot, on the canvas."""

import math
from collections.abc import Callable
from typing import NamedTuple

from spielkiste.geometry import BOTTOM, Point
from spielkiste.locale import later
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.theme import WHITE
from spielkiste.unicorn.rules.enemies import hunter, paparazzo
from spielkiste.unicorn.rules.enemy import Enemy
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.screens.look import TILE

FOOT = (0.5, 92 / 96)
ALERT_TICKS = 40
RECOIL_TICKS = 14
GUN_AT_REST = -40  # degrees


class Look(NamedTuple):
    """Its pictures' names begin with the name of its kind."""

    draw: Callable[[Canvas, Enemy, Point, float, Point], None]  # at a foot and a clock, looking at a point
    portrait: str
    title: str
    help: str
    draws_its_gum: bool = False


def pictures_for(level: Level) -> set[str]:
    return {patrol.kind for patrol in level.patrols}


def draw_enemy(canvas: Canvas, enemy: Enemy, foot: Point, clock: float, target: Point) -> None:
    """`target` is the middle of the unicorn."""
    x, y = foot
    LOOKS[enemy.kind].draw(canvas, enemy, foot, clock + 13 * enemy.rank, target)
    if enemy.glued and not LOOKS[enemy.kind].draws_its_gum:
        canvas.picture("glue", x, y + 2, BOTTOM, stretch=(1, min(1, 0.4 + enemy.glued / 100)))
    elif not enemy.glued and 0 < enemy.watching < ALERT_TICKS:
        canvas.picture("alert", x, y - 98 - 8 * math.sin(min(enemy.watching / 4, math.pi)))


def _draw_body(canvas: Canvas, enemy: Enemy, foot: Point, clock: float, costume: str, standing: str) -> None:
    if enemy.glued:
        picture = canvas.art.frame(f"{costume}-glued", clock / 7)
    elif enemy.stride:
        picture = canvas.art.frame(f"{costume}-{'run' if enemy.watching else 'walk'}", clock / 3)
    else:
        picture = standing
    canvas.picture(picture, *foot, FOOT, flip=enemy.facing < 0)


def _draw_paparazzo(canvas: Canvas, enemy: Enemy, foot: Point, clock: float, target: Point) -> None:
    costume = f"paparazzo{enemy.rank % 3}"
    snapping = canvas.art.frame(f"{costume}-snap", (paparazzo.FLASH_TICKS - enemy.cooldown) / 5, loop=False)
    _draw_body(canvas, enemy, foot, clock, costume, snapping)


def _draw_hunter(canvas: Canvas, enemy: Enemy, foot: Point, clock: float, target: Point) -> None:
    standing = canvas.art.frame("hunter-aim" if enemy.aiming else "hunter-idle", clock / 10)
    _draw_body(canvas, enemy, foot, clock, "hunter", standing)
    pivot = foot[0], foot[1] - hunter.GUN_HEIGHT * TILE
    x, y = pivot
    on_target = math.degrees(math.atan2(target[1] - y, abs(target[0] - x)))
    recoil = max(0, enemy.cooldown - hunter.RELOAD_TICKS + RECOIL_TICKS)
    raised = min(1, enemy.aiming / 10)
    angle = on_target - recoil * 1.5 if recoil else GUN_AT_REST + (on_target - GUN_AT_REST) * raised
    if enemy.aiming:
        share = enemy.aiming / hunter.AIM_TICKS
        reach = x + (target[0] - x) * share, y + (target[1] - y) * share
        canvas.dots(pivot, reach, WHITE, 4, 20)
        canvas.dots(pivot, reach, "#e8243c", 2.8, 20)
    canvas.picture("hunter-gun", *pivot, flip=enemy.facing < 0, angle=angle * enemy.facing)


def _draw_bodyguard(canvas: Canvas, enemy: Enemy, foot: Point, clock: float, target: Point) -> None:
    if enemy.glued:
        picture = canvas.art.frame("bodyguard-glued", clock / 7)
    elif enemy.cooldown:
        picture = canvas.art.frame("bodyguard-block", clock / 4)
    else:
        picture = canvas.art.frame("bodyguard-idle", clock / 12)
    canvas.picture(picture, *foot, FOOT, flip=enemy.facing < 0)


def _draw_drone(canvas: Canvas, enemy: Enemy, foot: Point, clock: float, target: Point) -> None:
    ticks_since_flash = paparazzo.FLASH_TICKS - enemy.cooldown
    if enemy.glued:
        pose = "down"
    elif ticks_since_flash < 12:
        pose = "snap"
    else:
        pose = "fly"
    x, y = foot[0], foot[1] - 34 + 3 * math.sin(clock / 9)
    canvas.picture(canvas.art.frame(f"drone-{pose}", clock / 3), x, y, flip=enemy.facing < 0)


LOOKS = {
    "paparazzo": Look(
        _draw_paparazzo,
        "paparazzo0-snap-1",
        later("Paparazzi"),
        later("They run at you in groups, and their flashes dazzle. Touching one costs a heart."),
    ),
    "hunter": Look(
        _draw_hunter, "hunter-aim-0", later("Hunters"), later("They aim for a second, then shoot. Jump over the shot.")
    ),
    "bodyguard": Look(
        _draw_bodyguard,
        "bodyguard-idle-0",
        later("Bodyguards"),
        later("The horn bounces off the shield. Glue him first."),
        draws_its_gum=True,
    ),
    "drone": Look(
        _draw_drone,
        "drone-fly-0",
        later("Drones"),
        later("The horn cannot get them, but gum brings them down."),
        draws_its_gum=True,
    ),
}
