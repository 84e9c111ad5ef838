"""Shows what the guide asks for: by hands on the pad, or by a card of keys above the unicorn."""

from collections.abc import Callable

from spielkiste.geometry import BOTTOM, Point, Rect
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.hand import HAND, draw_hand, draw_tapping_hand
from spielkiste.shell.drawing.text import SUBHEADING
from spielkiste.shell.theme import GOLD, PANEL
from spielkiste.shell.widgets.layout import REST, inset, row_of, rows
from spielkiste.unicorn.play.hand.guide import Guide
from spielkiste.unicorn.rules.buttons import PLAYED, Button, Buttons
from spielkiste.unicorn.screens import pad
from spielkiste.unicorn.screens.look import PLUM
from spielkiste.unicorn.screens.pad_layout import PadLayout

BUTTON_WIDTH = 72
CELL_WIDTH, CARD_HEIGHT = 132, 140
ABOVE_THE_FOOT = 140
PATIENCE_ICON = 44
TURN_TICKS = 60  # of the ring that shows that the way is being looked for
NEEDS: list[Need] = [
    HAND,
    *(pad.picture_of(button, BUTTON_WIDTH) for button in PLAYED),
    *(Canvas.icon_need(icon, PATIENCE_ICON) for icon in ("clock", "hint")),
]


def in_order(buttons: Buttons) -> list[Button]:
    return [button for button in PLAYED if button in buttons]


def draw_on_the_pad(canvas: Canvas, guide: Guide, layout: PadLayout, held: Buttons, clock: float) -> None:
    for button in in_order(guide.shown):
        place = layout.places[button]
        canvas.gauge(*place.centre, GOLD, place.width / 2 + 6, 1, 8)
        _draw_finger(canvas, place.centre, button in held & guide.asked, clock)


def draw_card(
    canvas: Canvas, guide: Guide, foot: Point, key_cap: Callable[[Button], str], held: Buttons, clock: float
) -> None:
    buttons = in_order(guide.shown)
    if not buttons:
        return
    card = _above(canvas, foot, (len(buttons) * CELL_WIDTH + 16, CARD_HEIGHT))
    canvas.plate(card, PANEL)
    for button, cell in zip(buttons, row_of(len(buttons), inset(card, 8), gap=0), strict=True):
        key, face = rows(cell, 44, REST)
        picture = pad.picture_of(button, BUTTON_WIDTH)
        canvas.picture(picture.name, *face.centre, zoom=picture.zoom)
        canvas.label(key_cap(button), key, SUBHEADING.with_keys(), MIDDLE)
        if button not in held & guide.asked:
            draw_tapping_hand(canvas, (face.centre_x + 20, face.centre_y + 14), clock)


def draw_patience(canvas: Canvas, guide: Guide, foot: Point, clock: float) -> None:
    """While there is nothing to press: a clock for a wait, or the hint's bulb while the way is being looked for."""
    stride = guide.stride
    if stride and not stride.is_a_wait:
        return
    x, y = _above(canvas, foot, (76, 76)).centre
    canvas.circle(x, y, PLUM, 38)
    canvas.icon("clock" if stride else "hint", x, y, GOLD, PATIENCE_ICON)
    if stride is None:
        canvas.gauge(x, y, GOLD, 36, clock % TURN_TICKS / TURN_TICKS, 5)


def _above(canvas: Canvas, foot: Point, size: Point) -> Rect:
    return Rect.at((foot[0], foot[1] - ABOVE_THE_FOOT), size, BOTTOM).kept_inside(inset(canvas.bounds, 8))


def _draw_finger(canvas: Canvas, at: Point, is_down: bool, clock: float) -> None:
    if is_down:
        draw_hand(canvas, at, 1)
    else:
        draw_tapping_hand(canvas, at, clock)
