"""A dialog of settings, each with an icon and a label to the left of its widget."""

from spielkiste.geometry import Rect
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import ICON_SIZE, Canvas
from spielkiste.shell.drawing.text import STRONG
from spielkiste.shell.widgets.dialogs import Dialog
from spielkiste.shell.widgets.form import W
from spielkiste.shell.widgets.layout import CONTROL_HEIGHT, GAP, REST, Panel, columns, inset, row_of, rows

ROW_GAP = 20


class OptionList(Dialog):
    def __init__(self, app: App, count: int, room_below: float = 0) -> None:
        super().__init__(app)
        self.panel = Panel.around(900, count * (CONTROL_HEIGHT + ROW_GAP) + room_below)
        *self._lines, self.below = rows(inset(self.panel.body, 10), *[CONTROL_HEIGHT] * count, REST, gap=ROW_GAP)
        self._labels: list[tuple[Rect, str, str]] = []

    def rebuild(self, keep_focus: bool = True) -> None:
        self._labels = []
        super().rebuild(keep_focus)

    def next_place(self, icon: str, label: str) -> Rect:
        """Labels the next line, and returns the place for its widget."""
        left, right = row_of(2, self._lines[len(self._labels)], gap=0)
        self._labels.append((left, icon, label))
        return right

    def add(self, widget: W, label: str = "") -> W:
        """A widget in the place of the last line is called by that line's label."""
        if self._labels and not widget.label:
            place, _icon, words = self._labels[-1]
            if place.top == widget.rect.top:
                label = label or words
        return super().add(widget, label)

    def paint(self, canvas: Canvas, between: float) -> None:
        for rect, icon, label in self._labels:
            picture, words, _margin = columns(rect, ICON_SIZE, REST, 0, gap=GAP)
            canvas.icon(icon, *picture.centre, self.theme.accent)
            canvas.label(label, words, STRONG)
