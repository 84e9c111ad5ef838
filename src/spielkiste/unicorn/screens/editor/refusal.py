"""Shows on the spot, as a picture, why a change cannot be made."""

import math

from spielkiste.geometry import BOTTOM, Point, Rect
from spielkiste.locale import _, later
from spielkiste.shell.drawing import text
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.text import BODY
from spielkiste.shell.scene import TICKS_PER_SECOND
from spielkiste.shell.theme import BAD, PANEL, WHITE
from spielkiste.shell.widgets.dialogs import as_sentence
from spielkiste.shell.widgets.layout import REST, columns, inset
from spielkiste.unicorn.play.editing.faults import Fault
from spielkiste.unicorn.play.tiled.checks import Trouble
from spielkiste.unicorn.screens.editor.brushes import draw_fitted
from spielkiste.unicorn.screens.editor.view import SheetView

SHOWN_TICKS = 3 * TICKS_PER_SECOND
SHAKING_TICKS = 20
HEIGHT = 104
PICTURE = 84
WIDEST_WORDS = 380
_PICTURES_AND_WORDS = {
    Trouble.MISSING: ("pictogram-goal", later("A level needs its start and its goal. You can move them.")),
    Trouble.NO_ROOM: ("unicorn-pink-hurt-0", later("There is no room here.")),
    Trouble.DEADLY: ("pictogram-chocolate", later("The unicorn needs a safe floor here.")),
    Trouble.BURIED: ("paparazzo0-glued-0", later("He would be stuck in the ground.")),
    Trouble.THIRD_LIFE: ("life", later("A level can have two extra lives.")),
    Trouble.TOO_MANY: ("pictogram-coins", ""),
}


class Refusal:
    def __init__(self, fault: Fault, spot: Point) -> None:
        """`spot` is on the sheet."""
        self.picture, words = _PICTURES_AND_WORDS[fault.trouble]
        self.words = _(words) if words else _("That is too much.") + " " + as_sentence(fault.cause)
        self.spot = spot
        self.age = 0

    def draw(self, canvas: Canvas, view: SheetView, is_calm: bool) -> None:
        x, y = view.point(*self.spot)
        canvas.gauge(x, y, WHITE, 30, 1, 10)
        canvas.gauge(x, y, BAD, 28, 1, 6)
        if self.age < SHAKING_TICKS and not is_calm:
            x += 6 * math.sin(self.age)
        width = PICTURE + 40 + min(WIDEST_WORDS, text.width_of(self.words, BODY))
        bubble = Rect.at((x, y - 2 * view.tile), (width, HEIGHT), BOTTOM).kept_inside(inset(view.area, 8))
        canvas.plate(bubble, PANEL)
        picture, words = columns(inset(bubble, 14, 8), PICTURE, REST, gap=10)
        draw_fitted(canvas, self.picture, picture.centre, PICTURE)
        canvas.circle(picture.right - 10, picture.top + 14, BAD, 15)
        canvas.icon("cross", picture.right - 10, picture.top + 14, WHITE, 18)
        canvas.paragraph(self.words, words, BODY, valign=0.5)
