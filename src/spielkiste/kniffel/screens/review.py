"""After a game: how much was luck, how much was choices, and which choices cost most."""

from pygame import FRect

from spielkiste.kniffel.coach.explain import decision_in_words
from spielkiste.kniffel.match import Match
from spielkiste.kniffel.screens.chart import Line, draw_chart
from spielkiste.kniffel.screens.look import SEAT_COLOURS, THEME
from spielkiste.locale import _, format_number
from spielkiste.shell.app import App
from spielkiste.shell.canvas import MIDDLE, Canvas
from spielkiste.shell.figures import draw_figures
from spielkiste.shell.text import Face, Style
from spielkiste.shell.theme import BAD, GOOD
from spielkiste.shell.widgets.choice import Choice
from spielkiste.shell.widgets.form import Form, centred, footer_of

PANEL = centred(1200, 650, 378)
RIGHT_HALF = FRect(PANEL.left + 660, PANEL.top + 116, 510, 440)


class ReviewScreen(Form):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, THEME)
        self._match = match
        self._seat = next((seat for seat, player in enumerate(match.players) if player.computer is None), 0)

    def build(self) -> None:
        names = {seat: player.name for seat, player in enumerate(self._match.players)}
        tabs = FRect(0, PANEL.top + 48, min(PANEL.width - 60, 260 * len(names)), 46)
        tabs.centerx = PANEL.centerx
        self.add(
            Choice(tabs, "player", names, self._seat, lambda seat: setattr(self, "_seat", seat))
        ).holds_names = True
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
            Line(other.expected, SEAT_COLOURS[seat], seat == self._seat)
            for seat, other in enumerate(self._match.reviews)
        ]
        draw_chart(
            canvas, FRect(PANEL.left + 30, PANEL.top + 196, 600, 360), _("Expected total after each round"), lines, 0
        )
        canvas.text(
            _("The costliest decisions"), RIGHT_HALF.left, RIGHT_HALF.top + 16, Style(26, Face.HEADING), width=510
        )
        for index, decision in enumerate(review.costliest()):
            situation, moves = decision_in_words(decision)
            top = RIGHT_HALF.top + 56 + 128 * index
            canvas.text(situation, RIGHT_HALF.left, top + 14, Style(20, Face.BOLD, BAD), width=RIGHT_HALF.width)
            canvas.paragraph(
                moves.replace(". ", ".\n", 1), FRect(RIGHT_HALF.left, top + 32, RIGHT_HALF.width, 84), Style(20)
            )
        if not review.costliest():
            canvas.paragraph(
                _("None: every move was the best!"), RIGHT_HALF, Style(28, Face.HEADING, GOOD), MIDDLE, 0.4
            )
