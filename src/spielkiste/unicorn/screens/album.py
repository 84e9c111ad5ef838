"""The album of the paparazzi's photos."""

from collections.abc import Callable
from functools import partial

from spielkiste.geometry import Rect
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.photo import PhotoPrint
from spielkiste.shell.drawing.text import STRONG, SUBHEADING, TITLE
from spielkiste.shell.theme import PANEL, WHITE
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import (
    CONTROL_HEIGHT,
    REST,
    SCREEN,
    centred_in,
    grid_of,
    inset,
    row_of,
    rows,
)
from spielkiste.unicorn.play.album import Page, Print
from spielkiste.unicorn.play.campaign import shipped
from spielkiste.unicorn.screens.look import PLUM, THEME

_PAGE, BUTTONS = rows(inset(SCREEN, 90, 40), REST, CONTROL_HEIGHT, gap=10)
HEAD, PHOTOS = rows(_PAGE, 60, REST)
PLACES = [centred_in(place, 300, 240) for place in grid_of(3, 2, PHOTOS)]
WINDOW = Rect(14, 14, 272, 176)  # in the frame


class Album(Form):
    def __init__(self, app: App, page: Page, turn_to: Callable[[int], Page]) -> None:
        super().__init__(app, THEME)
        self.page = page
        self._turn_to = turn_to
        self._titles = {stage.name: stage.title for stage in shipped()}
        self._prints: list[PhotoPrint] = []

    @property
    def backdrop(self) -> str:
        return "album-backdrop"

    def build(self) -> None:
        self._prints = [
            PhotoPrint(self.app.canvas, each.jpeg, WINDOW.moved(*place.top_left), self.app.redraw)
            for place, each in zip(PLACES, self.page.prints, strict=False)
        ]
        entries = [
            Entry("back", _("Back"), self.back, "back"),
            Entry("newer", _("Newer"), partial(self._turn, -1), "left", self.page.number > 0),
            Entry("older", _("Older"), partial(self._turn, 1), "right", not self.page.is_last),
        ]
        self.add_buttons(row_of(len(entries), centred_in(BUTTONS, 760)), entries)

    def _turn(self, step: int) -> None:
        self.page = self._turn_to(self.page.number + step)
        self.rebuild()

    def paint(self, canvas: Canvas, between: float) -> None:
        canvas.label(_("Photo album"), HEAD, TITLE.coloured(WHITE, PLUM), MIDDLE)
        for place, photo, shown in zip(PLACES, self.page.prints, self._prints, strict=False):
            canvas.picture("photo-frame", *place.centre)
            shown.draw(canvas)
            self._draw_title(canvas, place, photo)
        if not self.page.prints:
            note = centred_in(PHOTOS, 700, 110)
            canvas.plate(note, PANEL)
            words = _("No photos yet. Let the paparazzi come close!")
            canvas.paragraph(words, inset(note, 20, 4), SUBHEADING, MIDDLE, 0.5)

    def _draw_title(self, canvas: Canvas, place: Rect, photo: Print) -> None:
        window = WINDOW.moved(*place.top_left)
        title = inset(Rect(window.left, window.bottom + 2, window.width, 38), 16, 0)
        canvas.label(self._titles.get(photo.level, _("Your own map")), title, STRONG, MIDDLE)
