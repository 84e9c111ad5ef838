"""A button that shows only an icon, which grows with it."""

from spielkiste.geometry import Rect
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import ICON_SIZE, Canvas
from spielkiste.shell.widgets.button import Button, Entry

ICON_SIZES = {84: 56, 56: 40, 0: ICON_SIZE}  # by the least that the button's shorter side must be


class ToolButton(Button):
    is_switch = False  # it is on while it `is_primary`

    def __init__(self, rect: Rect, entry: Entry, primary: bool = False) -> None:
        super().__init__(rect, entry, primary=primary, icon_only=True)
        self.icon_size = next(size for side, size in ICON_SIZES.items() if min(rect.size) >= side)

    @property
    def is_on(self) -> bool | None:
        return self.is_primary if self.is_switch else None

    def needs(self) -> list[Need]:
        return [Canvas.icon_need(str(self.icon), self.icon_size)]

    def draw_content(self, canvas: Canvas, rect: Rect, colour: str) -> None:
        canvas.icon(str(self.icon), *rect.centre, colour, self.icon_size)
