"""Draws what stands and flies about in a level: sweets, flags, platforms, gum and shots."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import pairwise

from spielkiste.geometry import BOTTOM, TOP_LEFT, Point
from spielkiste.shell.drawing.canvas import Canvas, evenly_along
from spielkiste.shell.drawing.flock import Placed, draw_flock
from spielkiste.shell.theme import WHITE
from spielkiste.unicorn.rules import gum, space, tuning
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Level, Platform, Sign, Thing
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
    "gift",
    "secret-exit",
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
_STANDING = frozenset({Thing.GOAL, Thing.CHECKPOINT, Thing.JUMP_PAD, Thing.SECRET_EXIT})  # all other things float
DOT = 2.5  # the radius of those along a platform's path
MOST_DOTS = 4000  # between two points of a path, which may lead far outside the map


def on_canvas(origin: Point, x: float, y: float) -> Point:
    return origin[0] + x * TILE, origin[1] + y * TILE


def pictures_for(level: Level) -> list[str]:
    return ["rex-waiting"] if level.look.waiting else []


def draw_things(canvas: Canvas, game: Game, origin: Point, clock: float, bounced: Mapping[Cell, float]) -> None:
    """`bounced` holds the clock at which each jump pad last fired."""
    margin = 12 * TILE if game.level.look.waiting else 4 * TILE  # the T-Rex is drawn with the goal, far to its right
    left, top = origin
    seen = canvas.bounds.moved(-left, -top)
    near = seen.grown(margin, 8 * TILE)
    signs, things = _things_between(game.level, int(near.left // TILE), int(near.right // TILE) + 1)
    for sign in signs:
        canvas.picture("sign", *on_canvas(origin, *sign.at), BOTTOM)
    # What floats is no larger than its tile, so it needs only a small margin.
    first_column, last_column = seen.left / TILE - 1.5, seen.right / TILE + 0.5
    first_row, last_row = seen.top / TILE - 1.5, seen.bottom / TILE + 0.5
    floating: list[Placed] = []
    for cell, thing in things:
        column, row = cell
        if thing in _STANDING:
            if near.top < row * TILE < near.bottom:
                draw_flock(canvas, floating)  # those so far lie behind it
                floating = []
                _draw_standing(canvas, game, cell, thing, on_canvas(origin, column + 0.5, row + 1), clock, bounced)
        elif first_row < row < last_row and first_column < column < last_column:
            x, y = left + (column + 0.5) * TILE, top + (row + 0.5) * TILE
            if (cell, thing) not in game.taken:
                is_coin = thing is Thing.COIN
                picture = canvas.art.frame("coin", clock / 6 + column) if is_coin else thing.replace("_", "-")
                floating.append((picture, x, y + 3 * math.sin(clock / 16 + column * 0.7)))
            elif thing is Thing.BLUE_GUM:
                canvas.picture("blue-gum", x, y, alpha=0.25)  # it will grow back
    draw_flock(canvas, floating)


@lru_cache(maxsize=1)
def _things_between(level: Level, left: int, right: int) -> tuple[list[Sign], list[tuple[Cell, Thing]]]:
    signs = [sign for sign in level.signs if left <= sign.at[0] < right]
    things = [each for column in range(left, right) for each in level.by_column.get(column, ())]
    return signs, [(cell, thing) for cell, thing in things if thing is not Thing.START]


def _draw_standing(
    canvas: Canvas, game: Game, cell: Cell, thing: Thing, foot: Point, clock: float, bounced: Mapping[Cell, float]
) -> None:
    x, y = foot
    if thing is Thing.GOAL:
        canvas.picture(canvas.art.frame("goal", clock / 7), x, y + 2, BOTTOM)
        if game.level.look.waiting:
            canvas.picture(canvas.art.frame("rex-waiting", clock / 8), x + 3.8 * TILE, y + 8, BOTTOM)
    elif thing is Thing.SECRET_EXIT:
        canvas.picture("secret-exit", x, y + 2, BOTTOM)
    elif thing is Thing.CHECKPOINT:
        picture = canvas.art.frame("checkpoint-on" if cell == game.checkpoint else "checkpoint-off", clock / 6)
        canvas.picture(picture, x, y + 2, BOTTOM)
    else:
        since = clock - bounced.get(cell, -PAD_TICKS)
        frame = 1 + int(since / 5) if 0 <= since < PAD_TICKS else 0
        canvas.picture(f"jump-pad-{frame}", x, y + 2, BOTTOM)


def draw_platforms(
    canvas: Canvas, world: World, platforms: Iterable[Platform], origin: Point, behind: float, dot: float = DOT
) -> None:
    left, right = (canvas.bounds.left - origin[0]) / TILE, (canvas.bounds.right - origin[0]) / TILE
    seen = [platform for platform in platforms if platform.reach[1] > left and platform.reach[0] < right]
    if not seen:
        return
    top, bottom = (canvas.bounds.top - origin[1]) / TILE - 1, (canvas.bounds.bottom - origin[1]) / TILE
    _draw_dots(canvas, _dots_along(tuple(seen)), origin, dot)
    pieces: list[Placed] = []
    for platform in seen:
        (old_x, old_y), (x, y) = world.platform_way(platform)
        x += (old_x - x) * behind
        y += (old_y - y) * behind
        if top < y < bottom and left - platform.width < x < right + platform.width:
            pieces += _pieces_of(platform, on_canvas(origin, x, y))
    draw_flock(canvas, pieces, TOP_LEFT)


def _draw_dots(canvas: Canvas, dots: list[Point], origin: Point, radius: float) -> None:
    across, down = origin[0], origin[1] + 12
    seen = canvas.bounds.moved(-across, -down).grown(8, 8)
    top, bottom = seen.top, seen.bottom
    first, end = bisect_left(dots, (seen.left, 0)), bisect_left(dots, (seen.right, 0))
    canvas.circles([(across + x, down + y) for x, y in dots[first:end] if top < y < bottom], WHITE, radius)


@lru_cache(maxsize=1)
def _dots_along(platforms: tuple[Platform, ...]) -> list[Point]:
    """In level pixels, from left to right. Each comes once, although the platforms of one wheel share theirs."""
    paths = {platform.path for platform in platforms}
    return sorted({(x * TILE, y * TILE) for path in paths for x, y in _dots_of(path)})


@lru_cache(maxsize=256)
def _dots_of(path: tuple[Point, ...]) -> frozenset[Point]:
    """Two to a tile."""
    dots: list[Point] = []
    for start, end in pairwise(path):
        count = min(MOST_DOTS, int(math.dist(start, end) * 2) + 1)
        dots += evenly_along(start, end, count)
    return frozenset((round(x, 2), round(y, 2)) for x, y in dots)


def _pieces_of(platform: Platform, top: Point) -> list[Placed]:
    x, y = top
    left, right = x - platform.width * TILE / 2, x + platform.width * TILE / 2
    middle = [("platform-mid", left + index * TILE, y) for index in range(1, math.ceil(platform.width) - 1)]
    return [*middle, ("platform-left", left, y), ("platform-right", right - TILE, y)]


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
