"""The distance behind the editor's sheet, with the weather standing still in it, and the grid's lines."""

from collections.abc import Callable
from functools import partial

from spielkiste.geometry import Rect
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.still import Still
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.screens.distance import Distance, climb_of
from spielkiste.unicorn.screens.editor.grid import Grid
from spielkiste.unicorn.screens.editor.view import SheetView
from spielkiste.unicorn.screens.weather import draw_weather


class Backdrop:
    def __init__(self) -> None:
        self._still = Still()
        self._lines = Grid.of_lines()
        self._showed: object = None  # in the frame before

    def draw(self, canvas: Canvas, level: Level, view: SheetView, opening: Callable[[], Rect | None]) -> None:
        """It is kept as one picture once the view has come to rest. Until then it is drawn only in the `opening`."""
        shows = level.theme, level.look, _climb(level, view), view.area, view.tile, view.point(0, 0)
        paint = partial(self._paint, level, view)
        with canvas.clipped(view.area):
            if shows == self._showed:
                self._still.draw(canvas, shows, paint)
            elif room := opening():
                with canvas.clipped(room):
                    paint(canvas)
        self._showed = shows

    def _paint(self, level: Level, view: SheetView, canvas: Canvas) -> None:
        shift, _top = view.point(0, 0)
        Distance(level).draw(canvas, shift, _climb(level, view))
        if level.look.weather:
            draw_weather(canvas, level.look.weather, (shift, 0), clock=0)
        self._lines.draw(canvas, view)


def _climb(level: Level, view: SheetView) -> float:
    return climb_of(level, level.height - view.seen.bottom)
