"""Where the editor's bars and buttons lie. They go to the edges of the window, and grow with the finger."""

from typing import NamedTuple

from spielkiste.geometry import BOTTOM_RIGHT, Rect, clamp
from spielkiste.shell.widgets.layout import REST, column_of, columns, inset, row_of, rows

GAP = 6
SMALLEST_BUTTON = 56
SMALLEST_SWATCH = 72
LARGEST = 96
PLAY_WIDTH = 170


class EditorLayout(NamedTuple):
    top_bar: Rect
    sheet: Rect
    bottom_bar: Rect
    side: float  # of a button
    left_tools: list[Rect]
    small_map: Rect
    right_tools: list[Rect]
    play: Rect
    hand_tools: list[Rect]
    earlier: Rect
    swatches: list[Rect]
    more: Rect
    zoom: list[Rect]


def editor_layout(bounds: Rect, fingertip: float) -> EditorLayout:
    side = clamp(fingertip, SMALLEST_BUTTON, LARGEST)
    swatch = clamp(fingertip, SMALLEST_SWATCH, LARGEST)
    top_bar, sheet, bottom_bar = rows(bounds, side + 3 * GAP, REST, swatch + 3 * GAP)
    four = 4 * side + 3 * GAP
    left, small_map, right, play = columns(
        inset(top_bar, 2 * GAP, 1.5 * GAP), four, REST, four, PLAY_WIDTH, gap=2 * GAP
    )
    three = 3 * swatch + 2 * GAP
    hand_tools, palette = columns(inset(bottom_bar, 2 * GAP, 1.5 * GAP), three, REST, gap=4 * GAP)
    earlier, *swatches, more = row_of(int((palette.width + GAP) // (swatch + GAP)), palette, GAP)
    zoom = Rect.at(inset(sheet, 2 * GAP).bottom_right, (side, 2 * side + GAP), BOTTOM_RIGHT)
    return EditorLayout(
        top_bar, sheet, bottom_bar, side, row_of(4, left, GAP), small_map, row_of(4, right, GAP), play,
        row_of(3, hand_tools, GAP), earlier, swatches, more, column_of(2, zoom, GAP),
    )  # fmt: skip
