"""The widgets that lie on the score pad. The pad itself draws all but their focus."""

from collections.abc import Callable

from spielkiste.device.elements import Element
from spielkiste.geometry import Point, Rect
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.narration import card_in_words, offer_label
from spielkiste.kniffel.rules.boxes import Box
from spielkiste.kniffel.screens.dice import DiceInMotion
from spielkiste.kniffel.screens.pad import places_of_totals
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.widgets.button import Pressable
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import inset
from spielkiste.shell.widgets.widget import Widget, draw_focus

LONG_PRESS_TICKS = 60


class BoxButton(Pressable):
    """Chooses a box. A finger that rests on it is reading the rule, and chooses nothing."""

    press_sound = None

    def __init__(self, rect: Rect, box: Box, choose: Callable[[Box], object]) -> None:
        super().__init__(rect, box.value, lambda: choose(box))
        self.box = box
        self._held_ticks = 0

    def pointer_down(self, at: Point) -> None:
        super().pointer_down(at)
        self._held_ticks = 0

    def pointer_up(self, at: Point) -> None:
        if self.app.input.by_touch and self._held_ticks >= LONG_PRESS_TICKS:
            self.held = False
        else:
            super().pointer_up(at)

    def tick(self, focused: bool) -> None:
        super().tick(focused)
        if self.held:
            self._held_ticks += 1

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            draw_focus(canvas, inset(self.rect, 0, 3), 8)


class OpenRow(BoxButton):
    """An open box of the pad. It tells what it would give, but like the pad only once the dice lie."""

    def __init__(
        self, rect: Rect, box: Box, points: int | None, dice: DiceInMotion, choose: Callable[[Box], object]
    ) -> None:
        super().__init__(rect, box, choose)
        self.label = offer_label(box, points)
        self._dice = dice

    def element(self) -> Element:
        label = offer_label(self.box, None) if self._dice.tumbling else self.label
        return Element(self.name, self.role, label, self.rect)


class SpokenCard(Widget):
    """One player's column, for a screen reader. It lies on their total, and takes neither the focus nor a press."""

    role = "img"

    def __init__(self, rect: Rect, seat: int, match: Match) -> None:
        super().__init__(rect, f"card {seat + 1}", enabled=False)
        self.label = card_in_words(match, seat)

    @property
    def reach(self) -> Rect:
        return self.rect

    def element(self) -> Element:
        return Element(self.name, self.role, self.label, self.rect)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        pass


def add_spoken_cards(form: Form, match: Match) -> None:
    """They are widgets and not spoken lines, because a line would be read out in full after every entry."""
    if form.app.device.traits.has_mirror:
        for seat, place in enumerate(places_of_totals(len(match.players))):
            form.add(SpokenCard(place, seat, match))
