"""What all widgets have in common."""

from typing import TYPE_CHECKING

from pygame import FRect

from spielkiste.shell.canvas import Canvas, Point
from spielkiste.shell.events import Press
from spielkiste.shell.theme import GOLD, INK

if TYPE_CHECKING:
    from spielkiste.shell.widgets.form import Form


class Widget:
    form: "Form"  # set when the widget is added to one
    on_top = False  # even of the focused widget, which otherwise is drawn last
    keeps_focus = False  # against a pointer that merely passes over another widget

    def __init__(self, rect: FRect, name: str, enabled: bool = True) -> None:
        self.rect = rect
        self.name = name  # lets the focus find its widget again when a form is rebuilt
        self.enabled = enabled

    @property
    def animating(self) -> bool:
        return False

    def press(self, press: Press) -> bool:
        """True if the widget has used the press."""
        return False

    def type(self, text: str) -> None:
        pass

    def pointer_down(self, at: Point) -> None:
        pass

    def pointer_move(self, at: Point, dragging: bool) -> None:
        pass

    def pointer_up(self, at: Point) -> None:
        pass

    def scroll(self, rows: float) -> None:
        pass

    def tick(self, focused: bool) -> None:
        pass

    def draw(self, canvas: Canvas, focused: bool) -> None:
        raise NotImplementedError

    def sound(self, name: str) -> None:
        self.form.app.audio.play(name)


def draw_focus(canvas: Canvas, rect: FRect, radius: float = 14) -> None:
    """Gold within dark, so that it shows on any ground."""
    canvas.frame(rect.inflate(14, 14), INK, radius + 6, 2.5)
    canvas.frame(rect.inflate(10, 10), GOLD, radius + 4, 5)
