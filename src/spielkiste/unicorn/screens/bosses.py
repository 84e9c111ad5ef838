"""Draws the bosses. One that has lost a phase makes off toward the next."""

import math

from spielkiste.geometry import BOTTOM, Point
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.theme import GOLD
from spielkiste.unicorn.rules.boss import LAST_PHASE, Act, Boss
from spielkiste.unicorn.rules.bosses.kinds import BOSSES
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.world import World
from spielkiste.unicorn.screens.look import TILE
from spielkiste.unicorn.screens.props import on_canvas

FLEEING_TICKS = 80
FLEEING_ACCELERATION = 0.004  # tiles a tick, each tick
_POSES = {Act.WARNING: "warn", Act.WEAK: "weak"}


def pictures_for(level: Level) -> set[str]:
    return {yard.kind for yard in level.yards}


def draw_bosses(canvas: Canvas, world: World, origin: Point, behind: float, clock: float) -> None:
    seen = canvas.bounds.grown(10 * TILE, 20 * TILE)
    for boss in world.bosses:
        x, y = on_canvas(origin, boss.x - boss.stride * behind, boss.y)
        if seen.contains((x, y)):
            _draw_boss(canvas, boss, x, y + 4, clock)


def _draw_boss(canvas: Canvas, boss: Boss, x: float, y: float, clock: float) -> None:
    """The pictures of a phase are numbered from 0. One that flees already looks as it will in the next phase."""
    kind = boss.yard.kind
    phase = boss.yard.phase
    flip = boss.facing < 0
    if boss.act is Act.BEATEN and phase == LAST_PHASE:
        canvas.picture(canvas.art.frame(f"{kind}-end", boss.ticks / 9, loop=False), x, y, BOTTOM, flip=flip)
    elif boss.act is Act.BEATEN:
        x += FLEEING_ACCELERATION * boss.ticks**2 * TILE / 2
        alpha = min(1, 4 * (1 - boss.ticks / FLEEING_TICKS))
        canvas.picture(canvas.art.frame(f"{kind}{phase}-drive", clock / 2), x, y, BOTTOM, alpha=alpha)
    else:
        is_still = boss.act is Act.ASLEEP or (boss.act is Act.ROAMING and not boss.stride and kind == "tower")
        pose = _POSES.get(boss.act, "drive")
        picture = canvas.art.frame(f"{kind}{phase - 1}-{pose}", 0 if is_still else clock / 5)
        canvas.picture(picture, x, y, BOTTOM, flip=flip)
        height = (boss.y - BOSSES[kind].body(boss).top) * TILE
        headroom = 130 if kind == "tower" else 60  # the chief stands on top of the tower
        top = y - height - headroom
        if boss.act is Act.WARNING:
            canvas.picture("alert", x, top - 6 * math.sin(clock / 3))
        elif boss.act is Act.WEAK:
            canvas.gauge(x, top, GOLD, 16, 1 - boss.ticks / BOSSES[kind].weak_ticks, 8)
