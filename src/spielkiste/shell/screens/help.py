"""Help pages: pictures, each with a heading and a few words."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from spielkiste.geometry import Rect
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.text import BODY, SUBHEADING, by_size
from spielkiste.shell.theme import Plate
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.choice import Choice
from spielkiste.shell.widgets.dialogs import Dialog
from spielkiste.shell.widgets.layout import CONTROL_HEIGHT, GAP, REST, Panel, centred_in, columns, grid_of, inset, rows

TILE_SIZE = 112
PICTURE_SIZE = 88
EXAMPLE_SIZE = 48


class Topic(NamedTuple):
    picture: str
    heading: str
    text: str
    example: Sequence[str] = ()  # small pictures under the text
    outcome: str = ""  # what the example scores, written beside it


class Help(Dialog):
    """A page with more topics than fit has a button that turns on to the others."""

    def __init__(self, app: App, pages: Mapping[str, Sequence[Topic]], ground: Plate) -> None:
        super().__init__(app)
        self._pages = pages
        self._ground = ground
        self._page = next(iter(pages))
        self._part = 0
        self._panel = Panel.centred(1160, 650)
        self._tabs, topics = rows(self._panel.body, CONTROL_HEIGHT, REST, gap=20)
        self._cells = grid_of(2, by_size(3, 2), topics, gap=12)

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        yield from super().needs(canvas)
        for topics in self._pages.values():
            for topic in topics:
                yield self._fitted(topic.picture, PICTURE_SIZE)
                yield from (self._fitted(picture, EXAMPLE_SIZE) for picture in topic.example)

    def build(self) -> None:
        tabs = centred_in(self._tabs, 840)
        self.add(Choice(tabs, "page", {page: page for page in self._pages}, self._page, self._turn_to), _("Page"))
        parts = math.ceil(len(self._pages[self._page]) / len(self._cells))
        if parts == 1:
            (back,) = self._panel.buttons(1)
        else:
            more, back = self._panel.buttons(2)
            label = _("More") + f" {self._part + 1}/{parts}"
            turn_on = partial(self._turn_to, self._page, (self._part + 1) % parts)
            self.add_button(more, Entry("more", label, turn_on, "right"))
        self.add_back_button(back)

    def _turn_to(self, page: str, part: int = 0) -> None:
        self._page = page
        self._part = part
        self.rebuild()

    def _fitted(self, picture: str, size: float) -> Need:
        return Need(picture, size / max(self.art.size(picture)))

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, self._panel, _("Help"))
        topics = self._pages[self._page][self._part * len(self._cells) :]
        for cell, topic in zip(self._cells, topics, strict=False):
            self._draw_topic(canvas, topic, cell)

    def _draw_topic(self, canvas: Canvas, topic: Topic, cell: Rect) -> None:
        left, right = columns(cell, TILE_SIZE, REST, gap=GAP)
        _margin, tile = rows(left, 6, TILE_SIZE)
        canvas.plate(tile, self._ground)
        canvas.picture(topic.picture, *tile.centre, zoom=self._fitted(topic.picture, PICTURE_SIZE).zoom)
        heading, words = rows(right, by_size(34, 44), REST)
        accented = SUBHEADING.coloured(self.theme.accent)
        canvas.label(topic.heading, heading, accented)
        if topic.example:
            words, example = rows(words, by_size(34, 84), EXAMPLE_SIZE)
            *places, outcome = columns(example, *[EXAMPLE_SIZE - 4] * len(topic.example), REST)
            for place, picture in zip(places, topic.example, strict=True):
                canvas.picture(picture, *place.centre, zoom=self._fitted(picture, EXAMPLE_SIZE).zoom)
            canvas.label(topic.outcome, inset(outcome, 8, 0), accented)
        canvas.paragraph(topic.text, words, BODY.with_keys())


def help_entry(app: App, pages: Callable[[App], Help]) -> Entry:
    return Entry("help", _("Help"), lambda: app.push(pages(app)), "help")
