"""Draws a trail as coloured dots, with a cross at each mishap."""

from collections.abc import Iterator
from math import floor

from spielkiste.geometry import Point
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.theme import BAD, FAINT_INK, WHITE
from spielkiste.unicorn.play.editing.trail import Trail
from spielkiste.unicorn.rules.terrain import Cell
from spielkiste.unicorn.screens.editor import round_signs
from spielkiste.unicorn.screens.editor.view import SheetView

RAINBOW = "#f0354b", "#ff8f1f", "#f5c800", "#2fb84f", "#2a8ff0", "#9b4de0"
ROBOT = ("#12869c",)
DOTS_OF_A_COLOUR = 2
PATCH = 8  # tiles; the dots are kept by squares of this size, so that those out of view cost nothing
SPOTS_TO_A_TILE = 3  # of the dots on one spot, only the last is drawn
CROSS_RADIUS = 13
NEEDS = [round_signs.icon_need("cross", CROSS_RADIUS)]


class Tracks:
    def __init__(self, trail: Trail, colours: tuple[str, ...]) -> None:
        self.page = trail.page
        self.mishaps = list(trail.mishaps)
        self._patches: dict[Cell, list[tuple[Point, str]]] = {}
        by_spot = {(round(dot.x * SPOTS_TO_A_TILE), round(dot.y * SPOTS_TO_A_TILE)): dot for dot in trail.dots}
        for x, y, number in by_spot.values():
            colour = colours[number // DOTS_OF_A_COLOUR % len(colours)]
            self._patches.setdefault(_patch_of((x, y)), []).append(((x, y), colour))

    def dots_near(self, view: SheetView) -> Iterator[tuple[Point, str]]:
        """Those in view, and a few around it. Each is a spot on the sheet, with its colour."""
        left, top = _patch_of(view.spot_at(view.area.top_left))
        right, bottom = _patch_of(view.spot_at(view.area.bottom_right))
        for column in range(left, right + 1):
            for row in range(top, bottom + 1):
                yield from self._patches.get((column, row), ())

    def draw(self, canvas: Canvas, view: SheetView, is_outdated: bool = False) -> None:
        """Once the level has changed, the dots are smaller and the crosses grey."""
        by_colour: dict[str, list[Point]] = {}
        for spot, colour in self.dots_near(view):
            by_colour.setdefault(colour, []).append(view.point(*spot))
        radius = max(2.5, view.tile / 9) * (0.7 if is_outdated else 1)
        for colour, points in by_colour.items():
            canvas.circles(points, WHITE, radius + 1.5)
            canvas.circles(points, colour, radius)
        for spot in self.mishaps:
            if view.area.contains(point := view.point(*spot)):
                round_signs.draw_icon(canvas, "cross", point, FAINT_INK if is_outdated else BAD, CROSS_RADIUS)


def _patch_of(spot: Point) -> Cell:
    return floor(spot[0] / PATCH), floor(spot[1] / PATCH)
