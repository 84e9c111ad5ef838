"""The coach: the best move, and what the next best cost. It leaves the dice and the pad in sight."""

from collections.abc import Callable, Iterable
from functools import partial

from spielkiste.geometry import Rect
from spielkiste.kniffel.play.coach.explain import move_in_words, outlook_in_words, reason, verdict_on
from spielkiste.kniffel.play.coach.turn import Keep, Option
from spielkiste.kniffel.play.narration import as_sentences
from spielkiste.kniffel.rules.game import Game, Score
from spielkiste.kniffel.screens.fingers import TARGET, needs_large_targets
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import RIGHT, Canvas
from spielkiste.shell.drawing.text import LABEL, NOTE, STRONG, SUBHEADING, by_size
from spielkiste.shell.input.events import Event, PointerDown
from spielkiste.shell.theme import BAD, FAINT_INK, GOOD, PANEL, WELL, Plate
from spielkiste.shell.widgets.button import Entry, Pressable
from spielkiste.shell.widgets.dialogs import Dialog, closing
from spielkiste.shell.widgets.layout import REST, centred_in, column_of, columns, inset, rows
from spielkiste.shell.widgets.widget import draw_focus

CARD = Rect(10, 6, 500, 302)  # above the dice
_HEAD, OPTIONS = rows(inset(CARD, 10, 7), 44, REST, gap=4)
PORTRAIT, EXPECTATION, CLOSE = columns(_HEAD, 48, REST, 48, gap=8)
# On a phone there is room for three options that are a fingertip high.
TALL_OPTIONS = Rect.at(OPTIONS.top_left, (OPTIONS.width, 3 * TARGET + 8))
TALL_CARD = CARD.union(TALL_OPTIONS.grown(0, 14))
PORTRAIT_ZOOM = 0.5
BEST = Plate("#eefbe6", "#cdf0c0", GOOD, gloss=False, shadow=False)


class OptionRow(Pressable):
    def __init__(self, rect: Rect, option: Option, best: Option, game: Game, action: Callable[[], object]) -> None:
        super().__init__(rect, str(option.move), action)
        self.move = option.move
        self._is_best = option is best
        self._words = move_in_words(option.move, game.card, game.dice)
        self._reason = reason(option.move, game.card, game.dice, game.rolls_left)
        self._verdict = verdict_on(option, best)
        self.label = as_sentences([self._words, self._verdict, self._reason])

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            draw_focus(canvas, inset(self.rect, 2), 10)
        canvas.plate(self.rect, BEST if self._is_best else WELL)
        above, below = column_of(2, centred_in(inset(self.rect, 10, 4), height=min(70, self.rect.height - 8)), gap=0)
        width = canvas.label(self._verdict, above, LABEL.coloured(GOOD if self._is_best else BAD), RIGHT)
        canvas.label(self._words, columns(above, REST, width, gap=8)[0], SUBHEADING)
        canvas.label(self._reason, below, NOTE.coloured(FAINT_INK))


class Advice(Dialog):
    """`places_of` says where the dice or the box of a move lie, to be ringed while it has the focus."""

    dims = False

    def __init__(
        self, app: App, game: Game, options: list[Option],
        follow: Callable[[Keep | Score], object], places_of: Callable[[Keep | Score], list[Rect]],
    ) -> None:  # fmt: skip
        super().__init__(app)
        self._game = game
        self._options = options
        self._follow = follow
        self._places_of = places_of
        self._has_large_targets = needs_large_targets(app)
        self._card = TALL_CARD if self._has_large_targets else CARD

    @property
    def spoken(self) -> list[str]:
        return [_("Coach"), outlook_in_words(self._options[0])]

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), Need("coach", PORTRAIT_ZOOM)]

    def build(self) -> None:
        if self._has_large_targets:
            places = column_of(3, TALL_OPTIONS, gap=4)
        else:
            places = column_of(by_size(4, 3), OPTIONS, gap=4)
        for place, option in zip(places, self._options, strict=False):
            follow = closing(self.app, partial(self._follow, option.move))
            self.add(OptionRow(place, option, self._options[0], self._game, follow))
        self.add_button(CLOSE, Entry("back", _("Back"), self.back, "cross"), icon_only=True)

    def handle(self, event: Event) -> None:
        # The table is not dimmed, so players reach for it.
        if isinstance(event, PointerDown) and not self._card.contains(event.at):
            self.back()
        else:
            super().handle(event)

    def paint(self, canvas: Canvas, between: float) -> None:
        canvas.plate(self._card, PANEL)
        canvas.picture("coach", *PORTRAIT.centre, zoom=PORTRAIT_ZOOM)
        canvas.label(outlook_in_words(self._options[0]), EXPECTATION, STRONG)
        if isinstance(self.focus, OptionRow):
            for place in self._places_of(self.focus.move):
                draw_focus(canvas, place, 12)
