"""Where the editor's sheet and tools lie. For a finger the tools are large, and the whole screen is used."""

from typing import NamedTuple

from spielkiste.geometry import Rect
from spielkiste.shell.widgets.layout import CONTROL_HEIGHT, REST, SCREEN, columns, inset, rows

LEAST_TOOL = 54
TOOLS_ACROSS = 14.5  # so many must fit side by side, for the palette
LARGE_FILE_TOOLS = 5
MARGIN = 6
FIGURE_WIDTH = 76
TEST_WIDTH = 220
LEAST_CHECK_WIDTH = 300  # with less, it has only its icon


class EditorLayout(NamedTuple):
    area: Rect  # of the sheet
    file_tools: Rect
    width_tools: list[Rect]  # a minus button, a figure and a plus button
    height_tools: list[Rect]
    check: Rect
    test: Rect
    palette: Rect
    brush_keys: tuple[Rect, Rect] | None = None  # where the keys for the palette are named; None in a large layout

    @property
    def is_large(self) -> bool:
        return self.brush_keys is None


def usual_layout() -> EditorLayout:
    tool_bar, area, palette_bar = rows(SCREEN, 66, REST, 80)
    files, width, height, check, test = columns(inset(tool_bar, 10), 368, 168, 176, REST, TEST_WIDTH, gap=10)
    previous_key, palette, next_key = columns(inset(palette_bar, 6, 10), 156, REST, 156, gap=6)
    steppers = _stepper(width, CONTROL_HEIGHT), _stepper(height, CONTROL_HEIGHT)
    return EditorLayout(area, files, *steppers, check, test, palette, (previous_key, next_key))


def finger_layout(bounds: Rect, fingertip: float) -> EditorLayout:
    side = min(max(fingertip, LEAST_TOOL), bounds.width / TOOLS_ACROSS)
    tool_bar, area, palette_bar = rows(bounds, side + 2 * MARGIN, REST, max(side, 72) + 2 * MARGIN)
    files_width = LARGE_FILE_TOOLS * (side + MARGIN) - MARGIN
    stepper_width = 2 * side + FIGURE_WIDTH
    files, width, height, rest = columns(
        inset(tool_bar, MARGIN), files_width, stepper_width, stepper_width, REST, gap=10
    )
    if rest.width >= LEAST_CHECK_WIDTH + TEST_WIDTH:
        check, test = columns(rest, REST, TEST_WIDTH, gap=10)
    else:
        check, test = columns(rest, side, REST, gap=10)
    steppers = _stepper(width, side), _stepper(height, side)
    return EditorLayout(area, files, *steppers, check, test, inset(palette_bar, MARGIN))


def _stepper(place: Rect, button_width: float) -> list[Rect]:
    return columns(place, button_width, REST, button_width)
