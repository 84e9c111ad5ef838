"""The hand that shows the first moves without a word."""

import math

from spielkiste.geometry import Vector
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.level import Cell
from spielkiste.girders.rules.tuning import TILE
from spielkiste.girders.screens.view import View
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.hand import draw_hand
from spielkiste.shell.drawing.particles import ease_in_and_out
from spielkiste.shell.theme import GOLD

# In each cycle the hand taps, travels and taps again. These are their shares of it.
CYCLE_TICKS = 110
TAP_SHARE = 0.35
TRAVEL_SHARE = 0.3


def where_is(target: Cell, game: Game) -> Cell:
    """The cell to click. A move names a Mini by the cell in which it started, but it may have fallen from there."""
    for walker in game.walkers:
        if walker.home == target:
            return walker.x // TILE, (walker.y - 1) // TILE
    return target


def still_to_click(clicks: list[Cell], selected: Cell | None) -> list[Cell]:
    return [cell for cell in clicks if cell != selected] or clicks


def draw_move(canvas: Canvas, view: View, clicks: list[Cell], clock: float) -> None:
    """It taps a Mini, or one socket and then the other."""
    start = Vector(*view.rect(clicks[0]).centre)
    end = Vector(*view.rect(clicks[-1]).centre)
    share = (clock % CYCLE_TICKS) / CYCLE_TICKS
    travelled = ease_in_and_out((share - TAP_SHARE) / TRAVEL_SHARE)
    at = start.lerp(end, travelled)
    if travelled > 0 and start != end:
        canvas.dots((start.x, start.y), (at.x, at.y), GOLD, 4)
    tap = 0.0  # how far the finger is down, from 0 to 1
    if travelled in (0, 1):
        tap = math.sin(math.pi * min(share, 1 - share) / TAP_SHARE)
    draw_hand(canvas, at.point, tap)
