"""The bars above and below a level: its title and figures, the tools, a caption, and the keys."""

import math
from typing import NamedTuple

from spielkiste.geometry import BOTTOM, TOP, Point, Rect
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.tiles import Tile
from spielkiste.girders.screens.board_layout import BoardLayout
from spielkiste.girders.screens.look import RED
from spielkiste.locale import _, format_number
from spielkiste.shell.drawing import text
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import ICON_SIZE, MIDDLE, Canvas
from spielkiste.shell.drawing.text import BODY, HEADING, LABEL, SUBHEADING, is_large
from spielkiste.shell.theme import CREAM, GOLD, SMOKED
from spielkiste.shell.widgets.layout import CONTROL_HEIGHT, GAP, REST, columns, inset, rows

_ICON_ZOOM = 0.8
_LEGEND_STYLE = LABEL.coloured(CREAM).with_keys()
_LEGEND_GAP = 22

NEEDS = [
    *(Need(picture, _ICON_ZOOM) for picture in ("resource", "mini-cheer-0", "coin-0")),
    *(Canvas.icon_need(icon) for icon in ("trophy", "rewind", "pause", "play")),
]


class KeyInLegend(NamedTuple):
    cap: str
    label: str
    icon: str | None = None  # of the button that does the same


def draw_title(canvas: Canvas, place: Rect, title: str) -> None:
    canvas.label(title, place, SUBHEADING.coloured(CREAM))


def draw_bar_texts(canvas: Canvas, layout: BoardLayout, game: Game, caption: str) -> None:
    canvas.label(caption, layout.caption, BODY.coloured(CREAM).with_keys(), MIDDLE)
    resources, saved, coins, score = columns(layout.figures, 152, 132, 126, REST)
    icon = _draw_figure(canvas, resources, _("Resources"), str(game.resources))
    canvas.picture("resource", *icon, zoom=_ICON_ZOOM)
    icon = _draw_figure(canvas, saved, _("Saved"), f"{game.saved}/{game.total}", RED if game.lost else GOLD)
    canvas.picture("mini-cheer-0", *icon, zoom=_ICON_ZOOM)
    if in_level := len(game.level.cells(Tile.COIN)):
        icon = _draw_figure(canvas, coins, _("Coins"), f"{game.coins}/{in_level}")
        canvas.picture("coin-0", *icon, zoom=_ICON_ZOOM)
    icon = _draw_figure(canvas, score, _("Score"), format_number(game.score, 0))
    canvas.icon("trophy", *icon, GOLD)


def spoken_figures(game: Game) -> list[str]:
    figures = {_("Resources"): str(game.resources), _("Saved"): f"{game.saved}/{game.total}"}
    if in_level := len(game.level.cells(Tile.COIN)):
        figures[_("Coins")] = f"{game.coins}/{in_level}"
    figures[_("Score")] = format_number(game.score, 0)
    return [f"{label}: {figure}" for label, figure in figures.items()]


def draw_legend(canvas: Canvas, layout: BoardLayout, keys: list[KeyInLegend]) -> None:
    """One line, since a second would hide the level's floor. If the words do not fit, the tools' icons stand in."""
    entries = [_LegendEntry(f"{key.cap} {key.label}") for key in keys]
    if _legend_width(entries) > layout.area.width:
        entries = [_short_entry(key) for key in keys]
    box = Rect.at(layout.time_bar.top_middle, (min(layout.area.width, _legend_width(entries)), 36), BOTTOM)
    canvas.plate(box, SMOKED)
    squeeze = box.width / _legend_width(entries)  # below 1 only if many keys with long names were chosen
    left = box.left + GAP
    for entry in entries:
        place = Rect(left, box.top, entry.width * squeeze, box.height)
        left = place.right + _LEGEND_GAP * squeeze
        if entry.icon:
            place, icon = columns(place, REST, ICON_SIZE)
            canvas.icon(entry.icon, *icon.centre, CREAM)
        canvas.label(entry.words, place, _LEGEND_STYLE)


class _LegendEntry(NamedTuple):
    words: str
    icon: str | None = None  # drawn after the words

    @property
    def width(self) -> int:
        return math.ceil(text.width_of(self.words, _LEGEND_STYLE)) + (ICON_SIZE if self.icon else 0)


def _short_entry(key: KeyInLegend) -> _LegendEntry:
    return _LegendEntry(f"{key.cap} ", key.icon) if key.icon else _LegendEntry(f"{key.cap} {key.label}")


def _legend_width(entries: list[_LegendEntry]) -> float:
    return sum(entry.width for entry in entries) + _LEGEND_GAP * (len(entries) - 1) + 2 * GAP


def draw_banner(canvas: Canvas, area: Rect, icon: str, label: str, top: float) -> None:
    top_middle = area.centre_x, max(area.top + 2, top)
    width = text.width_of(label, HEADING) + ICON_SIZE + 4 * GAP
    box = Rect.at(top_middle, (width, CONTROL_HEIGHT), TOP)
    canvas.plate(box, SMOKED)
    picture, words = columns(inset(box, GAP, 0), ICON_SIZE, REST, gap=GAP)
    canvas.icon(icon, *picture.centre, GOLD)
    canvas.label(label, words, HEADING.coloured(GOLD))


def _draw_figure(canvas: Canvas, rect: Rect, label: str, figure: str, colour: str = GOLD) -> Point:
    """Returns the place for its icon."""
    icon, words = columns(rect, 48, REST, gap=2)
    if not is_large():  # large text leaves no room for the label
        above, words = rows(words, 18, REST)
        canvas.label(label, above, LABEL.coloured(CREAM))
    canvas.label(figure, words, HEADING.coloured(colour))
    return icon.centre
