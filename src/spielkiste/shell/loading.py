"""Rasterises a scene's pictures before it opens, behind a progress bar when that takes a while."""

import time
from collections.abc import Sequence

import pygame
from pygame import FRect

from spielkiste.locale import _
from spielkiste.shell.art import Art, Need
from spielkiste.shell.canvas import MIDDLE, WIDTH, Canvas
from spielkiste.shell.text import Face, Style
from spielkiste.shell.theme import CREAM, GOLD
from spielkiste.shell.window import Window

REDRAW_SECONDS = 0.08


def load_pictures(window: Window, needs: Sequence[tuple[Art, Need]]) -> None:
    canvas = window.canvas
    shown_at = 0.0
    for done, (art, need) in enumerate(needs):
        scale = canvas.scale * need.zoom
        if len(needs) > 1 and time.monotonic() - shown_at > REDRAW_SECONDS and not art.is_at_hand(need.name, scale):
            canvas.art = art
            _draw_progress(canvas, done / len(needs))
            window.show(in_a_hurry=True)
            pygame.event.pump()  # or the desktop would think the app has hung
            shown_at = time.monotonic()
        surface = art.surface(need.name, scale)
        if need.rigid and surface.get_masks()[3]:  # one without alpha is copied as it is, which is faster still
            surface.set_alpha(255, pygame.RLEACCEL)


def _draw_progress(canvas: Canvas, share: float) -> None:
    canvas.fill(canvas.bounds, "#2c1d38")
    canvas.picture("app-icon", WIDTH / 2, 280, zoom=0.75)
    canvas.text(_("Unpacking the toys …"), WIDTH / 2, 420, Style(28, Face.HEADING, CREAM), MIDDLE)
    bar = FRect(WIDTH / 2 - 200, 460, 400, 20)
    canvas.fill(bar, "#54406a", 10)
    canvas.fill(FRect(bar.topleft, (20 + 380 * share, 20)), GOLD, 10)
