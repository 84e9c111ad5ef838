"""Draws the bosses, and on each what it takes to beat it now. One that has lost a phase makes off toward the next."""

import math
from typing import NamedTuple

from spielkiste.geometry import BOTTOM, CENTRE, Point, Rect
from spielkiste.locale import _, later
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import HEADING
from spielkiste.shell.theme import GOLD, WHITE
from spielkiste.unicorn.rules.boss import LAST_PHASE, Act, Boss
from spielkiste.unicorn.rules.bosses.kinds import kind_of
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.world import World
from spielkiste.unicorn.screens import attacks
from spielkiste.unicorn.screens.look import GLASS, PLUM, TILE
from spielkiste.unicorn.screens.props import on_canvas


class BossLook(NamedTuple):
    """Heights are in tiles above the top of its body."""

    name: str
    blow: str  # the picture of what beats it
    headroom: float  # that its picture and its warning need
    alert: Point  # ahead of its middle, and the height
    hint: Point  # likewise
    stands_still: bool = False  # while it does not move, nothing on it does


LOOKS = {
    "van": BossLook(later("The Snap-Happy Van"), "horn", 2.4, (1.9, 1.2), (0, 1.7)),
    "tower": BossLook(later("Chief Pudding's Tower"), "horn", 2.8, (1.7, 2.0), (-2.1, 1.5), stands_still=True),
    "airship": BossLook(later("The Prickly Airship"), "blue-gum", 0.4, (2.9, -4.0), (-3.3, -4.0)),
}
FLEEING_TICKS = 80
FLEEING_ACCELERATION = 0.004  # tiles a tick, each tick
START_TICKS = 36  # for which it leaps as it wakes
START_HEIGHT = 0.7
GIGGLE_TICKS = 15  # of each little hop while it gloats
GIGGLE_HEIGHT = 0.2
HINT_SIZE = 56
_POSES = {Act.WARNING: "warn", Act.WEAK: "weak"}


def pictures_for(level: Level) -> set[str]:
    kinds = {yard.kind for yard in level.yards}
    return kinds | {"attack-", "horn", "toy-wafer-bit"} if kinds else kinds


def draw_bosses(canvas: Canvas, world: World, origin: Point, behind: float, clock: float) -> None:
    seen = canvas.bounds.grown(10 * TILE, 20 * TILE)
    for boss in world.bosses:
        x, y = on_canvas(origin, boss.x - boss.stride * behind, boss.y)
        attacks.draw_marks(canvas, boss, world, origin)
        if seen.contains((x, y)):
            _draw_boss(canvas, boss, world, x, y + 4, clock)
        attacks.draw_hazards(canvas, boss, origin, world.clock - behind)


def _draw_boss(canvas: Canvas, boss: Boss, world: World, x: float, y: float, clock: float) -> None:
    if boss.act is Act.BEATEN:
        _draw_beaten(canvas, boss, x, y, clock)
        return
    look = LOOKS[boss.yard.kind]
    if boss.age < START_TICKS:
        y -= START_HEIGHT * TILE * math.sin(math.pi * boss.age / START_TICKS)
    if boss.act is Act.GLOATING:
        y -= GIGGLE_HEIGHT * TILE * abs(math.sin(math.pi * boss.ticks / GIGGLE_TICKS))
    is_still = boss.act is Act.ASLEEP or (look.stands_still and boss.act is Act.ROAMING and not boss.stride)
    animation = f"{boss.yard.kind}{boss.yard.phase - 1}-{_POSES.get(boss.act, 'drive')}"
    canvas.picture(canvas.art.frame(animation, 0 if is_still else clock / 5), x, y, BOTTOM, flip=boss.facing < 0)
    top = y - (boss.y - kind_of(boss, world).body(boss).top) * TILE
    beside = x + boss.facing * look.alert[0] * TILE, top - look.alert[1] * TILE
    if boss.act is Act.ASLEEP:
        canvas.picture("attack-snore", beside[0], beside[1] - 4 * math.sin(clock / 20))
        return
    if boss.act is Act.WARNING:
        canvas.picture("attack-danger", beside[0], beside[1] - 4 * math.sin(clock / 5))
    elif boss.act is Act.GLOATING:
        canvas.text(_("Hee hee!"), beside[0] + boss.facing * TILE, beside[1], HEADING.coloured(WHITE, PLUM), MIDDLE)
    _draw_hint(canvas, boss, world, (x + boss.facing * look.hint[0] * TILE, top - look.hint[1] * TILE))


def _draw_beaten(canvas: Canvas, boss: Boss, x: float, y: float, clock: float) -> None:
    """The pictures of a phase are numbered from 0. One that flees already looks as it will in the next phase."""
    kind, phase = boss.yard.kind, boss.yard.phase
    if phase == LAST_PHASE:
        picture = canvas.art.frame(f"{kind}-end", boss.ticks / 9, loop=False)
        canvas.picture(picture, x, y, BOTTOM, flip=boss.facing < 0)
    elif boss.ticks < FLEEING_TICKS:
        x += FLEEING_ACCELERATION * boss.ticks**2 * TILE / 2
        alpha = min(1, 4 * (1 - boss.ticks / FLEEING_TICKS))
        canvas.picture(canvas.art.frame(f"{kind}{phase}-drive", clock / 2), x, y, BOTTOM, alpha=alpha)


def _draw_hint(canvas: Canvas, boss: Boss, world: World, middle: Point) -> None:
    """Its locks; then the gum that weakens it; then the blow, in a ring that runs out."""
    kind = kind_of(boss, world)
    locks = kind.locks_left(boss)
    if boss.act is Act.WEAK:
        pictures = [LOOKS[boss.yard.kind].blow]
    elif locks:
        pictures = ["attack-lock"] * locks + ["attack-lock-open"] * (kind.locks - locks)
    else:
        pictures = ["pink-gum"]
    step = HINT_SIZE - 12
    canvas.plate(Rect.at(middle, (step * len(pictures) + 12, HINT_SIZE), CENTRE), GLASS)
    for index, picture in enumerate(pictures):
        x = middle[0] + (index - (len(pictures) - 1) / 2) * step
        canvas.picture(picture, x, middle[1], alpha=0.4 if picture == "attack-lock-open" else 1)
    if boss.act is Act.WEAK:
        canvas.gauge(*middle, GOLD, HINT_SIZE / 2 + 5, 1 - boss.ticks / kind.weak_ticks, 7)
