"""Draws how far a jump, a bounce and a lob go. Each has a colour and a small picture of its own."""

from typing import NamedTuple

from spielkiste.geometry import Point
from spielkiste.shell.drawing.art import Art, Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.theme import WHITE
from spielkiste.unicorn.play.editing.reach import Arc, Feat
from spielkiste.unicorn.screens.editor import round_signs
from spielkiste.unicorn.screens.editor.brushes import draw_fitted, fitted
from spielkiste.unicorn.screens.editor.view import SheetView
from spielkiste.unicorn.screens.figures import UNICORN_FOOT

STANDING = "unicorn-pink-idle-0"
GUM = "pink-gum"
FAINT = 0.55
SIGN_RADIUS = 15
BAR = 1.6  # tiles; the width of the line that shows a height


class _Look(NamedTuple):
    colour: str
    gum: float = 0  # the size of its picture, for a lob


LOOKS = {
    Feat.JUMP: _Look("#1f6fe0"),
    Feat.BOUNCE: _Look("#15934f"),
    Feat.TAPPED_LOB: _Look("#f5609f", gum=28),
    Feat.FULL_LOB: _Look("#a3157f", gum=44),
}


def needs(art: Art, zoom: float) -> list[Need]:
    gums = [fitted(art, GUM, look.gum) for look in LOOKS.values() if look.gum]
    return [Need(STANDING, zoom), *gums, *(round_signs.icon_need(icon, SIGN_RADIUS) for icon in ("jump", "up"))]


def draw_arcs(canvas: Canvas, view: SheetView, arcs: list[Arc]) -> None:
    for arc in arcs:
        if not arc.side and arc.feat is Feat.JUMP:
            _draw_unicorn(canvas, view, arc.path[0], 1)
        elif arc.has_landed:
            _draw_unicorn(canvas, view, arc.path[-1], arc.side)
    for arc in reversed(arcs):  # the jumps lie on top
        _draw_path(canvas, view, arc)
    for arc in arcs:
        _draw_sign(canvas, view, arc)


def _draw_unicorn(canvas: Canvas, view: SheetView, foot: Point, side: int) -> None:
    canvas.picture(STANDING, *view.from_level(*foot), UNICORN_FOOT, zoom=view.zoom, flip=side < 0, alpha=FAINT)


def _draw_path(canvas: Canvas, view: SheetView, arc: Arc) -> None:
    """A lob is dotted and a jump is a line. Of a jump straight up, only its height is shown."""
    look = LOOKS[arc.feat]
    if look.gum:
        dots = [view.from_level(*each) for each in arc.path[::2]]
        canvas.circles(dots, WHITE, 4)
        canvas.circles(dots, look.colour, 2.8)
        return
    x, y = arc.top
    path = [(x - BAR / 2, y), (x + BAR / 2, y)]
    if arc.side:
        path = [arc.run_up or arc.path[0], *arc.path[:-1:2], arc.path[-1]]
    points = [view.from_level(*each) for each in path]
    canvas.line(points, WHITE, 7)
    canvas.line(points, look.colour, 4)


def _draw_sign(canvas: Canvas, view: SheetView, arc: Arc) -> None:
    """Gum lies where it comes down. A jump's sign rides on its top."""
    look = LOOKS[arc.feat]
    if look.gum:
        x, y = view.from_level(*arc.path[-1])
        draw_fitted(canvas, GUM, (x, y - look.gum / 5), look.gum)
    else:
        x, y = view.from_level(*arc.top)
        round_signs.draw_icon(canvas, "jump" if arc.side else "up", (x, y - SIGN_RADIUS - 4), look.colour, SIGN_RADIUS)
