"""The coach: the best move, and what the next best cost. Choosing one makes it."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from spielkiste.kniffel.play.coach.explain import cost_in_words, move_in_words, reason
from spielkiste.kniffel.play.coach.turn import Keep, Option
from spielkiste.kniffel.rules.game import Game
from spielkiste.kniffel.screens.look import box_icon
from spielkiste.locale import _, format_number
from spielkiste.shell.art import Need
from spielkiste.shell.canvas import RIGHT, Canvas
from spielkiste.shell.text import Face, Style
from spielkiste.shell.theme import BAD, FAINT_INK, GOOD, WELL, Plate
from spielkiste.shell.widgets.button import Pressable
from spielkiste.shell.widgets.dialogs import Dialog
from spielkiste.shell.widgets.layout import column_from, footer_of
from spielkiste.shell.widgets.widget import draw_focus

if TYPE_CHECKING:
    from spielkiste.kniffel.screens.table import Table

PANEL = FRect(520, 50, 744, 640)
SHOWN = 4
DIE_ZOOM = 0.5
BEST = Plate("#eefbe6", "#cdf0c0", GOOD, gloss=False, shadow=False)


class OptionRow(Pressable):
    def __init__(self, rect: FRect, option: Option, best: Option, game: Game, advice: "Advice") -> None:
        super().__init__(rect, str(option.move), advice.closing(partial(advice.follow, option)))
        self._move, self._sides, self._is_best = option.move, game.rules.sides, option is best
        self._words = move_in_words(option.move, game.card, game.dice)
        self._reason = reason(option.move, game.card, game.rolls_left)
        self._verdict = _("best move") if self._is_best else cost_in_words(best.expected - option.expected)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect
        if focused:
            draw_focus(canvas, rect)
        canvas.plate(rect, BEST if self._is_best else WELL)
        if isinstance(self._move, Keep):
            pictures = [f"d{self._sides}-{face}" for face in self._move.dice]
            for index, picture in enumerate(pictures):
                canvas.picture(
                    picture, rect.left + 92 + 41 * (index - (len(pictures) - 1) / 2), rect.centery, zoom=DIE_ZOOM
                )
            if not pictures:
                canvas.picture("cup", rect.left + 92, rect.centery, zoom=0.25)
        else:
            canvas.picture(box_icon(self._move.box), rect.left + 92, rect.centery, zoom=1.5)
        canvas.text(self._words, rect.left + 186, rect.top + 26, Style(24, Face.HEADING), width=300)
        canvas.text(
            self._verdict, rect.right - 14, rect.top + 26, Style(18, Face.BOLD, GOOD if self._is_best else BAD), RIGHT
        )
        canvas.text(self._reason, rect.left + 186, rect.top + 60, Style(19, colour=FAINT_INK), width=rect.width - 198)


class Advice(Dialog):
    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self._table = table
        self.options = table.match.advice()

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [Need("coach"), *self.art.needs(f"d{self._table.match.game.rules.sides}-", zoom=DIE_ZOOM)]

    def build(self) -> None:
        rows = column_from(FRect(PANEL.left + 26, PANEL.top + 150, PANEL.width - 52, 86))
        for option in self.options[:SHOWN]:
            self.add(OptionRow(next(rows), option, self.options[0], self._table.match.game, self))
        self.add_back_button(footer_of(PANEL, 1)[0])

    def follow(self, option: Option) -> None:
        if isinstance(option.move, Keep):
            self._table.hold(option.move)
        else:
            self._table.write(option.move.box)

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("Coach"))
        canvas.picture("coach", PANEL.left + 90, PANEL.top + 88)
        words = _("With best play you can expect {points} points at the end. Choose a move to make it.")
        area = FRect(PANEL.left + 170, PANEL.top + 46, 540, 88)
        canvas.paragraph(words.format(points=format_number(self.options[0].expected)), area, Style(22), valign=0.5)
