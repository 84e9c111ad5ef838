"""After a game: how much was luck, how much was choices, and which choices mattered most."""

from collections.abc import Iterable
from typing import NamedTuple

from spielkiste.geometry import Rect
from spielkiste.kniffel.play.coach.explain import Criticism, criticism_of, praise_of
from spielkiste.kniffel.play.coach.review import Decision, Review
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.narration import as_sentences, dice_line, figure_lines
from spielkiste.kniffel.rules.boxes import DICE
from spielkiste.kniffel.screens.advice import BEST
from spielkiste.kniffel.screens.chart import Line, chart_in_words, draw_chart
from spielkiste.kniffel.screens.look import SEAT_COLOURS, THEME
from spielkiste.locale import _, format_number
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import MIDDLE, RIGHT, Canvas
from spielkiste.shell.drawing.text import BODY, HEADING, NOTE, STRONG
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

PANEL = Panel.centred(1220, 670)
TABS, _PAGE = rows(PANEL.body, CONTROL_HEIGHT, REST, gap=GAP)
_LEFT_HALF, DECISIONS = columns(_PAGE, 560, REST, gap=24)
FIGURES, CHART = rows(_LEFT_HALF, 70, REST, gap=12)
DIE_ZOOM = 0.5


class Highlight(NamedTuple):
    decision: Decision
    remark: Criticism
    is_praise: bool


class ReviewScreen(Form):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, THEME)
        self._match = match
        self._reviews = match.reviews
        self._lines: list[Line] = []
        self._figures: dict[str, str] = {}
        self._highlights: list[Highlight] = []
        self._seat = next((seat for seat, player in enumerate(match.players) if player.computer is None), 0)

    @property
    def spoken(self) -> list[str]:
        lines = [_("Review"), self._match.players[self._seat].name, *figure_lines(self._figures)]
        lines += map(_highlight_in_words, self._highlights)
        if consolation := _without_criticism(self._reviews[self._seat], self._highlights):
            lines.append(consolation)
        return [*lines, chart_in_words(_("Expected total after each round"), self._lines[self._seat])]

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), *self.art.needs(f"d{self._match.game.rules.sides}-", zoom=DIE_ZOOM)]

    def build(self) -> None:
        names = {seat: player.name for seat, player in enumerate(self._match.players)}
        tabs = centred_in(TABS, min(TABS.width, 260 * len(names)))
        self.add(Choice(tabs, "player", names, self._seat, self._turn_to), _("Players"))
        self.add_back_button(PANEL.buttons(1)[0])
        self._turn_to(self._seat)

    def _turn_to(self, seat: int) -> None:
        """Finding the highlights is too much work for every frame."""
        self._seat = seat
        review = self._reviews[seat]
        self._figures = _figures(review, self._match.game.cards[seat].total)
        self._highlights = _highlights_of(review)
        self._lines = [
            Line(player.name, self._reviews[other].expected, SEAT_COLOURS[other], bold=other == seat)
            for other, player in enumerate(self._match.players)
        ]

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("Review"))
        draw_figures(canvas, FIGURES, self._figures, SEAT_COLOURS[self._seat])
        draw_chart(canvas, CHART, _("Expected total after each round"), self._lines, first=0)
        places = column_of(4, DECISIONS, gap=6)
        for highlight in self._highlights:
            _draw_decision(canvas, places.pop(0), *highlight)
        if consolation := _without_criticism(self._reviews[self._seat], self._highlights):
            canvas.paragraph(consolation, places[0].union(*places), HEADING.coloured(GOOD), MIDDLE, 0.4)


def _figures(review: Review, total: int) -> dict[str, str]:
    """With real dice the luck is not known, so the figures do not add up to the result."""
    expected = format_number(review.expected[0])
    choices = format_number(review.choices, signed=True)
    if not review.is_whole:
        return {_("Expected"): expected, _("Choice of box"): choices, _("Result"): str(total)}
    luck = format_number(review.luck, signed=True)
    return {_("Expected"): expected, _("Luck"): luck, _("Choices"): choices, _("Result"): f"= {total}"}


def _highlights_of(review: Review) -> list[Highlight]:
    """The best decision, and after it those that cost most."""
    highlights = [Highlight(decision, criticism_of(decision), is_praise=False) for decision in review.costliest()]
    if finest := review.finest():
        highlights.insert(0, Highlight(finest, praise_of(finest), is_praise=True))
    return highlights


def _without_criticism(review: Review, highlights: list[Highlight]) -> str:
    """What stands in the place of the costliest decisions, if there are none."""
    if not all(highlight.is_praise for highlight in highlights):
        return ""
    return _("No move cost any points!") if review.decisions else _("Without the faces, no move can be judged.")


def _highlight_in_words(highlight: Highlight) -> str:
    decision, remark, is_praise = highlight
    heading = _("Best decision") if is_praise else remark.when
    dice = dice_line(tuple(sorted(decision.before.dice)))
    return as_sentences([heading, dice, remark.made, remark.better, remark.cost])


def _draw_decision(canvas: Canvas, rect: Rect, decision: Decision, remark: Criticism, is_praise: bool) -> None:
    canvas.plate(rect, BEST if is_praise else WELL)
    head, made, other = rows(inset(rect, 14, 5), REST, 26, 26)
    dice, words = columns(head, 220, REST)
    for place, face in zip(row_of(DICE, dice, gap=0), sorted(decision.before.dice), strict=True):
        canvas.picture(f"d{decision.before.rules.sides}-{face}", *place.centre, zoom=DIE_ZOOM)
    when, cost = column_of(2, words, gap=0)
    if is_praise:
        canvas.label(_("Best decision"), when, NOTE.coloured(FAINT_INK), RIGHT)
        canvas.label(remark.cost, cost, STRONG.coloured(GOOD), RIGHT)
        canvas.label(remark.made, made, STRONG.coloured(GOOD))
        canvas.label(remark.better, other, BODY)
    else:
        canvas.label(remark.when, when, NOTE.coloured(FAINT_INK), RIGHT)
        canvas.label(remark.cost, cost, STRONG.coloured(BAD), RIGHT)
        canvas.label(remark.made, made, BODY)
        canvas.label(remark.better, other, STRONG.coloured(GOOD))
