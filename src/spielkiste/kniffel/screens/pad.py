"""The paper score pad: all players and all boxes at once, the upper and lower section side by side."""

from collections.abc import Callable

from pygame import FRect

from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.words import BOX_RULES, box_name, way_to_bonus
from spielkiste.kniffel.rules.boxes import Box
from spielkiste.kniffel.rules.card import Card
from spielkiste.kniffel.rules.game import Score
from spielkiste.kniffel.screens.look import PENCIL, SEAT_COLOURS, avatar, box_icon
from spielkiste.locale import _
from spielkiste.shell.canvas import MIDDLE, RIGHT, TOP_LEFT, Canvas
from spielkiste.shell.text import Face, Style
from spielkiste.shell.theme import FAINT_INK, GOOD, INK, WELL, WHITE, Plate
from spielkiste.shell.widgets.button import Pressable
from spielkiste.shell.widgets.layout import row_of
from spielkiste.shell.widgets.widget import draw_focus

CORNER = (516, 12)
SECTIONS = FRect(530, 96, 336, 405), FRect(876, 96, 384, 405)
LABEL_WIDTHS = 120, 162
RULING = "#c7b28a"


class Pad:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._rules = match.game.rules
        self._row_height = SECTIONS[0].height / (len(self._rules.lower) + self._rules.joker)

    def row(self, box: Box) -> FRect:
        lower = box in self._rules.lower
        return self._row(lower, (self._rules.lower if lower else self._rules.upper).index(box))

    def _row(self, lower: bool, index: int) -> FRect:
        section = SECTIONS[lower]
        return FRect(section.left, section.top + index * self._row_height, section.width, self._row_height)

    def cell(self, row: FRect, seat: int) -> FRect:
        label = LABEL_WIDTHS[row.left == SECTIONS[1].left] + 16 * (len(self._match.players) < 4)
        width = (row.width - label) / len(self._match.players)
        return FRect(row.left + label + seat * width, row.top, width, row.height)

    def draw(self, canvas: Canvas) -> None:
        game = self._match.game
        canvas.picture("pad", *CORNER, TOP_LEFT)
        for section, title in zip(SECTIONS, (_("Upper"), _("Lower")), strict=True):
            self._draw_columns(canvas, section, title)
        for box in self._rules.boxes:
            self._draw_label(canvas, self.row(box), box_icon(box), box_name(box))
            for seat, card in enumerate(game.cards):
                if box in card.filled:
                    self._draw_entry(canvas, self.cell(self.row(box), seat), card.filled[box])
        self._draw_figures(
            canvas, self._row(False, len(self._rules.upper)), "box-bonus", _("Bonus"), lambda c: c.bonus or None
        )
        if self._rules.joker:
            row = self._row(True, len(self._rules.lower))
            self._draw_figures(canvas, row, "box-kniffel", _("Extra Kniffel"), lambda card: card.extra or None)
        upper, lower = (FRect(section.left, section.bottom, section.width, 34) for section in SECTIONS)
        self._draw_figures(canvas, upper, None, _("Sum"), lambda card: card.upper_sum + card.bonus)
        self._draw_figures(canvas, lower, None, _("Sum"), lambda card: card.lower_sum)
        if not game.over:
            self._draw_way_to_bonus(canvas, game.card)
        self._draw_totals(canvas)

    def draw_offers(self, canvas: Canvas) -> None:
        """What the dice would give in each open box, or before a roll a ring round what was written last."""
        game = self._match.game
        for box in game.card.open_boxes if game.dice else ():
            self._draw_offer(canvas, self.cell(self.row(box), game.seat), game.card.worth(box, game.dice))
        if isinstance(game.last_move, Score) and game.before:
            cell = self.cell(self.row(game.last_move.box), game.before.seat)
            canvas.frame(cell.inflate(0, -8), PENCIL, 12, 2)

    def _draw_columns(self, canvas: Canvas, section: FRect, title: str) -> None:
        head = FRect(section.left, 38, section.width, section.top - 38)
        canvas.text(title, head.left + 4, head.centery + 4, Style(24, Face.HEADING, "#9c2430"))
        for seat, player in enumerate(self._match.players):
            cell = self.cell(head, seat)
            column = FRect(cell.left, cell.top, cell.width, section.bottom + 34 - cell.top)
            if seat == self._match.game.seat and not self._match.game.over:
                canvas.fill(column, "#ffe9a0", 8)
            canvas.fill(FRect(cell.left, section.top, 1, column.bottom - section.top), RULING)
            named = cell.width >= 60
            canvas.picture(avatar(seat, player), cell.centerx, cell.centery - 10 * named, zoom=0.5)
            if named:
                style = Style(18, Face.BOLD, SEAT_COLOURS[seat])
                canvas.text(
                    player.name, cell.centerx, cell.bottom - 12, style, MIDDLE, width=cell.width - 4, may_elide=True
                )
        for y in (section.top, section.bottom):
            canvas.fill(FRect(section.left, y - 1, section.width, 2), FAINT_INK)

    def _draw_label(self, canvas: Canvas, row: FRect, icon: str | None, label: str) -> None:
        if icon:
            canvas.picture(icon, row.left + 15, row.centery)
            canvas.fill(FRect(row.left, row.bottom - 1, row.width, 1), RULING)
        left = row.left + (33 if icon else 4)
        style = Style(20 if len(self._match.players) < 4 else 18)
        canvas.text(label, left, row.centery, style, width=self.cell(row, 0).left - left - 1)

    def _draw_entry(self, canvas: Canvas, cell: FRect, points: int) -> None:
        if points:
            canvas.text(
                str(points), *cell.center, Style(21, Face.BOLD, PENCIL), MIDDLE, width=cell.width, may_elide=True
            )
        else:
            canvas.line([(cell.centerx - 10, cell.centery + 6), (cell.centerx + 10, cell.centery - 6)], PENCIL, 2.5)

    def _draw_offer(self, canvas: Canvas, cell: FRect, points: int) -> None:
        if points:
            chip = FRect(0, 0, min(56, cell.width - 3), 32)
            chip.center = cell.center
            canvas.fill(chip, GOOD, 9)
        canvas.text(str(points), *cell.center, Style(21, Face.BOLD, WHITE if points else FAINT_INK), MIDDLE)

    def _draw_figures(
        self, canvas: Canvas, row: FRect, icon: str | None, label: str, of: Callable[[Card], int | None]
    ) -> None:
        self._draw_label(canvas, row, icon, label)
        for seat, card in enumerate(self._match.game.cards):
            if (figure := of(card)) is not None:
                canvas.text(str(figure), *self.cell(row, seat).center, Style(18, Face.HEADING), MIDDLE)

    def _draw_way_to_bonus(self, canvas: Canvas, card: Card) -> None:
        bar = FRect(534, 546, 340, 24)
        share = min(1, card.upper_sum / self._rules.bonus_at)
        canvas.fill(bar, "#e9dcc0", 12)
        if share:
            filled = FRect(bar.topleft, (24 + (bar.width - 24) * share, 24))
            canvas.fill(filled, "#8fd694" if card.bonus_in_reach else RULING, 12)
        canvas.text(f"{card.upper_sum} / {self._rules.bonus_at}", *bar.center, Style(18, Face.BOLD), MIDDLE)
        canvas.text(way_to_bonus(card), 890, bar.centery, Style(19, colour=GOOD if card.bonus else INK), width=364)

    def _draw_totals(self, canvas: Canvas) -> None:
        match = self._match
        count = len(match.players)
        per_row = count if count <= 3 else (count + 1) // 2
        height = 50 if count > 3 else 76
        for seat, (player, card) in enumerate(zip(match.players, match.game.cards, strict=True)):
            top = 582 + seat // per_row * 56 if count > 3 else 596
            rect = row_of(per_row, FRect(534, top, 720, height), 8)[seat % per_row]
            playing = seat == match.game.seat and not match.game.over
            canvas.plate(
                rect, Plate("#fff3c2", "#ffe07a", SEAT_COLOURS[seat], gloss=False, shadow=False) if playing else WELL
            )
            canvas.picture(avatar(seat, player), rect.left + 28, rect.centery, zoom=0.625)
            style = Style(28, Face.HEADING, SEAT_COLOURS[seat])
            width = canvas.text(str(card.total), rect.right - 12, rect.centery, style, RIGHT)
            canvas.text(
                player.name,
                rect.left + 54,
                rect.centery,
                Style(22, Face.BOLD),
                width=rect.width - 74 - width,
                may_elide=True,
            )


class BoxButton(Pressable):
    """The row itself is drawn by the pad."""

    press_sound = None

    def __init__(self, rect: FRect, box: Box, choose: Callable[[Box], object]) -> None:
        super().__init__(rect, box.value, lambda: choose(box))

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            draw_focus(canvas, self.rect.inflate(0, -6), 8)


def rule_of(box: Box) -> str:
    return _(BOX_RULES[box]) if box in BOX_RULES else _("The sum of the dice that show this face")
