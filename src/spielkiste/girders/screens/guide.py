"""The hand that shows the first moves without a word."""

import math

from spielkiste.geometry import Vector
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.level import Cell
from spielkiste.girders.rules.tuning import TILE
from spielkiste.girders.screens.view import View
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.particles import ease_in_and_out
from spielkiste.shell.theme import GOLD

CYCLE_TICKS = 110
FINGERTIP = 20 / 64, 4 / 72
NEEDS = [Need("hand")]


def where_is(target: Cell, game: Game) -> Cell:
    """A sleeper is named by its bed, from which it may have fallen."""
    feet = ((walker.x // TILE, (walker.y - 1) // TILE) for walker in game.walkers if walker.home == target)
    return next(feet, target)


def draw_hand(canvas: Canvas, view: View, clicks: list[Cell], selected: Cell | None, clock: float) -> None:
    """It taps a Mini, or one socket and then the other."""
    cells = [cell for cell in clicks if cell != selected] or clicks
    start, end = Vector(*view.rect(cells[0]).centre), Vector(*view.rect(cells[-1]).centre)
    share = clock % CYCLE_TICKS / CYCLE_TICKS
    travelled = ease_in_and_out((share - 0.35) / 0.3)
    at = start.lerp(end, travelled)
    if travelled and start != end:
        canvas.dots((start.x, start.y), (at.x, at.y), GOLD, 4)
    tap = math.sin(math.pi * min(share, 1 - share) / 0.35) if travelled in (0, 1) else 0
    if tap > 0.6:
        canvas.gauge(at.x, at.y, GOLD, 26, 1, 4)
    canvas.picture("hand", at.x + 4, at.y + 20 - 16 * tap, FINGERTIP)
