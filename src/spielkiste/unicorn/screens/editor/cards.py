"""Pictures to choose from, put together from the game's own art."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from spielkiste.geometry import Rect
from spielkiste.shell.drawing.art import Art, Need
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import LABEL
from spielkiste.shell.theme import DISABLED, GOLD, INK, Plate
from spielkiste.shell.widgets.button import Pressable
from spielkiste.shell.widgets.layout import REST, inset, rows
from spielkiste.shell.widgets.widget import draw_focus, draw_tick
from spielkiste.unicorn.screens.look import PLUM

PLAIN = Plate("#a9e2ff", "#ffd6ee", outline=PLUM, radius=12, gloss=False, shadow=False)
CHOSEN = Plate("#fff3c2", GOLD, outline=PLUM, radius=12, gloss=False, shadow=False)
RIM = 4
_ICON = "icon-"


class Piece(NamedTuple):
    """One picture within a place. All its measures are shares of that place."""

    picture: str
    size: float = 0.9  # at 1 it just fits in
    x: float = 0.5  # of its middle
    y: float = 0.5
    covers: bool = False  # at size 1 it leaves nothing of the place free, instead

    def need(self, art: Art, place: Rect) -> Need:
        width, height = art.size(self.picture)
        zooms = place.width / width, place.height / height
        zoom = self.size * (max(zooms) if self.covers else min(zooms))
        if self.picture.startswith(_ICON):
            return Canvas.icon_need(self.picture.removeprefix(_ICON), round(zoom * width))
        return Need(self.picture, math.ceil(zoom * 100) / 100)

    def draw(self, canvas: Canvas, place: Rect, icon_colour: str = INK) -> None:
        zoom = self.need(canvas.art, place).zoom
        x = place.left + self.x * place.width
        y = place.top + self.y * place.height
        if self.picture.startswith(_ICON):
            canvas.icon(self.picture.removeprefix(_ICON), x, y, icon_colour, zoom * canvas.art.size(self.picture)[0])
        else:
            canvas.picture(self.picture, x, y, zoom=zoom)


NOTHING = Piece("icon-cross", 0.5)


class Offer(NamedTuple):
    name: str
    label: str
    pieces: Sequence[Piece]  # from the back to the front
    choose: Callable[[], object]
    is_chosen: bool = False
    enabled: bool = True


class Card(Pressable):
    """Its label is its caption, or else its tip."""

    def __init__(self, rect: Rect, offer: Offer, has_caption: bool = False) -> None:
        super().__init__(rect, offer.name, offer.choose, offer.enabled)
        self.label = offer.label
        self.offer = offer
        self.has_tip = not has_caption
        self._place = inset(rect, RIM)
        self._caption: Rect | None = None
        if has_caption:
            self._place, self._caption = rows(self._place, REST, LABEL.size + 8)

    @property
    def tip(self) -> str:
        return self.label if self.has_tip else ""

    @property
    def is_on(self) -> bool:
        return self.offer.is_chosen

    def needs(self) -> list[Need]:
        return [piece.need(self.app.art_of(self.theme), self._place) for piece in self.offer.pieces]

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            draw_focus(canvas, self.rect, PLAIN.radius)
        plate = CHOSEN if self.is_on else PLAIN
        canvas.plate(self.rect, plate if self.enabled else DISABLED)
        with canvas.clipped(self._place):
            for piece in self.offer.pieces:
                piece.draw(canvas, self._place)
        if self._caption:
            canvas.label(self.label, self._caption, LABEL, MIDDLE)
        if self.enabled:
            canvas.frame(self.rect, PLUM, PLAIN.radius, RIM)
        if self.is_on:
            draw_tick(canvas, self.rect.right - 10, self.rect.top + 10, 13)
