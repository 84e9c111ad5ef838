"""Draws what only the maker sees: the level's edges, paths, rectangles, links and handles."""

import math
from collections.abc import Iterable
from itertools import pairwise

from spielkiste.geometry import CENTRE, Point, Rect
from spielkiste.shell.drawing.art import Art, Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.colours import multiplied
from spielkiste.shell.input.controls import DIRECTIONS
from spielkiste.shell.theme import GOLD, INK, WHITE, Plate
from spielkiste.unicorn.play.editing.links import Link
from spielkiste.unicorn.play.editing.picking import body_of, handles_of, shown_path_of
from spielkiste.unicorn.play.tiled.limits import HIGHEST, WIDEST
from spielkiste.unicorn.play.tiled.parts import Part
from spielkiste.unicorn.rules.level import Level, Patrol, Platform
from spielkiste.unicorn.rules.terrain import Area
from spielkiste.unicorn.rules.toy import RectangleToy
from spielkiste.unicorn.rules.toys.kinds import TOYS
from spielkiste.unicorn.screens.editor.brushes import LOOKS, draw_fitted, fitted
from spielkiste.unicorn.screens.editor.corners import draw_corners
from spielkiste.unicorn.screens.editor.view import SheetView
from spielkiste.unicorn.screens.look import BLUE, GLASS, PLUM
from spielkiste.unicorn.screens.toys import look_of

PATH_COLOUR = "#e8243c"
LINK_COLOUR = "#19b36b"
SHADE = "#9078b0"
HANDLE_RADIUS = 15
DOT_GAP = 14
BADGE = 52
BADGE_ICON = 32
INVITATION = Plate("#ffffff50", "#ffffff50", outline=WHITE, radius=14, border=2, gloss=False, shadow=False)
SMALL_ICON = 20
OVER_THE_HEADS = 1.9  # tiles from an enemy's shown path up to where it is drawn


def needs(art: Art) -> list[Need]:
    icons = [Canvas.icon_need(name, BADGE_ICON) for name in ("pencil", *DIRECTIONS)]
    icons += [Canvas.icon_need(name, SMALL_ICON) for name in ("plus", *DIRECTIONS)]
    shown = [name for name, kind in TOYS.items() if issubclass(kind.toy_class, RectangleToy)] + ["gate", "platform"]
    pictures = [fitted(art, LOOKS[name].picture, BADGE - 12) for name in shown]
    return [*icons, Canvas.icon_need("help"), *pictures]


def draw_edges(canvas: Canvas, view: SheetView, level: Level, invites: bool) -> None:
    """What lies beyond them is veiled. A pencil and an arrow say that the level grows if one draws there."""
    area = view.area
    inside = view.rect_from_level(Area(0, 0, level.width, level.height)).intersection(area)
    beside = {
        "left": Rect.between(area.left, area.top, inside.left, area.bottom),
        "right": Rect.between(inside.right, area.top, area.right, area.bottom),
        "up": Rect.between(inside.left, area.top, inside.right, inside.top),
        "down": Rect.between(inside.left, inside.bottom, inside.right, area.bottom),
    }
    can_widen, can_heighten = level.width < WIDEST, level.height < HIGHEST
    for way, outside in beside.items():
        canvas.fill(outside, PLUM, alpha=0.45)
        if min(outside.size) > 0:
            canvas.fill(outside.grown(4, 4).intersection(inside), WHITE)
        across, down = DIRECTIONS[way]
        if invites and min(outside.size) >= 1.6 * BADGE and (can_widen if across else can_heighten):
            x = inside.centre_x + across * (inside.width / 2 + 0.7 * BADGE)
            y = inside.centre_y + down * (inside.height / 2 + 0.7 * BADGE)
            _draw_invitation(canvas, (x, y), way)


def _draw_invitation(canvas: Canvas, middle: Point, way: str) -> None:
    x, y = middle
    across, down = DIRECTIONS[way]
    canvas.plate(Rect.at(middle, (BADGE, BADGE), CENTRE), INVITATION)
    canvas.icon("pencil", x, y, WHITE, BADGE_ICON)
    for distance in (0.75 * BADGE, BADGE):
        canvas.icon(way, x + across * distance, y + down * distance, WHITE, SMALL_ICON)


def draw_ways(canvas: Canvas, view: SheetView, level: Level, links: Iterable[Link]) -> None:
    """Of all parts. Signs and platforms are easily taken for scenery, so they are marked."""
    for patrol in level.patrols:
        _draw_beat(canvas, view, patrol)
    for yard in level.yards:
        _draw_path(canvas, view, shown_path_of(yard), PATH_COLOUR)
    plain: list[Part] = [*level.platforms, *level.signs]
    bodies = (view.rect_from_level(body_of(level, part)).grown(12, 12) for part in plain)
    draw_corners(canvas, filter(view.area.overlaps, bodies))
    for toy in level.toys:
        if isinstance(toy, RectangleToy) and (rect := view.rect_from_level(toy.area)).overlaps(view.area):
            draw_outline(canvas, rect, BLUE)
            _draw_badge(canvas, toy, rect.centre)
    seen = view.seen
    for link in links:
        start, end = link.start[0], (link.end or link.start)[0]
        if min(start, end) < seen.right + 2 and max(start, end) > seen.left - 2:
            _draw_link(canvas, view, link)


def _draw_beat(canvas: Canvas, view: SheetView, patrol: Patrol) -> None:
    """A group would hide its path, so that leads over their heads, and down to where it ends."""
    path = shown_path_of(patrol)
    if patrol.count == 1:
        _draw_path(canvas, view, path, PATH_COLOUR)
    elif len(path) > 1:
        raised = [(x, y - OVER_THE_HEADS) for x, y in path]
        _draw_dots(canvas, view, [*raised, path[-1]], PATH_COLOUR)
        _draw_stops(canvas, view, [raised[0], *path[1:]], PATH_COLOUR)


def _draw_badge(canvas: Canvas, toy: RectangleToy, middle: Point) -> None:
    """Arrows show which way it flows."""
    look = look_of(toy)
    canvas.plate(Rect.at(middle, (BADGE, BADGE), CENTRE), look.badge)
    if look.flows is None:
        draw_fitted(canvas, look.icon, middle, BADGE - 12)
        return
    way = look.flows(toy)
    across, down = DIRECTIONS[way]
    for shift in (-7, 7):
        canvas.icon(way, middle[0] + across * shift, middle[1] + down * shift, look.badge.outline, BADGE_ICON)


def _draw_link(canvas: Canvas, view: SheetView, link: Link) -> None:
    """One that leads nowhere asks for what it lacks."""
    if link.end is None:
        x, y = view.from_level(*link.start)
        bubble = Rect.at((x, y - view.tile / 2 - BADGE), (1.6 * BADGE, BADGE), CENTRE)
        if bubble.overlaps(view.area):
            canvas.plate(bubble, GLASS)
            draw_fitted(canvas, LOOKS[link.wants].picture, (bubble.left + 28, bubble.centre_y), BADGE - 12)
            canvas.icon("help", bubble.right - 22, bubble.centre_y, GOLD)
    else:
        _draw_path(canvas, view, [link.start, link.end], LINK_COLOUR)


def _draw_path(canvas: Canvas, view: SheetView, path: list[Point], colour: str) -> None:
    _draw_dots(canvas, view, path, colour)
    _draw_stops(canvas, view, path[1:], colour)


def _draw_dots(canvas: Canvas, view: SheetView, path: list[Point], colour: str) -> None:
    dots = []
    for start, end in pairwise(view.from_level(*each) for each in path):
        dots += _dots_within(view.area, start, end)
    if dots:
        canvas.circles(dots, WHITE, 4.5)
        canvas.circles(dots, colour, 3)


def _dots_within(area: Rect, start: Point, end: Point) -> list[Point]:
    """A path may lead far outside the view, so only the dots in it are worked out."""
    gaps = max(1, round(math.dist(start, end) / DOT_GAP))
    step = (end[0] - start[0]) / gaps, (end[1] - start[1]) / gaps
    first, last = 0, gaps
    for axis, sides in enumerate(((area.left, area.right), (area.top, area.bottom))):
        if step[axis]:
            enters, leaves = sorted((side - start[axis]) / step[axis] for side in sides)
            first = max(first, math.floor(enters))
            last = min(last, math.ceil(leaves))
        elif not sides[0] <= start[axis] <= sides[1]:
            return []
    return [(start[0] + step[0] * dot, start[1] + step[1] * dot) for dot in range(first, last + 1)]


def _draw_stops(canvas: Canvas, view: SheetView, stops: list[Point], colour: str) -> None:
    points = [point for each in stops if view.area.distance_to(point := view.from_level(*each)) < 8]
    if points:
        canvas.circles(points, WHITE, 8)
        canvas.circles(points, colour, 6)


def draw_outline(canvas: Canvas, rect: Rect, colour: str) -> None:
    """With a rim in a darker shade of the colour."""
    rect = rect.intersection(canvas.bounds.grown(20, 20))
    across = [Rect(rect.left, y, rect.width, 0) for y in (rect.top, rect.bottom)]
    down = [Rect(x, rect.top, 0, rect.height) for x in (rect.left, rect.right)]
    for shade, thickness in ((multiplied(colour, SHADE), 6), (colour, 4)):
        for side in across + down:
            canvas.fill(side.grown(thickness, thickness), shade)


def draw_selection(canvas: Canvas, view: SheetView, level: Level, part: Part) -> None:
    if isinstance(part, Platform):
        _draw_path(canvas, view, shown_path_of(part), PATH_COLOUR)
    if isinstance(part, RectangleToy):
        draw_outline(canvas, view.rect_from_level(part.area), GOLD)
    else:
        draw_outline(canvas, view.rect_from_level(body_of(level, part)).grown(8, 8), GOLD)
    for handle in handles_of(part):
        x, y = view.from_level(*handle.at)
        canvas.circle(x, y, INK, HANDLE_RADIUS + 3)
        canvas.circle(x, y, WHITE if handle.is_new else GOLD, HANDLE_RADIUS)
        if handle.is_new:
            canvas.icon("plus", x, y, INK, SMALL_ICON)
