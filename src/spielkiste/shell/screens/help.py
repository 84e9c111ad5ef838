"""Help pages: pictures, each with a heading and a few words."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from spielkiste.locale import _
from spielkiste.shell.art import Need
from spielkiste.shell.canvas import Canvas
from spielkiste.shell.scene import Scene
from spielkiste.shell.text import Face, Style
from spielkiste.shell.theme import Plate
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.choice import Choice
from spielkiste.shell.widgets.dialogs import Dialog
from spielkiste.shell.widgets.layout import centred, footer_of

PICTURE_SIZE, EXAMPLE_SIZE = 88, 48


class Topic(NamedTuple):
    picture: str
    heading: str
    text: str
    example: Sequence[str] = ()  # small pictures under the text
    outcome: str = ""  # of the example


class Help(Dialog):
    """Each page holds up to six topics."""

    def __init__(self, over: Scene, pages: Mapping[str, Sequence[Topic]], ground: Plate) -> None:
        super().__init__(over)
        self._pages, self._ground = pages, ground
        self._page = next(iter(pages))
        self._panel = centred(1160, 650, 378)

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        for topic in (topic for topics in self._pages.values() for topic in topics):
            yield self._fitted(topic.picture, PICTURE_SIZE)
            yield from (self._fitted(picture, EXAMPLE_SIZE) for picture in topic.example)

    def build(self) -> None:
        tabs = FRect(self._panel.left + 160, self._panel.top + 46, self._panel.width - 320, 46)
        self.add(Choice(tabs, "page", {page: page for page in self._pages}, self._page, self._turn_to))
        self.add_back_button(footer_of(self._panel, 1)[0])

    def _turn_to(self, page: str) -> None:
        self._page = page

    def _fitted(self, picture: str, size: float) -> Need:
        return Need(picture, size / max(self.art.size(picture)))

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, self._panel, _("Help"))
        for index, topic in enumerate(self._pages[self._page]):
            left, top = self._panel.left + 34 + index % 2 * 556, self._panel.top + 116 + index // 2 * 150
            self._draw_topic(canvas, topic, left, top)

    def _draw_topic(self, canvas: Canvas, topic: Topic, left: float, top: float) -> None:
        ground = FRect(left, top + 6, 112, 112)
        canvas.plate(ground, self._ground)
        canvas.picture(topic.picture, *ground.center, zoom=self._fitted(topic.picture, PICTURE_SIZE).zoom)
        heading, x = Style(24, Face.HEADING, self.theme.accent), left + 128
        canvas.text(topic.heading, x, top + 16, heading, width=410)
        canvas.paragraph(topic.text, FRect(x, top + 34, 410, 26 if topic.example else 104), Style(19, keys=True))
        for picture in topic.example:
            canvas.picture(picture, x + 20, top + 92, zoom=self._fitted(picture, EXAMPLE_SIZE).zoom)
            x += EXAMPLE_SIZE - 4
        canvas.text(topic.outcome, x + 8, top + 92, heading)


def help_entry(over: Scene, pages: Callable[[Scene], Scene]) -> Entry:
    return Entry(_("Help"), lambda: over.app.push(pages(over)), "help")
