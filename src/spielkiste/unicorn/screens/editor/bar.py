"""One of the two bars above and below the editor's sheet."""

from spielkiste.geometry import Rect
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.still import Still
from spielkiste.shell.widgets.button import Pressable
from spielkiste.unicorn.screens.look import PINK

BAR = "#3d2168"


class Bar:
    """It is kept as one picture with its buttons, until one of them moves or is replaced."""

    def __init__(self) -> None:
        self._still = Still()

    def draw(self, canvas: Canvas, area: Rect, rim: Rect, buttons: list[Pressable]) -> None:
        """The rim and the buttons lie within the area. None of these has the focus."""

        def paint(canvas: Canvas) -> None:
            canvas.fill(area, BAR)
            canvas.fill(rim, PINK)
            for button in buttons:
                button.draw(canvas, focused=False)

        poses = [(button.held, button.sunk_ticks, round(button.lift, 2)) for button in buttons]
        self._still.draw(canvas, (buttons, poses), paint, area)
