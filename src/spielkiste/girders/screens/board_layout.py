"""Where the level, the figures and the tools lie. For a finger the tools are large, and the whole screen is used."""

import math
from typing import NamedTuple

from spielkiste.geometry import Rect
from spielkiste.shell.widgets.layout import REST, SCREEN, centred_in, column_of, columns, grid_of, inset, row_of, rows

TOP_BAR_HEIGHT = 62
CAPTION_HEIGHT = 50
SMALL_TOOL = 44  # a fingertip up to this size needs no layout of its own
LARGE_TOOL = 68  # the least that a tool gets where there is height to spare
SMALL_CHILDS_TOOL = 84
MARGIN = 8
TITLE_WIDTH = 226
FIGURES_WIDTH = 560
OFFER_WIDTHS = {"go": 170, "wake-all": 280, "before": 480}  # beside the figures
OFFER_WIDTH_ON_BORDER = 380

# The tools by their names. A screen that lacks one leaves its place empty.
_IN_TOP_BAR = ("restart", "rewind", "step-back", "pause", "step", "fast", "slow", "zoom", "hint", "end")
_ON_THE_LEFT = ("menu", "restart", "undo", "slow", "step-back", "rewind")
_ON_THE_RIGHT = ("end", "hint", "zoom", "pause", "step", "fast")
_BELOW = ("menu", "restart", "undo", "slow", "rewind", "step-back", "pause", "step", "fast", "zoom", "hint", "end")


class BoardLayout(NamedTuple):
    area: Rect  # of the level
    title: Rect
    figures: Rect
    caption: Rect
    tools: dict[str, Rect]
    offer_bar: Rect | None = None  # without one, the offers lie on the level's upper border

    @property
    def is_large(self) -> bool:
        return self.offer_bar is not None

    @property
    def time_bar(self) -> Rect:
        return Rect(self.area.left + 72, self.area.bottom - 14, self.area.width - 144, 44)

    def offer_places(self, names: list[str]) -> list[Rect]:
        if self.offer_bar is None:
            border, _level = rows(inset(self.area, 0, 3), 44, REST)
            return row_of(len(names), centred_in(border, len(names) * OFFER_WIDTH_ON_BORDER))
        _rest, *places = columns(self.offer_bar, REST, *(OFFER_WIDTHS[name] for name in names), gap=MARGIN)
        return places

    def title_beside(self, offers: list[str]) -> Rect | None:
        """In a large layout it gives way to the offers. None if they leave too little."""
        if not (self.is_large and offers):
            return self.title
        width = self.offer_places(offers)[0].left - MARGIN - self.title.left
        return Rect.at(self.title.top_left, (width, self.title.height)) if width >= TITLE_WIDTH else None


def usual_layout() -> BoardLayout:
    top_bar, area, bottom_bar = rows(SCREEN, TOP_BAR_HEIGHT, REST, CAPTION_HEIGHT)
    title, figures, tool_bar = columns(inset(top_bar, 12, 8), TITLE_WIDTH, REST, 476, gap=4)
    undo, caption, menu = columns(inset(bottom_bar, 12, 3), 48, REST, 48, gap=8)
    tools = _placed(_IN_TOP_BAR, row_of(len(_IN_TOP_BAR), tool_bar, gap=3))
    return BoardLayout(area, title, figures, caption, tools | {"undo": undo, "menu": menu})


def finger_layout(bounds: Rect, fingertip: float) -> BoardLayout:
    """The tools go below the level if there is height to spare, and otherwise to both sides."""
    side = max(fingertip, LARGE_TOOL)
    lines = math.ceil(len(_BELOW) * (side + MARGIN) / (bounds.width - MARGIN))
    tools_height = lines * (side + MARGIN) + MARGIN
    if bounds.height - tools_height >= SCREEN.height - MARGIN:
        middle, below = rows(bounds, REST, tools_height)
        places = grid_of(math.ceil(len(_BELOW) / lines), lines, inset(below, MARGIN), MARGIN)
        return _large_layout(middle, _placed(_BELOW, places), side, side + 2 * MARGIN)
    if fingertip <= SMALL_TOOL:
        return usual_layout()
    left, middle, right = columns(bounds, fingertip + 2 * MARGIN, REST, fingertip + 2 * MARGIN)
    tools: dict[str, Rect] = {}
    for names, rail in ((_ON_THE_LEFT, left), (_ON_THE_RIGHT, right)):
        tools |= _placed(names, column_of(len(names), inset(rail, MARGIN), MARGIN))
    return _large_layout(middle, tools, fingertip, TOP_BAR_HEIGHT)


def small_childs_layout(bounds: Rect, fingertip: float) -> BoardLayout:
    """Four large tools and the caption in one bar at the bottom. There is no place for a title or figures."""
    side = max(fingertip, SMALL_CHILDS_TOOL)
    area, bar = rows(bounds, REST, side + 2 * MARGIN)
    end, restart, undo, caption, hint = columns(
        inset(bar, 2 * MARGIN, MARGIN), side, side, side, REST, 1.6 * side, gap=16
    )
    nowhere = Rect.at(caption.top_left, (0, 0))
    return BoardLayout(area, nowhere, nowhere, caption, {"end": end, "restart": restart, "undo": undo, "hint": hint})


def _large_layout(room: Rect, tools: dict[str, Rect], offer_height: float, top_bar_height: float) -> BoardLayout:
    """Offers that are higher than the top bar reach onto the level's border."""
    top_bar, area, bottom_bar = rows(room, top_bar_height, REST, CAPTION_HEIGHT)
    line = centred_in(inset(top_bar, MARGIN), height=46)
    figures, title = columns(line, FIGURES_WIDTH, REST)
    offer_bar = Rect(line.left, room.top + MARGIN, line.width, offer_height)
    return BoardLayout(area, title, figures, inset(bottom_bar, MARGIN, 3), tools, offer_bar)


def _placed(names: tuple[str, ...], places: list[Rect]) -> dict[str, Rect]:
    return dict(zip(names, places, strict=False))
