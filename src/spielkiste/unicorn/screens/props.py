"""Draws what stands and flies about in a level: sweets, flags, platforms, gum and shots."""

import math
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import pairwise

from spielkiste.geometry import BOTTOM, TOP_LEFT, Point
from spielkiste.shell.drawing.canvas import Canvas, evenly_along
from spielkiste.shell.theme import WHITE
from spielkiste.unicorn.rules import gum, space, tuning
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Level, Platform, Thing
from spielkiste.unicorn.rules.terrain import Cell
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import World
from spielkiste.unicorn.screens.look import PINK, PLUM, TILE

PICTURES = "blue-gum", "pink-gum"
RIGID_PICTURES = (
    "coin",
    "bonbon",
    "rainbow-gum",
    "life",
    "gum-lying",
    "checkpoint",
    "goal",
    "jump-pad",
    "sign",
    "platform",
    "shot",
)
PAD_TICKS = 15  # for which a jump pad wobbles
RAFT_WARNING = 100  # ticks for which a raft blinks before it sinks
MOST_DOTS = 4000  # between two points of a path, which may lead far outside the map


def on_canvas(origin: Point, x: float, y: float) -> Point:
    return origin[0] + x * TILE, origin[1] + y * TILE


def pictures_for(level: Level) -> list[str]:
    return ["rex-waiting"] if level.look.waiting else []


def draw_things(canvas: Canvas, game: Game, origin: Point, clock: float, bounced: Mapping[Cell, float]) -> None:
    """`bounced` holds the clock at which each jump pad last fired."""
    margin = 12 * TILE if game.level.look.waiting else 4 * TILE  # the T-Rex is drawn with the goal, far to its right
    seen = canvas.bounds.moved(-origin[0], -origin[1]).grown(margin, 8 * TILE)
    for sign in game.level.signs:
        if seen.left < sign.at[0] * TILE < seen.right:
            canvas.picture("sign", *on_canvas(origin, *sign.at), BOTTOM)
    for column in range(int(seen.left // TILE), int(seen.right // TILE) + 1):
        for cell, thing in game.level.by_column.get(column, ()):
            if seen.top < cell[1] * TILE < seen.bottom and thing is not Thing.START:
                _draw_thing(canvas, game, cell, thing, on_canvas(origin, cell[0] + 0.5, cell[1] + 1), clock, bounced)


def _draw_thing(
    canvas: Canvas, game: Game, cell: Cell, thing: Thing, foot: Point, clock: float, bounced: Mapping[Cell, float]
) -> None:
    x, y = foot
    if thing is Thing.GOAL:
        canvas.picture(canvas.art.frame("goal", clock / 7), x, y + 2, BOTTOM)
        if game.level.look.waiting:
            canvas.picture(canvas.art.frame("rex-waiting", clock / 8), x + 3.8 * TILE, y + 8, BOTTOM)
    elif thing is Thing.CHECKPOINT:
        picture = canvas.art.frame("checkpoint-on" if cell == game.checkpoint else "checkpoint-off", clock / 6)
        canvas.picture(picture, x, y + 2, BOTTOM)
    elif thing is Thing.JUMP_PAD:
        since = clock - bounced.get(cell, -PAD_TICKS)
        frame = 1 + int(since / 5) if 0 <= since < PAD_TICKS else 0
        canvas.picture(f"jump-pad-{frame}", x, y + 2, BOTTOM)
    elif (cell, thing) not in game.taken:
        picture = canvas.art.frame("coin", clock / 6 + cell[0]) if thing is Thing.COIN else thing.replace("_", "-")
        canvas.picture(picture, x, y - TILE / 2 + 3 * math.sin(clock / 16 + cell[0] * 0.7))
    elif thing is Thing.BLUE_GUM:
        canvas.picture("blue-gum", x, y - TILE / 2, alpha=0.25)  # it will grow back


def draw_platforms(canvas: Canvas, world: World, platforms: Iterable[Platform], origin: Point, behind: float) -> None:
    left, right = (canvas.bounds.left - origin[0]) / TILE, (canvas.bounds.right - origin[0]) / TILE
    seen = [platform for platform in platforms if platform.reach[1] > left and platform.reach[0] < right]
    if not seen:
        return
    dots = _dots_between(tuple(seen), math.floor(left), math.ceil(right))
    canvas.circles([(origin[0] + x * TILE, origin[1] + y * TILE + 12) for x, y in dots], WHITE, 2.5)
    for platform in seen:
        (old_x, old_y), (x, y) = world.platform_way(platform)
        _draw_platform(canvas, platform, on_canvas(origin, x + (old_x - x) * behind, y + (old_y - y) * behind))


@lru_cache(maxsize=1)
def _dots_between(platforms: tuple[Platform, ...], left: int, right: int) -> set[Point]:
    """A set, since the platforms of one wheel share theirs."""
    return {(x, y) for platform in platforms for x, y in _dots_of(platform.path) if left < x < right}


@lru_cache(maxsize=256)
def _dots_of(path: tuple[Point, ...]) -> frozenset[Point]:
    """Two to a tile."""
    dots: list[Point] = []
    for start, end in pairwise(path):
        count = min(MOST_DOTS, int(math.dist(start, end) * 2) + 1)
        dots += evenly_along(start, end, count)
    return frozenset((round(x, 2), round(y, 2)) for x, y in dots)


def _draw_platform(canvas: Canvas, platform: Platform, top: Point) -> None:
    x, y = top
    left, right = x - platform.width * TILE / 2, x + platform.width * TILE / 2
    for index in range(1, math.ceil(platform.width) - 1):
        canvas.picture("platform-mid", left + index * TILE, y, TOP_LEFT)
    canvas.picture("platform-left", left, y, TOP_LEFT)
    canvas.picture("platform-right", right - TILE, y, TOP_LEFT)


def draw_missiles(canvas: Canvas, game: Game, origin: Point, behind: float) -> None:
    """`behind` is the part of the last tick that is not to be shown yet."""
    for blob in game.world.blobs:
        if blob.sinks_at is None:
            canvas.picture("gum-lying", *on_canvas(origin, blob.x, blob.y + 0.05), BOTTOM)
        else:
            left = blob.sinks_at - game.world.clock
            is_blinking = left < RAFT_WARNING and left // 10 % 2 == 1
            alpha = 0.55 if is_blinking else 1
            canvas.picture("toy-raft", *on_canvas(origin, blob.x, blob.y), BOTTOM, alpha=alpha)
    for picture, missiles in (("pink-gum", game.world.flying_gum), ("shot", game.world.shots)):
        for missile in missiles:
            x = missile.x - missile.vx * behind * tuning.TICK
            y = missile.y - missile.vy * behind * tuning.TICK
            canvas.picture(picture, *on_canvas(origin, x, y))


def draw_arc(canvas: Canvas, world: World, unicorn: Unicorn, origin: Point) -> None:
    """Where the gum would fly if it were let go now."""
    ball = gum.spat_by(unicorn)
    for tick in range(70):
        ball = gum.blown(gum.flown(ball), world.level)
        if space.is_solid_at(world.terrain, ball.x, ball.y):
            return
        if tick % 4 == 3:
            canvas.circle(*on_canvas(origin, ball.x, ball.y), PLUM, 5)
            canvas.circle(*on_canvas(origin, ball.x, ball.y), PINK, 3.5)
