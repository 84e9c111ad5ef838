"""Large buttons that a child who cannot read tells apart by their pictures, and a dialog of them."""

from collections.abc import Sequence

from spielkiste.geometry import Rect
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import LABEL
from spielkiste.shell.widgets.button import Button, Entry
from spielkiste.shell.widgets.dialogs import Dialog
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import GAP, REST, Panel, centred_in, columns, inset, rows

LABEL_HEIGHT = 34
LARGEST_ICON = 104
HEIGHT = 140
WIDTH = 190
PRIMARY_WIDTH = 300


class LargeButton(Button):
    """Its icon fills it, and its label stands beneath for whoever reads along."""

    def needs(self) -> list[Need]:
        return [Canvas.icon_need(self.icon, self._icon_size)] if self.icon else []

    @property
    def _icon_size(self) -> float:
        return min(LARGEST_ICON, self.rect.height - LABEL_HEIGHT - 24)

    def draw_content(self, canvas: Canvas, rect: Rect, colour: str) -> None:
        picture, label = rows(inset(rect, 8), REST, LABEL_HEIGHT)
        if self.icon:
            canvas.icon(self.icon, *picture.centre, colour, self._icon_size)
        canvas.label(self.label, label, LABEL.coloured(colour), MIDDLE)


def width_of_row(count: int) -> float:
    return PRIMARY_WIDTH + (count - 1) * (WIDTH + GAP)


def add_large_row(form: Form, area: Rect, entries: Sequence[Entry]) -> None:
    """Side by side in the middle of the area. The first is the way on: it is the widest, and alone has a colour."""
    row = centred_in(area, width_of_row(len(entries)), HEIGHT)
    places = columns(row, PRIMARY_WIDTH, *[WIDTH] * (len(entries) - 1), gap=GAP)
    for index, (place, entry) in enumerate(zip(places, entries, strict=True)):
        form.add(LargeButton(place, entry, primary=index == 0))


class LargeChoice(Dialog):
    """Up to four large buttons in a panel. A subclass may paint in `picture_area`, which lies above them."""

    def __init__(self, app: App, title: str, entries: Sequence[Entry], picture_height: float = 0) -> None:
        super().__init__(app)
        self.title = title
        self._entries = entries
        top_margin = 52
        self.panel = Panel.centred(max(720, width_of_row(len(entries)) + 60), top_margin + picture_height + HEIGHT + 44)
        _plaque, self.picture_area, self._buttons = rows(
            inset(self.panel.frame, 30, 0), top_margin, picture_height, REST
        )

    def build(self) -> None:
        add_large_row(self, self._buttons.moved(0, -6), self._entries)

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, self.panel, self.title)
