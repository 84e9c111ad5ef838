"""One picture of the palette."""

from collections.abc import Callable

from spielkiste.geometry import Rect
from spielkiste.locale import _
from spielkiste.shell.drawing.art import Art, Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.theme import GOLD, Plate
from spielkiste.shell.widgets.button import Pressable
from spielkiste.shell.widgets.widget import draw_focus, draw_tick
from spielkiste.unicorn.screens.editor.brushes import LOOKS, draw_fitted, fitted
from spielkiste.unicorn.screens.look import PLUM, SKY

CHOSEN = Plate("#fff3c2", GOLD, outline=PLUM, gloss=False, shadow=False)
MARGIN = 10
TICK_RADIUS = 10


def palette_needs(art: Art, theme: str, swatch: Rect) -> list[Need]:
    """For all its pages, so that turning one never waits."""
    pictures = [fitted(art, brush.picture_in(theme), _side_in(swatch)) for brush in LOOKS.values()]
    return [*pictures, Canvas.icon_need("check", 1.5 * TICK_RADIUS)]


def _side_in(swatch: Rect) -> float:
    return min(swatch.size) - MARGIN


class Swatch(Pressable):
    def __init__(self, rect: Rect, brush: str, theme: str, is_chosen: bool, choose: Callable[[], object]) -> None:
        super().__init__(rect, brush, choose)
        self.label = _(LOOKS[brush].title)
        self._picture = LOOKS[brush].picture_in(theme)
        self._is_chosen = is_chosen

    @property
    def tip(self) -> str:
        return self.label

    @property
    def is_on(self) -> bool:
        return self._is_chosen

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect.moved(0, -4 if self._is_chosen else 0)
        if focused:
            draw_focus(canvas, rect)
        canvas.plate(rect, CHOSEN if self._is_chosen else SKY)
        draw_fitted(canvas, self._picture, rect.centre, _side_in(rect))
        if self._is_chosen:
            draw_tick(canvas, rect.right - 8, rect.top + 8, TICK_RADIUS)
