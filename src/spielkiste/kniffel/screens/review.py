"""After a game: how much was luck, how much was choices, and which choices cost most."""

from collections.abc import Iterable

from pygame import FRect

from spielkiste.kniffel.play.coach.explain import criticism_of
from spielkiste.kniffel.play.coach.review import Decision
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.rules.boxes import DICE
from spielkiste.kniffel.screens.chart import Line, draw_chart
from spielkiste.kniffel.screens.look import SEAT_COLOURS, THEME
from spielkiste.locale import _, format_number
from spielkiste.shell.app import App
from spielkiste.shell.art import Need
from spielkiste.shell.canvas import MIDDLE, RIGHT, Canvas
from spielkiste.shell.text import BODY, HEADING, NOTE, STRONG
from spielkiste.shell.theme import BAD, FAINT_INK, GOOD, WELL
from spielkiste.shell.widgets.choice import Choice
from spielkiste.shell.widgets.figures import draw_figures
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import (
    CONTROL_HEIGHT,
    GAP,
    REST,
    Panel,
    centred_in,
    column_of,
    columns,
    inset,
    row_of,
    rows,
)

PANEL = Panel.centred(1200, 650)
TABS, _PAGE = rows(PANEL.body, CONTROL_HEIGHT, REST, gap=GAP)
_LEFT_HALF, _RIGHT_HALF = columns(_PAGE, 600, REST, gap=30)
FIGURES, CHART = rows(_LEFT_HALF, 70, REST, gap=12)
DECISIONS_TITLE, DECISIONS = rows(_RIGHT_HALF, 44, REST)
DIE_ZOOM = 0.5


class ReviewScreen(Form):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, THEME)
        self._match = match
        self._seat = next((seat for seat, player in enumerate(match.players) if player.computer is None), 0)

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), *self.art.needs(f"d{self._match.game.rules.sides}-", zoom=DIE_ZOOM)]

    def build(self) -> None:
        names = {seat: player.name for seat, player in enumerate(self._match.players)}
        tabs = centred_in(TABS, min(TABS.width, 260 * len(names)))
        players = self.add(Choice(tabs, "player", names, self._seat, lambda seat: setattr(self, "_seat", seat)))
        players.holds_names = True
        self.add_back_button(PANEL.buttons(1)[0])

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("Review"))
        review, colour = self._match.reviews[self._seat], SEAT_COLOURS[self._seat]
        figures = {
            _("Expected"): format_number(review.expected[0]),
            _("Luck"): format_number(review.luck, signed=True),
            _("Choices"): format_number(review.choices, signed=True),
            _("Result"): f"= {self._match.game.cards[self._seat].total}",
        }
        draw_figures(canvas, FIGURES, figures, colour)
        lines = [
            Line(player.name, other.expected, SEAT_COLOURS[seat], bold=seat == self._seat)
            for seat, (player, other) in enumerate(zip(self._match.players, self._match.reviews, strict=True))
        ]
        draw_chart(canvas, CHART, _("Expected total after each round"), lines, first=0)
        canvas.label(_("The costliest decisions"), DECISIONS_TITLE, HEADING)
        for rect, decision in zip(column_of(3, DECISIONS, gap=9), review.costliest(), strict=False):
            _draw_decision(canvas, rect, decision)
        if not review.costliest():
            canvas.paragraph(_("None: every move was the best!"), DECISIONS, HEADING.coloured(GOOD), MIDDLE, 0.4)


def _draw_decision(canvas: Canvas, rect: FRect, decision: Decision) -> None:
    criticism = criticism_of(decision)
    canvas.plate(rect, WELL)
    head, made, better = rows(inset(rect, 14, 8), REST, 28, 28)
    dice, words = columns(head, 220, REST)
    for place, face in zip(row_of(DICE, dice, gap=0), sorted(decision.before.dice), strict=True):
        canvas.picture(f"d{decision.before.rules.sides}-{face}", *place.center, zoom=DIE_ZOOM)
    when, cost = column_of(2, words, gap=0)
    canvas.label(criticism.when, when, NOTE.coloured(FAINT_INK), RIGHT)
    canvas.label(criticism.cost, cost, STRONG.coloured(BAD), RIGHT)
    canvas.label(criticism.made, made, BODY)
    canvas.label(criticism.better, better, STRONG.coloured(GOOD))
