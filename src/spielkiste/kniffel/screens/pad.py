"""The paper score pad: all players and all boxes at once, the upper and lower section side by side."""

import math
from collections.abc import Callable

from spielkiste.geometry import TOP_LEFT, Point, Rect, lerp
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.players import portrait_of
from spielkiste.kniffel.play.words import box_icon, box_name, way_to_bonus
from spielkiste.kniffel.rules.boxes import DICE, Box
from spielkiste.kniffel.rules.card import Card
from spielkiste.kniffel.rules.game import MOST_PLAYERS, Enter, Score
from spielkiste.kniffel.screens.head_start_badge import BADGE_SIZE, draw_badge
from spielkiste.kniffel.screens.look import PENCIL, SEAT_COLOURS, THEME
from spielkiste.locale import _
from spielkiste.shell.drawing.art import Art, Need
from spielkiste.shell.drawing.canvas import MIDDLE, RIGHT, Canvas
from spielkiste.shell.drawing.text import BODY, HEADING, LABEL, NOTE, STRONG, SUBHEADING, by_size, is_large
from spielkiste.shell.theme import FAINT_INK, GOLD, GOOD, INK, WELL, WHITE, Plate
from spielkiste.shell.widgets.layout import GAP, REST, centred_in, column_of, columns, grid_of, inset, row_of, rows

PAPER = Rect(516, 12, 756, 696)
_LINES = Rect(530, 38, 730, 650)  # the part of the paper that is written on
HEAD_HEIGHT = 58
SUM_HEIGHT = 34
_GRID, _BONUS_LINE, TOTALS = rows(_LINES, REST, 24, 106, gap=12)
BONUS_BAR, BONUS_WORDS = columns(inset(_BONUS_LINE, 4, 0), 326, REST, gap=GAP)
UPPER_SECTION, LOWER_SECTION = columns(rows(_GRID, HEAD_HEIGHT, REST, SUM_HEIGHT)[1], 336, REST, gap=10)
UPPER_SUM = Rect.at(UPPER_SECTION.bottom_left, (UPPER_SECTION.width, SUM_HEIGHT))
LOWER_SUM = Rect.at(LOWER_SECTION.bottom_left, (LOWER_SECTION.width, SUM_HEIGHT))
MANY_PLAYERS = 4  # with this many or more, everything is set tighter
NARROWEST_NAMED = 60  # the width from which a column has room for a name
RULING = "#c7b28a"


class Pad:
    ENTRY = STRONG
    OFFER_HEIGHT = 36
    MOST_COLUMNS_WHEN_LARGE = 3  # a fourth would be narrower than a sum of three digits

    def __init__(self, match: Match) -> None:
        self._match = match
        self._rules = match.game.rules
        self.first_shown = 0  # the seat of the first column, once the game is over and not all columns fit
        lines = len(self._rules.lower) + 1 if self._rules.extra else len(self._rules.lower)
        self._upper_rows = column_of(lines or 1, UPPER_SECTION, gap=0)
        self._lower_rows = column_of(lines, LOWER_SECTION, gap=0)

    @property
    def seats(self) -> list[int]:
        """The seats that have a column. If large text leaves no room for all, the last to have played is first."""
        game = self._match.game
        count = len(self._match.players)
        if not is_large() or count <= self.MOST_COLUMNS_WHEN_LARGE:
            return list(range(count))
        first = self.first_shown if game.over else game.seat - 1
        return [(first + column) % count for column in range(self.MOST_COLUMNS_WHEN_LARGE)]

    @property
    def _crowded(self) -> bool:
        return len(self.seats) >= by_size(MANY_PLAYERS, self.MOST_COLUMNS_WHEN_LARGE)

    def needs(self, art: Art) -> list[Need]:
        """Beyond those of every pad."""
        return []

    def row(self, box: Box) -> Rect:
        if box in self._rules.lower:
            return self._lower_rows[self._rules.lower.index(box)]
        return self._upper_rows[self._rules.upper.index(box)]

    def box_at(self, point: Point) -> Box | None:
        return next((box for box in self._rules.boxes if self.row(box).contains(point)), None)

    def cell(self, row: Rect, seat: int) -> Rect:
        """The whole row, for a seat that has no column."""
        if seat not in self.seats:
            return row
        _label, *cells = self._label_and_cells(row)
        return cells[self.seats.index(seat)]

    def _label_and_cells(self, row: Rect) -> list[Rect]:
        label = by_size(162, 216) if row.left >= LOWER_SECTION.left else by_size(120, 160)
        return columns(row, label if self._crowded else label + GAP, *[REST] * len(self.seats))

    def draw(self, canvas: Canvas) -> None:
        game = self._match.game
        canvas.picture("pad", *PAPER.top_left, TOP_LEFT)
        self._draw_columns(canvas, UPPER_SECTION, _("Upper"))
        self._draw_columns(canvas, LOWER_SECTION, _("Lower"))
        for box in self._rules.boxes:
            self._draw_label(canvas, self.row(box), box_icon(box), box_name(box))
        self._draw_entries(canvas)
        row = self._upper_rows[len(self._rules.upper)]
        self._draw_figures(canvas, row, "box-bonus", _("Bonus"), lambda card: card.bonus or None)
        if self._rules.extra:
            row = self._lower_rows[-1]
            self._draw_figures(canvas, row, "box-kniffel", _("Extra Kniffel"), lambda card: card.extra or None)
        self._draw_figures(canvas, UPPER_SUM, None, _("Sum"), lambda card: card.upper_sum + card.bonus)
        self._draw_figures(canvas, LOWER_SUM, None, _("Sum"), lambda card: card.lower_sum)
        if not game.over:
            self._draw_way_to_bonus(canvas, game.card)
        self._draw_totals(canvas)

    def draw_offers(self, canvas: Canvas) -> None:
        """What the dice would give in each open box, or before a roll a ring round what was written last."""
        game = self._match.game
        if game.dice:
            for box in game.card.open_boxes:
                self._draw_offer(canvas, box, self.cell(self.row(box), game.seat), game.card.worth(box, game.dice))
        if isinstance(game.last_move, Score | Enter) and game.before and game.before.seat in self.seats:
            cell = self.cell(self.row(game.last_move.box), game.before.seat)
            canvas.frame(inset(cell, 0, 4), PENCIL, 12, 2)

    def _draw_columns(self, canvas: Canvas, section: Rect, title: str) -> None:
        whole = Rect(section.left, _GRID.top, section.width, max(_GRID.bottom, section.bottom) - _GRID.top)
        labels, *cells = self._label_and_cells(whole)
        canvas.label(title, inset(rows(labels, HEAD_HEIGHT)[0], 4, 0), SUBHEADING.coloured(THEME.accent))
        for seat, column in zip(self.seats, cells, strict=True):
            if self._is_playing(seat):
                canvas.fill(column, "#ffe9a0", 8)
            head, entries = rows(column, HEAD_HEIGHT, REST)
            canvas.fill(columns(entries, 1)[0], RULING)
            self._draw_head(canvas, head, seat)
        for y in (section.top, section.bottom):
            canvas.fill(Rect(section.left, y - 1, section.width, 2), FAINT_INK)

    def _draw_head(self, canvas: Canvas, head: Rect, seat: int) -> None:
        player = self._match.players[seat]
        if head.width >= NARROWEST_NAMED and not is_large():
            head, name = rows(head, REST, 22)
            canvas.label(player.name, inset(name, 2, 0), LABEL.coloured(SEAT_COLOURS[seat]), MIDDLE)
        canvas.picture(portrait_of(seat, player), *head.centre, zoom=0.5)

    def _draw_label(self, canvas: Canvas, row: Rect, icon: str | None, label: str) -> None:
        picture, words = columns(self._label_and_cells(row)[0], 30 if icon else 1, REST, gap=3)
        if icon:
            canvas.picture(icon, *picture.centre)
            canvas.fill(rows(row, REST, 1)[1], RULING)
        canvas.label(label, words, NOTE if self._crowded else BODY)

    def _draw_entries(self, canvas: Canvas) -> None:
        for seat in self.seats:
            for box, points in self._match.game.cards[seat].filled.items():
                self._draw_entry(canvas, box, self.cell(self.row(box), seat), points)

    def _draw_entry(self, canvas: Canvas, box: Box, cell: Rect, points: int) -> None:
        if points:
            canvas.label(str(points), cell, self.ENTRY.coloured(PENCIL), MIDDLE)
        else:
            stroke = centred_in(cell, 20, 12)
            canvas.line([stroke.bottom_left, stroke.top_right], PENCIL, 2.5)

    def _draw_offer(self, canvas: Canvas, box: Box, cell: Rect, points: int) -> None:
        if points:
            canvas.fill(centred_in(cell, min(56, cell.width - 3), self.OFFER_HEIGHT), GOOD, 9)
        canvas.text(str(points), *cell.centre, self.ENTRY.coloured(WHITE if points else FAINT_INK), MIDDLE)

    def _draw_figures(
        self, canvas: Canvas, row: Rect, icon: str | None, label: str, of: Callable[[Card], int | None]
    ) -> None:
        self._draw_label(canvas, row, icon, label)
        for seat in self.seats:
            if (figure := of(self._match.game.cards[seat])) is not None:
                canvas.text(str(figure), *self.cell(row, seat).centre, LABEL, MIDDLE)

    def _draw_way_to_bonus(self, canvas: Canvas, card: Card) -> None:
        share = min(1, card.upper_sum / self._rules.bonus_at)
        radius = BONUS_BAR.height / 2
        canvas.fill(BONUS_BAR, "#e9dcc0", radius)
        if share:
            filled, _empty = columns(BONUS_BAR, lerp(BONUS_BAR.height, BONUS_BAR.width, share), REST)
            canvas.fill(filled, "#8fd694" if card.bonus_in_reach else RULING, radius)
        canvas.label(f"{card.upper_sum} / {self._rules.bonus_at}", BONUS_BAR, LABEL, MIDDLE)
        canvas.label(way_to_bonus(card), BONUS_WORDS, NOTE.coloured(GOOD if card.bonus else INK))

    def _draw_totals(self, canvas: Canvas) -> None:
        for seat, place in enumerate(places_of_totals(len(self._match.players))):
            self._draw_total(canvas, place, seat)

    def _draw_total(self, canvas: Canvas, rect: Rect, seat: int) -> None:
        player = self._match.players[seat]
        lit = Plate("#fff3c2", "#ffe07a", SEAT_COLOURS[seat], gloss=False, shadow=False)
        canvas.plate(rect, lit if self._is_playing(seat) else WELL)
        portrait, words, _margin = columns(rect, 54, REST, 12)
        canvas.picture(portrait_of(seat, player), *portrait.centre, zoom=0.625)
        if self._match.evening.has_tally and (wins := self._match.tally()[seat]):
            canvas.picture("crown", rect.left + 12, rect.top + 2, zoom=0.5)
            canvas.text(str(wins), rect.left + 36, rect.top + 2, LABEL.coloured(GOLD, INK), MIDDLE)
        total = str(self._match.game.standings[seat])
        width = canvas.label(total, words, HEADING.coloured(SEAT_COLOURS[seat]), RIGHT)
        name, _total = columns(words, REST, width, gap=8)
        if player.head_start:
            name, beneath = rows(centred_in(name, height=min(name.height - 2, 60)), REST, BADGE_SIZE[1])
            draw_badge(canvas, Rect.at(beneath.top_left, BADGE_SIZE), player.head_start)
        canvas.label(player.name, name, STRONG)

    def _is_playing(self, seat: int) -> bool:
        return seat == self._match.game.seat and not self._match.game.over


class KidsPad(Pad):
    """Six rows, each with a large die. Beside it lie the dice of the throw that would count there."""

    ENTRY = HEADING
    OFFER_HEIGHT = 54
    MOST_COLUMNS_WHEN_LARGE = MOST_PLAYERS
    SECTION = UPPER_SECTION.union(LOWER_SECTION).union(_BONUS_LINE)
    DIE_WIDTH = 84
    LABEL_WIDTH = 340

    @property
    def _title(self) -> str:
        return _("Collect dice alike")

    def row(self, box: Box) -> Rect:
        return column_of(len(self._rules.boxes), self.SECTION, gap=0)[self._rules.boxes.index(box)]

    def _label_and_cells(self, row: Rect) -> list[Rect]:
        return columns(row, self.LABEL_WIDTH, *[REST] * len(self.seats))

    def draw(self, canvas: Canvas) -> None:
        canvas.picture("pad", *PAPER.top_left, TOP_LEFT)
        self._draw_columns(canvas, self.SECTION, self._title)
        for face, box in enumerate(self._rules.boxes, 1):
            row = self.row(box)
            canvas.picture(f"d6-{face}", row.left + self.DIE_WIDTH / 2, row.centre_y, zoom=0.75)
            canvas.fill(rows(row, REST, 1)[1], RULING)
        self._draw_entries(canvas)
        self._draw_totals(canvas)

    def draw_offers(self, canvas: Canvas) -> None:
        super().draw_offers(canvas)
        self._draw_dice_that_count(canvas)

    def _draw_dice_that_count(self, canvas: Canvas) -> None:
        game = self._match.game
        for face, box in enumerate(self._rules.boxes, 1):
            if box in game.card.open_boxes:
                _die, beside = columns(self._label_and_cells(self.row(box))[0], self.DIE_WIDTH + 8, REST)
                for place in row_of(DICE, beside, gap=0)[: game.dice.count(face)]:
                    canvas.picture(f"d6-{face}", *place.centre, zoom=0.5)


def places_of_totals(players: int) -> list[Rect]:
    area = inset(TOTALS, 4, 0)
    if players >= MANY_PLAYERS:
        return grid_of(math.ceil(players / 2), 2, area, gap=6)[:players]
    return row_of(players, centred_in(area, height=76), gap=8)


def pad_for(match: Match) -> Pad:
    return Pad(match) if match.game.rules.lower else KidsPad(match)
