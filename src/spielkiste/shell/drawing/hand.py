"""The hand that shows, without a word, where to press."""

import math

from spielkiste.geometry import Point
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.theme import GOLD

HAND = Need("hand")
TAP_TICKS = 50
_FINGERTIP = 20 / 64, 4 / 72  # as shares of the picture's width and height


def draw_hand(canvas: Canvas, at: Point, pressed: float) -> None:
    """`pressed` is how far the finger is down, from 0 to 1."""
    x, y = at
    if pressed > 0.6:
        canvas.gauge(x, y, GOLD, 26, 1, 4)
    canvas.picture(HAND.name, x + 4, y + 20 - 16 * pressed, _FINGERTIP)


def draw_tapping_hand(canvas: Canvas, at: Point, clock: float) -> None:
    """`clock` is in ticks."""
    draw_hand(canvas, at, abs(math.sin(math.pi * clock / TAP_TICKS)))
