"""After a game: how much was luck, how much was choices, and which choices cost most."""

from collections.abc import Iterable

from pygame import FRect

from spielkiste.kniffel.play.coach.explain import criticism_of
from spielkiste.kniffel.play.coach.review import Decision
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.screens.chart import Line, draw_chart
from spielkiste.kniffel.screens.look import SEAT_COLOURS, THEME
from spielkiste.locale import _, format_number
from spielkiste.shell.app import App
from spielkiste.shell.art import Need
from spielkiste.shell.canvas import MIDDLE, RIGHT, Canvas
from spielkiste.shell.figures import draw_figures
from spielkiste.shell.text import Face, Style
from spielkiste.shell.theme import BAD, FAINT_INK, GOOD, WELL
from spielkiste.shell.widgets.choice import Choice
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import centred, column_from, footer_of

PANEL = centred(1200, 650, 378)
RIGHT_HALF = FRect(PANEL.left + 660, PANEL.top + 116, 510, 440)
CHART = FRect(PANEL.left + 30, PANEL.top + 196, 600, 360)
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
        tabs = FRect(0, PANEL.top + 48, min(PANEL.width - 60, 260 * len(names)), 46)
        tabs.centerx = PANEL.centerx
        players = self.add(Choice(tabs, "player", names, self._seat, lambda seat: setattr(self, "_seat", seat)))
        players.holds_names = True
        self.add_back_button(footer_of(PANEL, 1)[0])

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("Review"))
        review, colour = self._match.reviews[self._seat], SEAT_COLOURS[self._seat]
        figures = {
            _("Expected"): format_number(review.expected[0]),
            _("Luck"): format_number(review.luck, signed=True),
            _("Choices"): format_number(review.choices, signed=True),
            _("Result"): f"= {self._match.game.cards[self._seat].total}",
        }
        draw_figures(canvas, FRect(PANEL.left + 30, PANEL.top + 114, 600, 70), figures, colour)
        lines = [
            Line(player.name, other.expected, SEAT_COLOURS[seat], bold=seat == self._seat)
            for seat, (player, other) in enumerate(zip(self._match.players, self._match.reviews, strict=True))
        ]
        draw_chart(canvas, CHART, _("Expected total after each round"), lines, first=0)
        heading = Style(26, Face.HEADING)
        canvas.text(_("The costliest decisions"), RIGHT_HALF.left, RIGHT_HALF.top + 16, heading, width=RIGHT_HALF.width)
        cards = column_from(FRect(RIGHT_HALF.left, RIGHT_HALF.top + 44, RIGHT_HALF.width, 126), 9)
        for rect, decision in zip(cards, review.costliest(), strict=False):
            _draw_decision(canvas, rect, decision)
        if not review.costliest():
            canvas.paragraph(
                _("None: every move was the best!"), RIGHT_HALF, Style(28, Face.HEADING, GOOD), MIDDLE, 0.4
            )


def _draw_decision(canvas: Canvas, rect: FRect, decision: Decision) -> None:
    when, cost, made, better = criticism_of(decision)
    left, right = rect.left + 14, rect.right - 14
    canvas.plate(rect, WELL)
    for index, face in enumerate(sorted(decision.before.dice)):
        canvas.picture(f"d{decision.before.rules.sides}-{face}", left + 20 + 44 * index, rect.top + 34, zoom=DIE_ZOOM)
    canvas.text(when, right, rect.top + 22, Style(18, colour=FAINT_INK), RIGHT, width=250)
    canvas.text(cost, right, rect.top + 46, Style(20, Face.BOLD, BAD), RIGHT, width=250)
    canvas.text(made, left, rect.top + 78, Style(20), width=right - left)
    canvas.text(better, left, rect.top + 105, Style(20, Face.BOLD, GOOD), width=right - left)
