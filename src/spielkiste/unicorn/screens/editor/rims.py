"""Shows that the hand can take the level's edges."""

from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.theme import GOLD, INK
from spielkiste.unicorn.play.editing.resizing import rims_of
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.screens.editor.guides import HANDLE_RADIUS
from spielkiste.unicorn.screens.editor.view import SheetView


def draw_rims(canvas: Canvas, view: SheetView, level: Level) -> None:
    """Each has a dot like a part's handle, though it can be taken anywhere."""
    for rim in map(view.rect_from_level, rims_of(level).values()):
        if rim.overlaps(view.area):
            seen = rim.intersection(view.area)
            canvas.fill(seen, GOLD, alpha=0.45)
            canvas.circle(*seen.centre, INK, HANDLE_RADIUS + 3)
            canvas.circle(*seen.centre, GOLD, HANDLE_RADIUS)
            canvas.icon("move", *seen.centre, INK, 20)
