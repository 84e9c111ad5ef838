"""Draws what stands and flies about in a level: sweets, gates, platforms, gum and shots."""

import math
from collections.abc import Mapping
from itertools import pairwise

from spielkiste.shell.canvas import BOTTOM, TOP_LEFT, Canvas, Point
from spielkiste.unicorn.rules import gum, space, tuning
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Cell, Platform, Thing
from spielkiste.unicorn.screens.look import PINK, PLUM, TILE

PICTURES = (
    "coin", "bonbon", "blue-gum", "rainbow-gum", "life", "pink-gum", "gum-lying", "checkpoint", "goal", "jump-pad",
    "sign", "platform", "shot",
)  # fmt: skip
PAD_TICKS = 15


def on_canvas(origin: Point, x: float, y: float) -> Point:
    return origin[0] + x * TILE, origin[1] + y * TILE


def draw_things(canvas: Canvas, game: Game, origin: Point, clock: float, bounced: Mapping[Cell, float]) -> None:
    """`bounced` holds the clock at which each jump pad last fired."""
    seen = canvas.bounds.move(-origin[0], -origin[1]).inflate(4 * TILE, 8 * TILE)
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
    elif thing is Thing.CHECKPOINT:
        picture = canvas.art.frame("checkpoint-on", clock / 6) if cell == game.checkpoint else "checkpoint-off"
        canvas.picture(picture, x, y + 2, BOTTOM)
    elif thing is Thing.JUMP_PAD:
        since = clock - bounced.get(cell, -PAD_TICKS)
        canvas.picture(f"jump-pad-{1 + int(since / 5) if 0 <= since < PAD_TICKS else 0}", x, y + 2, BOTTOM)
    elif (cell, thing) not in game.taken:
        picture = canvas.art.frame("coin", clock / 6 + cell[0]) if thing is Thing.COIN else thing.replace("_", "-")
        canvas.picture(picture, x, y - TILE / 2 + 3 * math.sin(clock / 16 + cell[0] * 0.7))
    elif thing is Thing.BLUE_GUM:
        canvas.picture("blue-gum", x, y - TILE / 2, alpha=0.25)  # it will grow back


def draw_platform(canvas: Canvas, platform: Platform, origin: Point, seconds: float) -> None:
    if (
        origin[0] + platform.reach[1] * TILE < canvas.bounds.left
        or origin[0] + platform.reach[0] * TILE > canvas.bounds.right
    ):
        return
    for start, end in pairwise(platform.path):
        for step in range(count := int(math.dist(start, end) * 2) + 1):
            x, y = on_canvas(origin, *(a + (b - a) * step / count for a, b in zip(start, end, strict=True)))
            if canvas.bounds.collidepoint(x, y):
                canvas.circle(x, y + 12, "#ffffff", 2.5)
    x, y = on_canvas(origin, *platform.at(seconds))
    left, right = x - platform.width * TILE / 2, x + platform.width * TILE / 2
    for index in range(1, math.ceil(platform.width) - 1):
        canvas.picture("platform-mid", left + index * TILE, y, TOP_LEFT)
    canvas.picture("platform-left", left, y, TOP_LEFT)
    canvas.picture("platform-right", right - TILE, y, TOP_LEFT)


def draw_missiles(canvas: Canvas, game: Game, origin: Point, behind: float) -> None:
    """`behind` is the part of the last tick that is not to be shown yet."""
    for blob in game.world.blobs:
        canvas.picture("gum-lying", *on_canvas(origin, blob.x, blob.y + 0.05), BOTTOM)
    for picture, missiles in (("pink-gum", game.world.flying_gum), ("shot", game.world.shots)):
        for x, y, vx, vy, _age in missiles:
            canvas.picture(picture, *on_canvas(origin, x - vx * behind * tuning.TICK, y - vy * behind * tuning.TICK))


def draw_arc(canvas: Canvas, game: Game, origin: Point) -> None:
    """Where the gum would fly if it were let go now."""
    ball = gum.spat_by(game.unicorn)
    for tick in range(70):
        ball = gum.flown(ball)
        if space.is_solid_at(game.level, ball.x, ball.y):
            return
        if tick % 4 == 3:
            canvas.circle(*on_canvas(origin, ball.x, ball.y), PLUM, 5)
            canvas.circle(*on_canvas(origin, ball.x, ball.y), PINK, 3.5)
