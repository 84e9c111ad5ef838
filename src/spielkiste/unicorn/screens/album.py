"""The album of the paparazzi's photos."""

import math
from functools import partial
from pathlib import Path

import pygame

from spielkiste.geometry import TOP_LEFT, Rect
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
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
from spielkiste.unicorn.play.album import Photo, photos_of
from spielkiste.unicorn.play.campaign import campaign
from spielkiste.unicorn.screens.look import PLUM, THEME

_PAGE, BUTTONS = rows(inset(SCREEN, 90, 40), REST, CONTROL_HEIGHT, gap=10)
HEAD, PHOTOS = rows(_PAGE, 60, REST)
PLACES = [centred_in(place, 300, 240) for place in grid_of(3, 2, PHOTOS)]
WINDOW = Rect(14, 14, 272, 176)  # in the frame


class Album(Form):
    def __init__(self, app: App) -> None:
        super().__init__(app, THEME)
        self.photos, self._page = photos_of(app.family.current), 0
        self._pages = max(1, math.ceil(len(self.photos) / len(PLACES)))
        self._titles = {stage.name: stage.title for stage in campaign()}
        self._prints: dict[Path, pygame.Surface] = {}

    @property
    def backdrop(self) -> str:
        return "album-backdrop"

    def build(self) -> None:
        self._prints = {}
        entries = [
            Entry("back", _("Back"), self.back, "back"),
            Entry("newer", _("Newer"), partial(self._turn, -1), "left", self._page > 0),
            Entry("older", _("Older"), partial(self._turn, 1), "right", self._page + 1 < self._pages),
        ]
        self.add_buttons(row_of(len(entries), centred_in(BUTTONS, 760)), entries)

    def _turn(self, step: int) -> None:
        self._page += step
        self.rebuild()

    def paint(self, canvas: Canvas, between: float) -> None:
        canvas.label(_("Photo album"), HEAD, TITLE.coloured(WHITE, PLUM), MIDDLE)
        for place, photo in zip(PLACES, self.photos[self._page * len(PLACES) :], strict=False):
            self._draw_photo(canvas, place, photo)
        if not self.photos:
            note = centred_in(PHOTOS, 700, 110)
            canvas.plate(note, PANEL)
            canvas.paragraph(
                _("No photos yet. Let the paparazzi come close!"), inset(note, 20, 4), SUBHEADING, MIDDLE, 0.5
            )

    def _draw_photo(self, canvas: Canvas, place: Rect, photo: Photo) -> None:
        window = WINDOW.moved(*place.top_left)
        if photo.path not in self._prints:
            self._prints[photo.path] = _printed(photo.path, canvas.pixel_rect(window).size)
        canvas.picture("photo-frame", *place.centre)
        canvas.blit(self._prints[photo.path], *window.top_left, TOP_LEFT)
        title = inset(Rect(window.left, window.bottom + 2, window.width, 38), 16, 0)
        canvas.label(self._titles.get(photo.level, _("Your own map")), title, STRONG, MIDDLE)


def _printed(path: Path, size: tuple[int, int]) -> pygame.Surface:
    """A file that is damaged comes out black."""
    try:
        return pygame.transform.smoothscale(pygame.image.load(path).convert(), size)
    except (pygame.error, OSError):
        return pygame.Surface(size)
