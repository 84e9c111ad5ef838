"""Draws what only the maker sees: the grid, the level's edges, paths, rectangles, links and handles."""

import math
from functools import lru_cache
from itertools import pairwise

from spielkiste.geometry import CENTRE, Point, Rect
from spielkiste.shell.drawing.canvas import Canvas, evenly_along
from spielkiste.shell.theme import GOLD, INK, WHITE
from spielkiste.unicorn.play.editing.links import Link, links_in
from spielkiste.unicorn.play.editing.picking import body_of, handles_of, shown_path_of
from spielkiste.unicorn.play.tiled.parts import Part, class_of
from spielkiste.unicorn.rules.level import Level, Patrol, Platform, Yard
from spielkiste.unicorn.rules.terrain import Area
from spielkiste.unicorn.rules.toy import RectangleToy
from spielkiste.unicorn.screens.editor.brushes import LOOKS, draw_fitted
from spielkiste.unicorn.screens.editor.view import SheetView
from spielkiste.unicorn.screens.look import BLUE, GLASS, PLUM

PATH_COLOUR = "#e8243c"
LINK_COLOUR = "#19b36b"
HANDLE_RADIUS = 15
DOT_GAP = 14
BADGE = 52


def draw_grid(canvas: Canvas, view: SheetView) -> None:
    area = view.area
    left, top = view.spot_at(area.top_left)
    right, bottom = view.spot_at(area.bottom_right)
    for column in range(math.ceil(left), math.ceil(right)):
        canvas.fill(Rect(view.point(column, 0)[0], area.top, 0.5, area.height), PLUM, alpha=0.12)
    for row in range(math.ceil(top), math.ceil(bottom)):
        canvas.fill(Rect(area.left, view.point(0, row)[1], area.width, 0.5), PLUM, alpha=0.12)


def draw_edges(canvas: Canvas, view: SheetView, level: Level) -> None:
    """What lies beyond them is veiled. A plus says that the level grows there."""
    area = view.area
    inside = view.rect_from_level(Area(0, 0, level.width, level.height)).intersection(area)
    beside = [
        Rect.between(area.left, area.top, inside.left, area.bottom),
        Rect.between(inside.right, area.top, area.right, area.bottom),
        Rect.between(inside.left, area.top, inside.right, inside.top),
        Rect.between(inside.left, inside.bottom, inside.right, area.bottom),
    ]
    for outside in beside:
        canvas.fill(outside, PLUM, alpha=0.45)
        if min(outside.size) >= 40:
            canvas.icon("plus", *outside.centre, WHITE)


def draw_ways(canvas: Canvas, view: SheetView, level: Level) -> None:
    """Of all parts. A platform's path is drawn with the platform, as it is in play."""
    seen = view.seen
    walkers: list[Patrol | Yard] = [*level.patrols, *level.yards]
    for walker in walkers:
        path = shown_path_of(walker)
        if len(path) > 1 and min(path)[0] < seen.right and max(path)[0] > seen.left:
            _draw_path(canvas, view, path, PATH_COLOUR)
    for toy in level.toys:
        if isinstance(toy, RectangleToy) and (rect := view.rect_from_level(toy.area)).overlaps(view.area):
            draw_outline(canvas, rect.intersection(view.area.grown(20, 20)), BLUE)
            canvas.plate(Rect.at(rect.centre, (BADGE, BADGE), CENTRE), GLASS)
            draw_fitted(canvas, LOOKS[class_of(toy)].picture, rect.centre, BADGE - 12)
    for link in _links_in(level):
        _draw_link(canvas, view, link)


_links_in = lru_cache(maxsize=1)(links_in)


def _draw_link(canvas: Canvas, view: SheetView, link: Link) -> None:
    """One that leads nowhere asks for what it lacks."""
    if link.end is None:
        x, y = view.from_level(*link.start)
        bubble = Rect.at((x, y - view.tile / 2 - BADGE), (1.6 * BADGE, BADGE), CENTRE)
        if bubble.overlaps(view.area):
            canvas.plate(bubble, GLASS)
            draw_fitted(canvas, LOOKS[link.wants].picture, (bubble.left + 28, bubble.centre_y), BADGE - 18)
            canvas.icon("help", bubble.right - 22, bubble.centre_y, GOLD)
    elif min(link.start, link.end)[0] < view.seen.right and max(link.start, link.end)[0] > view.seen.left:
        _draw_path(canvas, view, [link.start, link.end], LINK_COLOUR)


def _draw_path(canvas: Canvas, view: SheetView, path: list[Point], colour: str) -> None:
    points = [view.from_level(*each) for each in path]
    dots = []
    for start, end in pairwise(points):
        gaps = min(1000, max(1, round(math.dist(start, end) / DOT_GAP)))  # a path may lead far outside the map
        dots += [dot for dot in evenly_along(start, end, gaps) if view.area.contains(dot)]
    canvas.circles(dots, WHITE, 4.5)
    canvas.circles(dots, colour, 3)
    canvas.circles(points[1:], WHITE, 8)
    canvas.circles(points[1:], colour, 6)


def draw_outline(canvas: Canvas, rect: Rect, colour: str) -> None:
    corners = [rect.top_left, rect.top_right, rect.bottom_right, rect.bottom_left, rect.top_left]
    canvas.line(corners, INK, 5)
    canvas.line(corners, colour, 3)


def draw_selection(canvas: Canvas, view: SheetView, level: Level, part: Part) -> None:
    if isinstance(part, Platform):
        _draw_path(canvas, view, shown_path_of(part), PATH_COLOUR)
    area = part.area if isinstance(part, RectangleToy) else body_of(level, part)
    draw_outline(canvas, view.rect_from_level(area).intersection(view.area.grown(20, 20)), GOLD)
    for handle in handles_of(part):
        x, y = view.from_level(*handle.at)
        canvas.circle(x, y, INK, HANDLE_RADIUS + 3)
        canvas.circle(x, y, WHITE if handle.is_new else GOLD, HANDLE_RADIUS)
        if handle.is_new:
            canvas.icon("plus", x, y, INK, 20)
