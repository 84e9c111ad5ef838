"""The boxes as large tiles over the pad, for a screen on which the pad's rows are lower than a fingertip."""

import math
from collections.abc import Callable, Iterable, Mapping

from spielkiste.geometry import Point, Rect
from spielkiste.kniffel.play.narration import offer_label
from spielkiste.kniffel.play.pointing_coach import STUCK_TICKS
from spielkiste.kniffel.play.words import box_icon, box_name, rule_of
from spielkiste.kniffel.rules.boxes import Box
from spielkiste.kniffel.rules.rule_sets import RuleSet
from spielkiste.kniffel.screens.child_guide import ChildGuide
from spielkiste.kniffel.screens.pad import PAPER
from spielkiste.kniffel.screens.pad_widgets import BoxButton
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.hand import draw_tapping_hand
from spielkiste.shell.drawing.sticker import Sticker
from spielkiste.shell.drawing.text import HEADING, STRONG, SUBHEADING
from spielkiste.shell.input.events import Event, PointerDown
from spielkiste.shell.theme import BUTTON, FAINT_INK, GOOD, PANEL, WELL, WHITE
from spielkiste.shell.widgets.dialogs import Dialog, cancel_entry
from spielkiste.shell.widgets.layout import REST, centred_in, column_of, inset, row_of, rows

HEAD, _TILES = rows(inset(PAPER, 16, 14), 50, REST, gap=6)
MOST_DOWN = 6  # so that the Ones to the Sixes make a column
ICON_ZOOM = 1.5


class BoxChooser(Dialog):
    """`offers` has the boxes to choose from, with their points if those are known. The dice stay in sight.

    A box keeps its place for the whole game, so that the finger learns it.
    """

    def __init__(
        self, app: App, rules: RuleSet, offers: Mapping[Box, int | None], chosen: Callable[[Box], object]
    ) -> None:
        super().__init__(app)
        self.dims = app.scene.overlay  # another dialog is dimmed, but not the table
        self._offers = offers
        self._chosen = chosen
        count = len(rules.boxes) + 1  # with the button that cancels
        down = min(MOST_DOWN, math.ceil(count / 2))
        across = math.ceil(count / down)
        places = [place for column in row_of(across, _TILES, gap=8) for place in column_of(down, column, gap=8)]
        self._places = dict(zip(rules.boxes, places, strict=False))
        self._cancel_place = places[-1]
        self._asked: Box | None = None  # the box that a finger touched last
        self._sticker = Sticker()

    @property
    def spoken(self) -> list[str]:
        return [_("Choose a box")]

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), *self.art.needs("box-", zoom=ICON_ZOOM)]

    def build(self) -> None:
        for box, points in self._offers.items():
            self.add(BoxButton(self._places[box], box, self._choose), offer_label(box, points))
        self.add_button(self._cancel_place, cancel_entry(self.back))

    def _choose(self, box: Box) -> None:
        self.app.pop()
        self._chosen(box)

    def handle(self, event: Event) -> None:
        if isinstance(event, PointerDown):
            self._asked = next((box for box, place in self._places.items() if place.contains(event.at)), None)
        # The table is not dimmed, so players reach for it.
        if isinstance(event, PointerDown) and not PAPER.contains(event.at):
            self.back()
        else:
            super().handle(event)

    def paint(self, canvas: Canvas, between: float) -> None:
        self._sticker.draw(canvas, PAPER, None, self._paint_tiles)
        if self._asked:
            canvas.label(rule_of(self._asked), HEAD, STRONG, MIDDLE)
        else:
            canvas.label(_("Choose a box"), HEAD, HEADING.coloured(self.theme.accent), MIDDLE)

    def _paint_tiles(self, canvas: Canvas, area: Rect) -> None:
        canvas.plate(area, PANEL)
        for box, place in self._places.items():
            tile = place.moved(area.left - PAPER.left, area.top - PAPER.top)
            if box in self._offers:
                _draw_tile(canvas, tile, box, self._offers[box])
            else:
                canvas.plate(tile, WELL, alpha=0.3)


class GuidedBoxChooser(BoxChooser):
    """For a small child. It closes for one who is stuck in it, since the hand may have to point at the dice."""

    def __init__(
        self, app: App, rules: RuleSet, offers: Mapping[Box, int | None],
        chosen: Callable[[Box], object], guide: ChildGuide,
    ) -> None:  # fmt: skip
        super().__init__(app, rules, offers, chosen)
        self._guide = guide
        self._age = 0

    @property
    def animating(self) -> bool:
        return True

    @property
    def pointed_at(self) -> list[Point]:
        return [self._places[self._guide.box].centre] if self._guide.box else []

    def tick(self) -> None:
        super().tick()
        self._age += 1
        if self._age >= STUCK_TICKS:
            self.back()
            self._guide.call()

    def draw(self, canvas: Canvas, between: float) -> None:
        super().draw(canvas, between)
        for point in self.pointed_at:
            draw_tapping_hand(canvas, point, 0 if self.app.settings.calm else self._age + between)


def _draw_tile(canvas: Canvas, tile: Rect, box: Box, points: int | None) -> None:
    canvas.plate(tile, BUTTON)
    above, name = rows(centred_in(inset(tile, 10), height=82), REST, 32)
    canvas.label(box_name(box), name, SUBHEADING, MIDDLE)
    if points is None:
        canvas.picture(box_icon(box), *above.centre, zoom=ICON_ZOOM)
        return
    icon, figure = row_of(2, centred_in(above, 130, 44), gap=2)
    canvas.picture(box_icon(box), *icon.centre, zoom=ICON_ZOOM)
    if points:
        canvas.fill(figure, GOOD, 9)
    canvas.label(str(points), figure, HEADING.coloured(WHITE if points else FAINT_INK), MIDDLE)
