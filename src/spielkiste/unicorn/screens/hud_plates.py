"""The plates of the HUD. Each is a value that can paint itself, so that a change is easy to tell."""

from typing import NamedTuple

from spielkiste.geometry import Rect
from spielkiste.locale import _, format_duration
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import MIDDLE, RIGHT, Canvas
from spielkiste.shell.drawing.text import LABEL, STRONG, SUBHEADING, by_size
from spielkiste.shell.theme import GOLD, WHITE
from spielkiste.shell.widgets.layout import REST, columns, inset, row_of, rows
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.screens.look import GLASS

ICON_ZOOM = 0.75
SOAP = Need("soap-bubble-0", 0.25)
AHEAD = "#8ff0b0"
BEHIND = "#ffb0b8"
HEART_WIDTHS = [37] * tuning.HITS
_FIGURE = SUBHEADING.coloured(WHITE)


class Dial(NamedTuple):
    icon: str
    key: str
    colour: str
    share: float  # 1 when it is ready

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        canvas.plate(rect, GLASS)
        face, key, _margin = rows(inset(rect, 3, 0), 66, 22, REST)
        zoom = SOAP.zoom if self.icon == SOAP.name else ICON_ZOOM
        canvas.picture(self.icon, *face.centre, zoom=zoom, alpha=1 if self.share >= 1 else 0.45)
        canvas.gauge(*face.centre, self.colour, 25, self.share, 5)
        canvas.label(self.key, key, LABEL.coloured(WHITE).with_keys(), MIDDLE)


class Health(NamedTuple):
    lives: str
    hits: int

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        canvas.plate(rect, GLASS)
        lives, *hearts = columns(inset(rect, 6, 0), REST, *HEART_WIDTHS)
        _draw_counter(canvas, lives, "life", self.lives)
        _draw_hearts(canvas, hearts, self.hits)


class Hearts(NamedTuple):
    hits: int

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        canvas.plate(rect, GLASS)
        _draw_hearts(canvas, row_of(tuning.HITS, inset(rect, 6, 0), gap=0), self.hits)


class Companion(NamedTuple):
    """The hits and gum of a player who has joined in."""

    seat: int
    hits: int
    blue_gum: int

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        canvas.plate(rect, GLASS)
        head, *hearts, _gap, gum = columns(inset(rect, 6, 0), 46, *HEART_WIDTHS, 14, REST)
        canvas.picture(f"head-{self.seat}", *head.centre, zoom=ICON_ZOOM)
        _draw_hearts(canvas, hearts, self.hits)
        _draw_counter(canvas, gum, "blue-gum", str(self.blue_gum))


class Split(NamedTuple):
    """How the time at a checkpoint compares with the ghost's."""

    words: str
    is_ahead: bool

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        canvas.plate(rect, GLASS)
        icon, words = columns(inset(rect, 12, 0), 36, REST)
        canvas.icon("ghost", *icon.centre, WHITE)
        canvas.label(self.words, words, SUBHEADING.coloured(AHEAD if self.is_ahead else BEHIND), RIGHT)


class Pockets(NamedTuple):
    coins: int
    bonbons: int
    blue_gum: int

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        canvas.plate(rect, GLASS)
        coins, bonbons, blue_gum = columns(inset(rect, 6, 0), 100, 90, REST)
        _draw_counter(canvas, coins, "coin-0", str(self.coins))
        _draw_counter(canvas, bonbons, "bonbon", str(self.bonbons))
        _draw_counter(canvas, blue_gum, "blue-gum", str(self.blue_gum))


class Standing(NamedTuple):
    language: str  # so that it is painted anew when that changes
    sweets: int
    seconds: int

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        canvas.plate(rect, GLASS)
        points, time = columns(inset(rect, 20, 0), by_size(136, 168), REST, gap=16)
        canvas.label(_("Score"), points, STRONG.coloured(WHITE))
        canvas.label(str(self.sweets), points, _FIGURE.coloured(GOLD), RIGHT)
        _draw_counter(canvas, time, "stopwatch", format_duration(self.seconds))


Painted = Dial | Health | Hearts | Companion | Split | Pockets | Standing


def _draw_hearts(canvas: Canvas, places: list[Rect], hits: int) -> None:
    for hit, heart in enumerate(places):
        canvas.picture("heart" if hit < hits else "heart-empty", *heart.centre, zoom=ICON_ZOOM)


def _draw_counter(canvas: Canvas, rect: Rect, icon: str, figure: str) -> None:
    picture, words = columns(rect, 40, REST, gap=3)
    canvas.picture(icon, *picture.centre, zoom=ICON_ZOOM)
    canvas.text(figure, *words.left_middle, _FIGURE)
